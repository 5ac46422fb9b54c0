/** Keeps answers for as long as the object that they are about, such as a board, is in use. */
export function keptFor<Owner extends object, Args extends string[], Answer>(
  work: (owner: Owner, ...args: Args) => Answer,
): (owner: Owner, ...args: Args) => Answer {
  const kept = new WeakMap<Owner, Map<string, Answer>>();
  return (owner, ...args) => {
    const answers = kept.get(owner) ?? new Map<string, Answer>();
    kept.set(owner, answers);
    const key = args.join();
    if (!answers.has(key)) answers.set(key, work(owner, ...args));
    return answers.get(key) as Answer;
  };
}
