import { z } from 'zod';
import {
  LAN_REQUEST_SCHEMAS,
  playerNameSchema,
  USUAL_LAN_PORT,
  type LanAnswer,
  type LanParams,
  type LanRequestName,
  type LanStatus,
} from '#shared/api/lan';
import { versionOf } from '#shared/api/lan-protocol';
import type { Endpoint } from '#shared/api/transport';
import { validate } from '#shared/fields';
import { ok, refuse, type Result } from '#shared/result';
import { version } from '../../package.json';
import { openBackend, type Backend } from '../backend/backend';
import { failureOf } from '../store/failure';
import { beginHosting, beginJoining, resumeHosting } from './begin';
import { newCode } from './cipher';
import { EVERY_ADDRESS, keepLookout } from './discovery';
import { join } from './guest';
import { recall, type Home } from './home';
import { host, type Listening } from './host';
import { allowance, CHAT_RATE, GESTURE_RATE, LIMITS, type Limits } from './limits';
import { changeLinkedGame, GAME_CHANGES } from './linked-game';
import { noteSession, recallSession } from './records';
import type { NetworkSession } from './session';

export interface LanOptions extends Listening {
  limits?: Limits;
  appVersion?: string;
}

export type NetworkedBackend = Required<Endpoint> & { close(): void };

type Answer<Name extends LanRequestName> = Result<LanAnswer<Name>> | Promise<Result<LanAnswer<Name>>>;
type Handlers = { [Name in LanRequestName]: (params: LanParams<Name>) => Answer<Name> };

const askedSchema = z.object({ name: z.string(), params: z.unknown().optional() });
const NO_SESSION = refuse('no-session', 'There is no network game');
const LEAVE_FIRST = refuse('in-network-game', 'Leave the network game first');

export function lanOptionsFrom(env: NodeJS.ProcessEnv): LanOptions {
  const port = Number(env.HALFRANGE_LAN_PORT || NaN);
  return {
    address: env.HALFRANGE_LAN_ADDRESS || EVERY_ADDRESS,
    port: Number.isInteger(port) && port >= 0 && port <= 65535 ? port : USUAL_LAN_PORT,
    discovers: env.HALFRANGE_LAN_DISCOVERY !== 'off',
  };
}

/** Adds network play to a backend. Nothing is listened for or sent until a player hosts, looks for a game or joins. */
export function withLan(backend: Backend, options: LanOptions): NetworkedBackend {
  const listeners = new Set<(push: unknown) => void>();
  const lookout = keepLookout(options.address);
  const [chat, gestures] = [allowance(CHAT_RATE), allowance(GESTURE_RATE)];
  const stored = backend.read((services) =>
    ok({ name: recall(services, 'name', playerNameSchema), record: recallSession(services) }),
  );
  const last = stored.ok ? stored.value : undefined;
  let session: NetworkSession | null = null;
  let starting: Promise<Result<null>> | null = null;
  let playerName = last?.name ?? '';
  let isClosed = false;
  // From the clock, so that it also rises across a restart.
  let serial = Date.now();
  let shown = '';

  const status = (): LanStatus => ({ serial, playerName, session: session?.status() ?? null });
  const home: Home = {
    read: backend.read,
    write: backend.write,
    version: versionOf(options.appVersion ?? version),
    limits: options.limits ?? LIMITS,
    push: (push) => listeners.forEach((listener) => listener(push)),
    refresh() {
      const now = status();
      const text = JSON.stringify([now.playerName, now.session]);
      if (text === shown || isClosed) return;
      shown = text;
      home.push({ type: 'lan', status: { ...now, serial: ++serial } });
    },
  };

  function startHosting(hosting: Promise<Result<NetworkSession>>): Promise<Result<null>> {
    return (starting = hosting.then((started) => {
      starting = null;
      if (!started.ok) return started;
      session = started.value;
      if (isClosed) session.close(false);
      home.push({ type: 'game-changed', id: session.status().gameId ?? '' });
      home.refresh();
      return ok(null);
    }));
  }

  const liveSession = (): NetworkSession | null => (session?.status().link === 'ended' ? null : session);

  const handlers: Handlers = {
    'lan.status': () => ok(status()),
    'lan.look': () => ok(options.discovers ? lookout.look() : []),
    'lan.host'(params) {
      if (liveSession()) return LEAVE_FIRST;
      playerName = params.name;
      const code = newCode();
      return startHosting(
        host(home, options, code, (port) => home.write((services) => beginHosting(services, params, { code, port }))),
      );
    },
    'lan.join'(params) {
      if (session?.status().link === 'open') return LEAVE_FIRST;
      const record = home.write((services) => beginJoining(services, params, recallSession(services)));
      if (!record.ok) return record;
      session?.close(false);
      playerName = params.name;
      session = join(home, record.value);
      home.refresh();
      return ok(null);
    },
    'lan.leave'() {
      session?.close(true);
      session = null;
      home.refresh();
      return home.write((services) => noteSession(services, null));
    },
    'lan.bring': ({ armyId }) => session?.bring(armyId) ?? NO_SESSION,
    'lan.swap-seats': () => session?.swapSeats() ?? NO_SESSION,
    'lan.free-seat': () => session?.freeSeat() ?? NO_SESSION,
    'lan.ready': ({ terms, isReady }) => session?.ready(terms, isReady) ?? NO_SESSION,
    'lan.consent': ({ id, agrees }) => session?.consent(id, agrees) ?? NO_SESSION,
    'lan.say': ({ text }) =>
      chat.take() ? (session?.say(text) ?? NO_SESSION) : refuse('too-fast', 'Wait a moment before the next message'),
    'lan.gesture'({ gesture }) {
      if (gestures.take() || gesture.type === 'rest') session?.gesture(gesture);
      return ok(null);
    },
  };

  function answer<Name extends LanRequestName>(name: Name, params: unknown): Answer<Name> {
    const checked = validate<unknown>(LAN_REQUEST_SCHEMAS[name], params ?? {});
    return checked.ok ? handlers[name](checked.value as LanParams<Name>) : checked;
  }

  async function relay(message: unknown): Promise<Result<unknown>> {
    while (starting) await starting;
    const { name, params } = askedSchema.parse(message);
    if (Object.hasOwn(handlers, name)) return answer(name as LanRequestName, params);
    const live = liveSession();
    if (live && name === 'data.restore') return LEAVE_FIRST;
    const gameId = live?.status().gameId;
    if (!live || !gameId || gameId !== (params as { id?: unknown } | undefined)?.id) return backend.handle(message);
    const change = GAME_CHANGES.find((each) => each === name);
    return change ? changeLinkedGame(home, live, gameId, change, params) : LEAVE_FIRST;
  }

  const { record } = last ?? {};
  if (record?.role === 'guest') session = join(home, record);
  if (record?.role === 'host') {
    const listening = { ...options, port: record.port };
    void startHosting(
      host(home, listening, record.code, (port) => home.read((services) => resumeHosting(services, record, port))),
    );
  }
  backend.subscribe((push) => listeners.forEach((listener) => listener(push)));

  return {
    handle: backend.handle,
    relay(message) {
      const name = askedSchema.safeParse(message).data?.name ?? '';
      const mayBeLinked = (session ?? starting) && [...GAME_CHANGES, 'game.discard', 'data.restore'].includes(name);
      if (!mayBeLinked && !Object.hasOwn(handlers, name)) return null;
      return relay(message).catch((error: unknown) => failureOf(error, false));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      isClosed = true;
      lookout.close();
      session?.close(false);
      backend.close();
    },
  };
}

export function openNetworkedBackend(
  dataFolder: string,
  options: LanOptions = lanOptionsFrom(process.env),
): Result<NetworkedBackend> {
  const backend = openBackend(dataFolder);
  return backend.ok ? ok(withLan(backend.value, options)) : backend;
}
