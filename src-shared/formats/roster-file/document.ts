import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { strFromU8 } from 'fflate';
import { ok, refuse, type Refused, type Result } from '../../result';
import { decodeText } from './decode';
import { MAX_ARMY_FILE_BYTES, MAX_ARMY_FILE_MEGABYTES, MAX_DEPTH, MAX_NODES } from './limits';
import { isZip, unzipRoster } from './zip';

export const WHAT_IS_READ = 'Export the army from New Recruit or BattleScribe as .json, .ros or .rosz.';

const TOO_DEEP = refuse('too-large', `It is nested more than ${MAX_DEPTH} levels deep.`);

/** How many more JSON objects and lists, or XML tags, may be read. Several files can share one. */
export interface NodeBudget {
  readonly limit: number;
  used: number;
}

function tooMany({ limit }: NodeBudget): Refused {
  return refuse('too-large', `It has more than the limit of ${limit} entries.`);
}

const SIGNATURES: [RegExp, string][] = [
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|avif))/s, 'a picture'],
  [/^%PDF/, 'a PDF document'],
];

/** Measured before parsing, which would build every level first. */
function checkJsonSize(text: string, budget: NodeBudget): Result<null> {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (++depth > MAX_DEPTH) return TOO_DEEP;
      if (++budget.used > budget.limit) return tooMany(budget);
    }
  }
  return depth > 0 ? refuse('damaged', 'It is cut off: the JSON ends before it is complete.') : ok(null);
}

function readJson(text: string, budget: NodeBudget): Result<unknown> {
  const size = checkJsonSize(text, budget);
  if (!size.ok) return size;
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return refuse('damaged', `It is not valid JSON (${error instanceof Error ? error.message : 'unreadable'}).`);
  }
}

function localName(element: XmlElement): string {
  return element.name.slice(element.name.indexOf(':') + 1);
}

function childElements(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

/** An element in the shape of New Recruit's JSON: a child is a list or a text, and own text is `$text`. */
function asJson(element: XmlElement, depth: number): unknown {
  if (depth > MAX_DEPTH) throw new RangeError('Too deep');
  // The attributes have no prototype, so that no name in a file is special. Copying them would double the work.
  const json: Record<string, unknown> = element.attributes;
  const children = childElements(element);
  if (children.length === 0) json['$text'] = element.text;
  for (const child of children) {
    const name = localName(child);
    json[name] = name === 'description' ? child.text : childElements(child).map((item) => asJson(item, depth + 2));
  }
  return json;
}

/** The parser expands no entity that a document declares and fetches nothing: using one is an error. */
function readXml(text: string, budget: NodeBudget): Result<unknown> {
  if (/^<(?:!doctype html|html)/i.test(text)) {
    return refuse('not-a-roster', `It is a web page, not a roster. ${WHAT_IS_READ}`);
  }
  for (let at = 0; at !== -1; at = text.indexOf('<', at + 1)) if (++budget.used > budget.limit) return tooMany(budget);
  try {
    const { root } = parseXml(text);
    return ok(root ? { [localName(root)]: asJson(root, 1) } : {});
  } catch (error) {
    if (!(error instanceof XmlError)) return TOO_DEEP;
    return refuse('damaged', `It is cut off or is not valid XML: ${error.message.split('\n', 1)[0]?.slice(0, 200)}.`);
  }
}

/** A roster that went through a chat may still have its fence round it. */
function withoutCodeFence(text: string): string {
  return text.startsWith('```') && text.endsWith('```')
    ? text
        .slice(0, -3)
        .replace(/^```\w*/, '')
        .trim()
    : text;
}

export function readUnzipped(bytes: Uint8Array, budget: NodeBudget): Result<unknown> {
  const kind = SIGNATURES.find(([signature]) => signature.test(startOf(bytes)))?.[1];
  if (kind) return refuse('not-a-roster', `It is ${kind}, not a roster. ${WHAT_IS_READ}`);
  const text = withoutCodeFence(decodeText(bytes).trim());
  if (text === '') return refuse('empty', 'It is empty.');
  if (text.startsWith('<')) return readXml(text, budget);
  if (/^[{[]/.test(text)) return readJson(text, budget);
  const isBinary = /[^\P{Cc}\s]/u.test(text.slice(0, 1000));
  return refuse('not-a-roster', `It is ${isBinary ? '' : 'plain text, '}not a roster file. ${WHAT_IS_READ}`);
}

function startOf(bytes: Uint8Array): string {
  return strFromU8(bytes.subarray(0, 16), true);
}

/** A JSON, XML or zipped file as plain data of one shape. The content decides the format. */
export function readDocument(bytes: Uint8Array): Result<unknown> {
  if (bytes.length > MAX_ARMY_FILE_BYTES) {
    return refuse('too-large', `It is larger than the limit of ${MAX_ARMY_FILE_MEGABYTES} MB.`);
  }
  const content = isZip(bytes) ? unzipRoster(bytes) : ok(bytes);
  return content.ok ? readUnzipped(content.value, { limit: MAX_NODES, used: 0 }) : content;
}
