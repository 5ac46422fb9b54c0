const MOST_FRAMES = 8;
const BUILT_IN_ERRORS = [TypeError, RangeError, ReferenceError, SyntaxError];

/** These come from the browser or React, and name only things in the code. */
const SAFE_MESSAGES = [
  /^Minified React error #\d+/,
  /^Cannot (read|set) properties of (undefined|null)/,
  /^[\w$.]+ is not (a function|iterable|defined)$/,
  /^Maximum call stack size exceeded$/,
  /^Invalid (array|string) length$/,
  /^Failed to fetch dynamically imported module/,
];

/** A place in one of the page's own scripts, without the address that it was served from. */
const FRAME = /\/assets\/([\w.-]+\.js:\d+:\d+)\)?$/;

/** What can be shared of an error. Any other message may quote a name or a file, so it is left out. */
export function faultLines(error: unknown): string[] {
  if (!(error instanceof Error)) return ['Something other than an error was thrown'];
  const { message, stack = '' } = error;
  const kind = BUILT_IN_ERRORS.find((each) => error instanceof each)?.name ?? 'Error';
  const words = SAFE_MESSAGES.map((safe) => safe.exec(message)?.[0]).find(Boolean) ?? '(message left out)';
  const frames = stack
    .replace(message, '')
    .split('\n')
    .flatMap((line) => FRAME.exec(line)?.[1] ?? []);
  return [`${kind}: ${words}`, ...frames.slice(0, MOST_FRAMES).map((frame) => `  at ${frame}`)];
}
