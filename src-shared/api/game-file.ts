import { z } from 'zod';
import { MAX_NAME_LENGTH, nameSchema, validate } from '../fields';
import { GAME_FILE, parseOwnFile } from '../formats/own-file';
import { onceEach } from '../once-each';
import { ok, refuse, type Refused, type Result } from '../result';
import { forkOf, stateAt } from '../session/history';
import { grow, startSession, type Session } from '../session/session';
import { clipped } from '../text';
import { GAME_KIND_IDS, GAME_KINDS, type GameKind, type GameKindId } from './games';

export const MAX_GAME_FILE_COMMANDS = 50_000;
const MAX_EVENTS_PER_COMMAND = 5000;
/** In characters of JSON. A small file could otherwise unfold into gigabytes of snapshots. */
const MAX_STATE_LENGTH = 2_000_000;
const MAX_SNAPSHOTS_LENGTH = 100_000_000;

type AnySession = Session<unknown, unknown, unknown>;

export interface GameFile {
  kind: GameKindId;
  name: string;
  /** The dice key, if the player gave it as a seed. */
  seed: string | null;
  content: unknown;
  session: AnySession;
}

/** One command to a line. Snapshots are left out: the reader works them out, so none can disagree with the events. */
export function writeGameFile({ kind, name, seed, content, session: { nodes, head, tip } }: GameFile): string {
  const { format, version } = GAME_FILE;
  const fields = Object.entries({ format, version, kind, name, seed, head, tip, content, start: nodes[0]?.snapshot });
  const commands = nodes
    .slice(1)
    .map(({ id, parent, retry, rolled, command, events }) => ({ id, parent, retry, rolled, command, events }));
  return [
    '{',
    ...fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},`),
    `  "nodes": [${commands.map((node) => `\n    ${JSON.stringify(node)}`).join()}\n  ]`,
    '}\n',
  ].join('\n');
}

const nodeIdSchema = z.int('A node is named by a whole number').min(0, 'A node is named by a number from 0');

const fileSchema = z.object({
  name: nameSchema,
  seed: z.string().min(1).max(MAX_NAME_LENGTH).nullable(),
  head: nodeIdSchema,
  tip: nodeIdSchema,
  nodes: z.array(z.unknown()),
});

const nodeSchema = z.object({
  id: nodeIdSchema,
  parent: nodeIdSchema,
  retry: nodeIdSchema,
  rolled: z.enum(['generator', 'real']).nullable(),
});

function damaged(path: string | undefined, cause: string): Refused {
  return refuse('invalid', `it is damaged${path ? ` at ${clipped(path, 120)}` : ''}: ${clipped(cause, 200)}`, path);
}

/** Gives a check of states that also counts their size, over all its calls. */
function stateCheck(kind: GameKind, content: unknown): (state: unknown) => string | null {
  let snapshotsLength = 0;
  return (state) => {
    const { length } = JSON.stringify(state);
    snapshotsLength += length;
    if (length > MAX_STATE_LENGTH || snapshotsLength > MAX_SNAPSHOTS_LENGTH) return 'The game is too large';
    const checked = validate(kind.rules.stateSchema, state);
    return checked.ok ? kind.faultOf(state, content) : `It leads to an impossible state (${checked.refusal.field})`;
  };
}

/** A game before its first command, from a file or from another computer. It may also just throw. */
export function readOpening(kind: GameKind, value: unknown): Result<Pick<GameFile, 'content' | 'session'>> {
  const opening = validate(z.object({ content: kind.rules.contentSchema, start: kind.rules.stateSchema }), value);
  if (!opening.ok) return damaged(opening.refusal.field, opening.refusal.message);
  const { content, start } = opening.value;
  const fault = stateCheck(kind, content)(start);
  return fault ? damaged('start', fault) : ok({ content, session: startSession(start) });
}

const nodeSchemaFor = onceEach(({ rules }: GameKind) =>
  nodeSchema.extend({ command: rules.commandSchema, events: z.array(rules.eventSchema).max(MAX_EVENTS_PER_COMMAND) }),
);

/** Adds nodes that are not yet trusted to a session, replaying each, and moves its head. */
export function extendSession(
  kind: GameKind,
  content: unknown,
  session: AnySession,
  { nodes: entries, head, tip }: { nodes: readonly unknown[]; head: number; tip: number },
): Result<AnySession> {
  const { rules } = kind;
  const schema = nodeSchemaFor(kind);
  const faultOf = stateCheck(kind, content);
  const nodes = [...session.nodes];
  let { state, head: at } = session;
  for (const [place, entry] of entries.entries()) {
    const path = `nodes[${place}]`;
    const read = validate(schema, entry);
    if (!read.ok) return damaged([path, read.refusal.field].filter(Boolean).join('.'), read.refusal.message);
    const { id, ...made } = read.value;
    if (id !== nodes.length) return damaged(`${path}.id`, 'Nodes are numbered in order, from 1');
    if (made.parent >= id) return damaged(`${path}.parent`, 'A node follows an earlier one');
    if (made.retry > id) return damaged(`${path}.retry`, 'A retry number is at most the id of its node');
    try {
      const grown = grow(rules, nodes, made.parent === at ? state : stateAt(nodes, made.parent, rules.apply), made);
      [state, at] = [grown.state, id];
      nodes.push(grown.node);
      kind.log(made.events, content);
      const isChecked = grown.node.snapshot !== null || id === head || id === tip;
      const fault = isChecked && faultOf(state);
      if (fault) return damaged(path, fault);
    } catch {
      return damaged(path, 'Its events do not fit the game');
    }
  }
  if (!nodes[head]) return damaged('head', 'There is no such node');
  const isEnd = nodes[tip] && nodes.every(({ parent }) => parent !== tip);
  if (!isEnd || forkOf(nodes, head, tip) !== head)
    return damaged('tip', 'It is not the end of a line through the head');
  return ok({ ...session, nodes, head, tip, state: head === at ? state : stateAt(nodes, head, rules.apply) });
}

function replay(kindId: GameKindId, value: unknown): Result<GameFile> {
  const file = validate(fileSchema, value);
  if (!file.ok) return damaged(file.refusal.field, file.refusal.message);
  const { name, seed, nodes } = file.value;
  if (nodes.length > MAX_GAME_FILE_COMMANDS) {
    return refuse('too-large', `a game file holds at most ${MAX_GAME_FILE_COMMANDS} commands`);
  }
  const opening = readOpening(GAME_KINDS[kindId], value);
  if (!opening.ok) return opening;
  const { content } = opening.value;
  const session = extendSession(GAME_KINDS[kindId], content, opening.value.session, file.value);
  return session.ok ? ok({ kind: kindId, name, seed, content, session: session.value }) : session;
}

function read(text: string): Result<GameFile> {
  const value = parseOwnFile(text, GAME_FILE);
  if (!value.ok) return value;
  const { kind } = value.value;
  const kindId = GAME_KIND_IDS.find((known) => known === kind);
  if (typeof kind !== 'string') return damaged('kind', 'It does not say which game it is');
  if (!kindId)
    return refuse('unknown-kind', `it holds a game of “${clipped(kind)}”, which this Halfrange does not know`);
  try {
    return replay(kindId, value.value);
  } catch {
    return damaged(undefined, 'Its state does not fit its content');
  }
}

/** Reads all of a file or none of it, replaying every line. */
export function readGameFile(text: string, fileName: string): Result<GameFile> {
  const game = read(text);
  if (game.ok) return game;
  const { code, message, field } = game.refusal;
  return refuse(code, `${clipped(fileName, 120)} cannot be imported: ${message}`, field);
}
