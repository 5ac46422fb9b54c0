import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '#main/lan/limits';
import { WAITING } from '#shared/api/lan';
import { streamDice } from '#shared/dice/generator';
import { computer, confirm, hostNew, inStep, joinAt, until } from './lan';
import { startProxy } from './lan-proxy';
import type { Script, Turn } from './lan-scripts';

/** The players here are far quicker than people, and lose their link far more often. */
const PLENTY = { burst: 1e6, perSecond: 1e6 };
const HURRIED = {
  redialMs: 2,
  knocks: PLENTY,
  fromGuest: { ...LIMITS.fromGuest, messages: PLENTY },
  fromHost: { ...LIMITS.fromHost, messages: PLENTY },
};

const commandsOf = ({ session }) => session.nodes.slice(1).map(({ command }) => command);

/**
 * Plays a game through a proxy that delays and cuts, restarting either side now and then, also with a command on
 * its way. The seed fixes the faults and the players' whims; the dice are random.
 */
export async function playThroughStorm(
  script: Script,
  seed: number,
  { mostCommands = Infinity, restartEvery = 41 + (seed % 30) } = {},
) {
  const dice = streamDice(`storm ${seed}`);
  const roll = (sides: number): number => dice('', 1, sides)[0]!;
  const [host, guest] = [computer('Ann', { limits: HURRIED }), computer('Bo', { limits: HURRIED })];
  const hostSeat = seed % 2;
  const hosted = await hostNew(host, script.kind, script.setup(seed), hostSeat);
  const proxy = await startProxy(hosted.addresses[0]!);
  const tally = { resent: 0, hostRestarts: 0, guestRestarts: 0 };
  const given: unknown[] = [];
  let attempts = 0;

  async function restart(): Promise<void> {
    const victim = tally.hostRestarts > tally.guestRestarts ? guest : host;
    // No farewell gets through, as after a crash.
    proxy.cutAll();
    victim.stop();
    victim.start();
    tally[victim === host ? 'hostRestarts' : 'guestRestarts']++;
    proxy.hostAddress = (await host.session()).addresses[0]!;
  }

  async function give(turn: Turn): Promise<void> {
    const player = turn.side === hostSeat ? host : guest;
    // The host never waits for the guest, who must so catch up on several commands at once.
    if (player === guest) await inStep(host, guest);
    const answering = player.play(turn.command);
    if (++attempts % restartEvery === 0) {
      await new Promise((resolve) => setTimeout(resolve, roll(4) - 1));
      await restart();
    }
    const answer = await answering;
    if (answer.ok) return;
    if (answer.refusal.code === 'offline') return give(turn);
    if (answer.refusal.code !== WAITING) throw new Error(`Game ${seed}: ${answer.refusal.message}`);
    if (/not answered/.test(answer.refusal.message)) tally.resent++;
  }

  try {
    await joinAt(guest, { ...hosted, addresses: [proxy.address] });
    await confirm(host, guest);
    given.push(...commandsOf(await host.game()));
    proxy.fate = () => (roll(25) === 1 ? 'cut' : roll(4) === 1 ? roll(8) : 0);
    const next = script.players(seed);
    let isOver = false;
    while (!isOver && given.length < mostCommands) {
      const { session, content } = await host.game();
      const turns = next(session.state, content);
      isOver = turns.length === 0;
      for (const turn of roll(2) === 1 ? turns : turns.toReversed()) await give(turn);
      // Of two secret choices, the host's is played first.
      given.push(...turns.toSorted((turn) => (turn.side === hostSeat ? -1 : 1)).map(({ command }) => command));
      const hasArrived = async () => (await host.game()).session.nodes.length > given.length;
      await until(hasArrived, `command ${given.length} of game ${seed}`);
    }
    proxy.fate = () => 0;
    await inStep(host, guest);
    // What counts is what is on the disks.
    for (const player of [host, guest]) {
      player.stop();
      player.start();
    }
    const copies = await Promise.all([host.game(), guest.game()]);
    const played = copies.map(commandsOf);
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
