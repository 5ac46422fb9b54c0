import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { strFromU8 } from 'fflate';
import { ok, refuse, type Refused, type Result } from '../../result';
import { decodeText } from './decode';
import { MAX_ARMY_FILE_BYTES, MAX_ARMY_FILE_MEGABYTES, MAX_DEPTH, MAX_NODES } from './limits';
import { isZip, unzipRoster } from './zip';

export const WHAT_IS_READ = 'Export the army from New Recruit or BattleScribe as .json, .ros or .rosz.';

/** Past this many tags, memory matters more than time. */
const CHEAP_NODES = 700_000;
const MAX_PREAMBLE = 2000;
const TOO_DEEP = refuse('too-large', `It is nested more than ${MAX_DEPTH} levels deep.`);

/** How many more JSON objects and lists, or XML tags, may be read. Several files can share one. */
export interface NodeBudget {
  readonly limit: number;
  used: number;
}

/** Counts one more, and refuses one too many. */
type Count = () => Refused | null;

function counter(budget: NodeBudget, mostInFile: number): Count {
  let inFile = 0;
  return () => {
    if (++inFile > mostInFile) return refuse('too-large', `It has more than the limit of ${mostInFile} entries.`);
    if (++budget.used <= budget.limit) return null;
    return refuse('too-large', `The files have more than the limit of ${budget.limit} entries.`);
  };
}

const SIGNATURES: [RegExp, string][] = [
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|avif)|BM.{4}\0{4}|II\*\0|MM\0\*|<svg)/s,
    'a picture',
  ],
  [/^\{\\rtf/, 'a rich-text document'],
  [/^%PDF/, 'a PDF document'],
];

/** Measured before parsing, which would build every level first. */
function checkJsonSize(text: string, count: Count): Result<null> {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (++depth > MAX_DEPTH) return TOO_DEEP;
      const tooMany = count();
      if (tooMany) return tooMany;
    }
  }
  return depth > 0 ? refuse('damaged', 'It is cut off: the JSON ends before it is complete.') : ok(null);
}

function readJson(text: string, count: Count): Result<unknown> {
  const size = checkJsonSize(text, count);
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

type Keep = (text: string) => string;

/** Gives one copy of each text. The parser's own are slices, which would keep the whole file in memory. */
function textKeeper(): Keep {
  const kept = new Map<string, string>();
  return (text) => {
    const known = kept.get(text);
    if (known !== undefined) return known;
    const copy: string = JSON.parse(JSON.stringify(text));
    kept.set(text, copy);
    return copy;
  };
}

/** An element in the shape of New Recruit's JSON: a child is a list or a text, and own text is `$text`. */
function asJson(element: XmlElement, depth: number, keep: Keep): unknown {
  if (depth > MAX_DEPTH) throw new RangeError('Too deep');
  // The parser keeps attributes in a hash table, which takes several times the memory of a plain object.
  const json: Record<string, unknown> = {};
  const { attributes } = element;
  for (const name in attributes) if (name !== '__proto__') json[name] = keep(attributes[name] ?? '');
  const children = childElements(element);
  if (children.length === 0) json['$text'] = keep(element.text);
  for (const child of children) {
    const name = localName(child);
    if (name === '__proto__') continue;
    json[name] =
      name === 'description' ? keep(child.text) : childElements(child).map((item) => asJson(item, depth + 2, keep));
  }
  return json;
}

/** The parser expands no entity that a document declares and fetches nothing: using one is an error. */
function readXml(text: string, budget: NodeBudget, count: Count): Result<unknown> {
  if (/^<(?:!doctype html|html)/i.test(text)) {
    return refuse('not-a-roster', `It is a web page, not a roster. ${WHAT_IS_READ}`);
  }
  for (let at = 0; at !== -1; at = text.indexOf('<', at + 1)) {
    const tooMany = count();
    if (tooMany) return tooMany;
  }
  try {
    const { root } = parseXml(text);
    const keep: Keep = budget.used > CHEAP_NODES ? textKeeper() : (own) => own;
    return ok(root ? { [localName(root)]: asJson(root, 1, keep) } : {});
  } catch (error) {
    if (!(error instanceof XmlError)) return TOO_DEEP;
    return refuse('damaged', `It is cut off or is not valid XML: ${error.message.split('\n', 1)[0]?.slice(0, 200)}.`);
  }
}

/** A file that went through a chat may have a fence round it, and a message before or after. */
export function withoutWrapping(text: string): string {
  const opening = /^[ \t]*(?:```\w*[ \t]*)?(?=\{\s*"|<\?xml|<(?:roster|catalogue|gameSystem)\b)/m;
  const found = /^(?:[{<]|\[\s*\{)/.test(text) ? null : opening.exec(text.slice(0, MAX_PREAMBLE));
  if (!found) return text;
  const rest = text.slice(found.index + found[0].length);
  const fence = rest.lastIndexOf('```');
  return (fence > 0 && fence > rest.length - MAX_PREAMBLE ? rest.slice(0, fence) : rest).trim();
}

export function readUnzipped(
  bytes: Uint8Array,
  budget: NodeBudget,
  mostInFile: number = budget.limit,
): Result<unknown> {
  const kind = SIGNATURES.find(([signature]) => signature.test(startOf(bytes)))?.[1];
  if (kind) return refuse('not-a-roster', `It is ${kind}, not a roster. ${WHAT_IS_READ}`);
  const text = withoutWrapping(decodeText(bytes).trim());
  if (text === '') return refuse('empty', 'It is empty.');
  if (text.startsWith('<')) return readXml(text, budget, counter(budget, mostInFile));
  if (/^[{[]/.test(text)) return readJson(text, counter(budget, mostInFile));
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
