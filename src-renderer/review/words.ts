import { clamp } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import { roundOf, sideToPlay, type Game } from '#shared/tabletop/phases/game';
import { PHASE_NAMES } from '#shared/tabletop/phases/turns';
import type { Tally } from '#shared/tabletop/review/luck';

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** From 1st to 99th. */
export function ordinal(percentile: number): string {
  const rank = clamp(Math.round(100 * percentile), 1, 99);
  return `${rank}${SUFFIXES[ordinals.select(rank)] ?? 'th'}`;
}

export function signedPoints(points: number): string {
  const whole = Math.round(points);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : '−'}${Math.abs(whole)}`;
}

/** The middle half of all games counts as even. */
const EVEN_WITHIN = 0.25;
const RAREST = 1000;

export function diceVerdict({ rolls, got, expected, percentile }: Tally): { headline: string; detail: string } {
  if (rolls === 0) return { headline: 'Nothing has hung on the dice yet', detail: '' };
  const points = Math.round(Math.abs(got - expected));
  const [name, tail] = got >= expected ? [SIDE_NAMES[0], 1 - percentile] : [SIDE_NAMES[1], percentile];
  if (tail >= EVEN_WITHIN)
    return { headline: 'The dice were about even', detail: `${name} gained ${points} points, well within the usual.` };
  const rarity = tail * RAREST < 1 ? `fewer than 1 game in ${RAREST}` : `about 1 game in ${Math.round(1 / tail)}`;
  return {
    headline: `The dice favoured ${name}`,
    detail: `They were worth ${points} points of army. ${name} would be this lucky in ${rarity}.`,
  };
}

export function whenText(game: Game): string {
  if (game.mode === 'sandbox') return 'Sandbox';
  if (game.phase === 'setup' || game.phase === 'over') return PHASE_NAMES[game.phase];
  return `Round ${roundOf(game.turn)} · ${SIDE_NAMES[sideToPlay(game)]} ${PHASE_NAMES[game.phase]}`;
}
