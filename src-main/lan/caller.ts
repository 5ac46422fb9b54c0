import {
  hostMessageSchema,
  type Ending,
  type GuestMessage,
  type HostMessage,
  type Version,
} from '#shared/api/lan-protocol';
import type { LanSession } from '#shared/api/lan';
import { dial } from './dial';
import type { Home } from './home';
import { linkOver, type Link } from './link';

/** Failures in a row, other than silence, after which calling again is pointless. */
const MOST_FAULTS = 3;

const WORDS: Record<Ending, string> = {
  lost: 'The link to the host is down',
  version: 'The host has another version of Halfrange',
  'wrong-code': 'That is not the host’s join code',
  throttled: 'The host has had too many wrong codes. Wait a minute, then try again',
  'bad-message': 'The connection ended on a message that made no sense',
  'too-large': 'The connection ended on a message that was too large',
  flood: 'The connection ended because messages came too fast',
  full: 'That game has no room for another watcher',
  replaced: 'You have joined this game again from somewhere else',
  removed: 'The host has given up your seat',
  stopped: 'The host has stopped hosting',
  left: 'The host has stopped hosting',
  'out-of-step': 'The two computers do not agree on the game. Check that both run the same version of Halfrange',
  'broken-seal': 'A secret choice was not the one that had been sealed',
  'cannot-save': 'The game could not be saved. Check that both disks have room',
};

/** A fault ends one connection, and the next may well be sound. */
const FAULTS: readonly Ending[] = ['bad-message', 'too-large', 'flood', 'cannot-save'];

export interface Caller {
  state(): Pick<LanSession, 'link' | 'problem'>;
  send(message: GuestMessage): void;
  /** Ends this connection. Whether another is made depends on why. */
  end(ending: Ending): void;
  /** Says that the connection has done its job, so that earlier faults no longer count. */
  isSound(): void;
  close(ending: Ending): void;
}

export interface CallerHooks {
  onOpen(): void;
  onMessage(message: HostMessage): void;
  onDown(isFinal: boolean): void;
}

/** Keeps a guest connected. Someone who has never got in is told at once that nobody answers; others wait. */
export function keepCalling(
  home: Home,
  to: { address: string; code: string },
  wasIn: boolean,
  hooks: CallerHooks,
): Caller {
  const { limits, version } = home;
  let state: ReturnType<Caller['state']> = { link: 'calling', problem: null };
  let link: Link<GuestMessage> | null = null;
  let abandon = (): void => {};
  let [tries, faults] = [0, 0];

  function wordsFor(ending: Ending, theirs?: Version): string {
    if (theirs)
      return `Halfrange ${version.app} cannot play with the host’s ${theirs.app}. Update the older of the two`;
    if (ending === 'lost' && !wasIn) {
      return `No game answers at ${to.address}. Check the address, that you share a network, and the host’s firewall`;
    }
    if (ending === 'wrong-code' && wasIn) return 'The host has a new join code: join again with that';
    return WORDS[ending];
  }

  function onDown(ending: Ending, theirs?: Version): void {
    link = null;
    if (state.link === 'ended') return;
    const mayMend = ending === 'lost' || ending === 'throttled' || (FAULTS.includes(ending) && ++faults < MOST_FAULTS);
    state = { link: wasIn && mayMend ? 'lost' : 'ended', problem: wordsFor(ending, theirs) };
    if (state.link === 'lost') {
      const waiting = setTimeout(call, limits.redialMs * Math.min(10, 2 ** tries++));
      abandon = () => clearTimeout(waiting);
    }
    hooks.onDown(state.link === 'ended');
  }

  function call(): void {
    abandon = dial({
      ...to,
      version,
      limits,
      onFail: onDown,
      onEnter(socket, cipher) {
        [wasIn, state] = [true, { link: 'open', problem: null }];
        const terms = { cipher, limits, schema: hostMessageSchema, traffic: limits.fromHost };
        link = linkOver(socket, terms, { onMessage: hooks.onMessage, onEnd: (ending) => onDown(ending) });
        hooks.onOpen();
      },
    });
  }

  call();
  return {
    state: () => state,
    send: (message) => link?.send(message),
    end: (ending) => link?.end(ending),
    isSound: () => void (tries = faults = 0),
    close(ending) {
      state = { link: 'ended', problem: null };
      abandon();
      link?.end(ending);
    },
  };
}
