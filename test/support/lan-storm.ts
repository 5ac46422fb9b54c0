import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '#main/lan/limits';
import { WAITING } from '#shared/api/lan';
import { streamDice } from '#shared/dice/generator';
import { PLAYERS } from '#shared/hex/opponent/players';
import { MAPS } from '#shared/starter/hex/maps';
import { computer, confirm, HEX_SETUP, hostNew, inStep, joinAt, until } from './lan';
import { startProxy } from './lan-proxy';

/** What is played: `next` gives a side and its command, or null once the game is over. */
export interface Script {
  kind: string;
  setup(seed: number): unknown;
  next(state: any, content: any, whim: string): { side: number; command: unknown } | null;
}

export const HEX_SCRIPT: Script = {
  kind: 'hex',
  setup: (seed) => ({ ...HEX_SETUP, mapId: MAPS[seed % MAPS.length]!.id }),
  next: (state, content, whim) =>
    state.outcome ? null : { side: state.side, command: PLAYERS.random(state, content, whim) },
};

/** The players here are far quicker than people, and lose their link far more often. */
const PLENTY = { burst: 1e6, perSecond: 1e6 };
const HURRIED = {
  redialMs: 2,
  knocks: PLENTY,
  fromGuest: { ...LIMITS.fromGuest, messages: PLENTY },
  fromHost: { ...LIMITS.fromHost, messages: PLENTY },
};

/**
 * Plays a game through a proxy that delays and cuts, restarting either side now and then, also with a command on
 * its way. Each player acts on their own copy. The seed fixes the faults and the players' whims; the dice are random.
 */
export async function playThroughStorm(
  script: Script,
  seed: number,
  { mostCommands = Infinity, restartOneIn = 60 } = {},
) {
  const dice = streamDice(`storm ${seed}`);
  const roll = (sides: number): number => dice('', 1, sides)[0]!;
  const [host, guest] = [computer('Ann', { limits: HURRIED }), computer('Bo', { limits: HURRIED })];
  const hostSeat = seed % 2;
  const hosted = await hostNew(host, script.kind, script.setup(seed), hostSeat);
  const proxy = await startProxy(hosted.addresses[0]!);
  const tally = { resent: 0, hostRestarts: 0, guestRestarts: 0 };
  const given: unknown[] = [];

  async function restart(): Promise<void> {
    const victim = tally.hostRestarts > tally.guestRestarts ? guest : host;
    // No farewell gets through, as after a crash.
    proxy.cutAll();
    victim.stop();
    victim.start();
    tally[victim === host ? 'hostRestarts' : 'guestRestarts']++;
    proxy.hostAddress = (await host.session()).addresses[0]!;
  }

  try {
    await joinAt(guest, { ...hosted, addresses: [proxy.address] });
    await confirm(host, guest);
    proxy.fate = () => (roll(25) === 1 ? 'cut' : roll(4) === 1 ? roll(8) : 0);
    let isOver = false;
    while (given.length < mostCommands) {
      const { session, content } = await host.game();
      const turn = script.next(session.state, content, `${seed} ${given.length}`);
      isOver = turn === null;
      if (!turn) break;
      const player = turn.side === hostSeat ? host : guest;
      // The host never waits for the guest, who must so catch up on several commands at once.
      if (player === guest) await inStep(host, guest);
      const answering = player.play(turn.command);
      if (roll(restartOneIn) === 1) {
        await new Promise((resolve) => setTimeout(resolve, roll(4) - 1));
        await restart();
      }
      const answer = await answering;
      if (!answer.ok && answer.refusal.code === 'offline') continue;
      if (!answer.ok && answer.refusal.code !== WAITING) throw new Error(`Game ${seed}: ${answer.refusal.message}`);
      given.push(turn.command);
      if (answer.ok) continue;
      tally.resent++;
      await until(
        async () => (await host.game()).session.nodes.length > given.length,
        `command ${given.length} of game ${seed}`,
      );
    }
    proxy.fate = () => 0;
    await inStep(host, guest);
    // What counts is what is on the disks.
    for (const player of [host, guest]) {
      player.stop();
      player.start();
    }
    const copies = await Promise.all([host.game(), guest.game()]);
    const played = copies.map(({ session }) => session.nodes.slice(1).map(({ command }) => command));
    return {
      ...tally,
      isOver,
      cuts: proxy.cuts,
      commands: given.length,
      areHashesEqual: (await host.hash()) === (await guest.hash()),
      isEachPlayedOnce: played.every((commands) => isDeepStrictEqual(commands, JSON.parse(JSON.stringify(given)))),
    };
  } finally {
    proxy.close();
    host.dispose();
    guest.dispose();
  }
}
