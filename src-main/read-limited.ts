import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';

/** False as soon as the bytes pass the limit. The stream is left open. */
async function readChunks(stream: Readable, limitBytes: number, take: (chunk: Buffer) => void): Promise<boolean> {
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limitBytes) return false;
    take(chunk);
  }
  return true;
}

/** All of a stream's bytes, or `undefined` if they pass the limit. */
export async function readLimited(stream: Readable, limitBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  return (await readChunks(stream, limitBytes, (chunk) => chunks.push(chunk))) ? Buffer.concat(chunks) : undefined;
}

/** The same as UTF-8 text, decoded as it comes so that the bytes are never all held. */
export async function readLimitedText(stream: Readable, limitBytes: number): Promise<string | undefined> {
  const decoder = new StringDecoder();
  let text = '';
  return (await readChunks(stream, limitBytes, (chunk) => (text += decoder.write(chunk))))
    ? text + decoder.end()
    : undefined;
}

export function megabytes(bytes: number): string {
  return `${Number((bytes / 1024 / 1024).toPrecision(3))} MB`;
}
