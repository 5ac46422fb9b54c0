// States, boards and library items are never edited in place, so what is worked out from one holds as long as it does.

/** Works something out once for each object. */
export function onceEach<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const known = made.get(key);
    if (known !== undefined) return known;
    const value = make(key);
    made.set(key, value);
    return value;
  };
}

/** Works something out once for each object, such as a board, and each list of ids asked about it. */
export function keptFor<Owner extends object, Args extends string[], Answer>(
  work: (owner: Owner, ...args: Args) => Answer,
): (owner: Owner, ...args: Args) => Answer {
  const answersOf = onceEach<Owner, Map<string, Answer>>(() => new Map());
  return (owner, ...args) => {
    const answers = answersOf(owner);
    const key = args.join();
    if (!answers.has(key)) answers.set(key, work(owner, ...args));
    return answers.get(key) as Answer;
  };
}
