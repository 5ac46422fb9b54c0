import { InvalidArgumentError, type Command } from 'commander';
import { createReadStream } from 'node:fs';
import { ok, refuse, type Refusal, type Result } from '#shared/result';
import { dataFolder } from '../data-folder';
import { megabytes, readLimited } from '../read-limited';
import { causeOf } from '../system-error';

export const EXIT_REFUSED = 1;
export const EXIT_USAGE = 2;

/** What messages call a FILE argument. */
export function inputName(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** The bytes of a file, or of standard input for `-`. Reading stops at the limit. */
export async function readBytes(file: string, limitBytes: number): Promise<Result<Uint8Array>> {
  let stream;
  try {
    stream = file === '-' ? process.stdin : createReadStream(file);
    const bytes = await readLimited(stream, limitBytes);
    return bytes ? ok(bytes) : refuse('too-large', `It is larger than the limit of ${megabytes(limitBytes)}.`);
  } catch (error) {
    return refuse('unreadable', `It cannot be read: ${causeOf(error)}.`);
  } finally {
    stream?.destroy();
  }
}

/** UTF-8, or the UTF-16 that Windows PowerShell writes. A byte-order mark is dropped. */
export async function readText(file: string, limitBytes: number): Promise<Result<string>> {
  const bytes = await readBytes(file, limitBytes);
  if (!bytes.ok) return bytes;
  const mark = Buffer.from(bytes.value.subarray(0, 2)).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  return ok(new TextDecoder(encoding).decode(bytes.value));
}

/** Text with no control characters, so that a name in a file cannot move the cursor or break a row. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

export function printLine(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Progress and remarks, kept out of the results. */
export function printNote(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function printWarning(message: string): void {
  printNote(`warning: ${message}`);
}

/** Prints `error: FILE: FIELD: CAUSE` and sets exit status 1. */
export function printRefusal({ field, message }: Refusal, file?: string): void {
  printNote(['error', file && inputName(file), field, message].filter(Boolean).join(': '));
  process.exitCode = EXIT_REFUSED;
}

/** The folder chosen by `--data`, `HALFRANGE_DATA` or the system, in that order. */
export function dataFolderFor(command: Command): string {
  return dataFolder(command.optsWithGlobals<{ data?: string }>().data);
}

/** A parser for an option's value. Anything outside the bounds is wrong usage. */
export function wholeNumberOption(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
