import { strFromU8 } from 'fflate';

/** Every runtime has it, but its type comes only with the DOM's or Node's. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9f. Node 20's own decoder confuses the two. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

const LATER_BYTE = `[\x80-\xbf${WINDOWS_1252.replaceAll(' ', '')}]`;
const MANGLED = new RegExp(`[ÂÃ]${LATER_BYTE}|[âï]${LATER_BYTE}{2}`, 'g');

/** Mends UTF-8 that another program took for Windows-1252, which leaves "â€¢" for a bullet. */
export function unmangled(text: string): string {
  const byteOf = (character: string): number =>
    character > '\xff' ? 0x80 + WINDOWS_1252.indexOf(character) : character.charCodeAt(0);
  return text.replace(MANGLED, (run) => strFromU8(Uint8Array.from(run, byteOf)));
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  const text = new TextDecoder('utf-8').decode(bytes);
  // Bytes that are not UTF-8 mean another encoding only if no other character beyond ASCII came through.
  if (!text.includes('\ufffd') || /[\u0080-\ufffc]/.test(text) || first === 0xef) return text;
  const latin = strFromU8(bytes, true);
  if (latin.includes('\xef\xbf\xbd')) return text;
  return latin.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}
