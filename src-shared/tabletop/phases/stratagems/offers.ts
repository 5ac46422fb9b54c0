import { unique } from '../../../lists';
import { refuse, type Refused } from '../../../result';
import type { Edition } from '../../rules/edition';
import type { CoreStratagemKey } from '../../rules/play';
import type { Question, TaskOf, Trigger, Use } from '../agenda';
import { unitById, type Board, type BoardUnit } from '../board';
import type { CommandOf } from '../commands';
import { answered, asked, NOT_ASKED, unlessWaived, type Flow } from '../flow';
import { NO_ORDERS, type Orders } from '../orders';
import { sideOf, type Side } from '../pieces';
import { STANDING_CHOICES, standingAnswer, type StandingChoice } from '../standing-answers';
import { armyStratagem } from './army';
import { goToGround, insaneBravery, smokeAtPhaseStart, smokescreen } from './defensive';
import {
  counterOffensive,
  crushingImpact,
  epicChallenge,
  explosives,
  grenade,
  heroicIntervention,
  rapidIngress,
  tankShock,
} from './offensive';
import { fireOverwatch, overwatchAtPhaseEnd } from './overwatch';
import { commandReroll } from './reroll';
import { useOf, type Choice, type Stratagem } from './stratagem';
import {
  challengeToAnyone,
  counterInEnemyTurn,
  heroicAtAnyUnit,
  heroicAtPhaseEnd,
  ingressOnTheGround,
} from './variants';

const WORDINGS: Record<CoreStratagemKey, Stratagem> = {
  'command-re-roll': commandReroll,
  'counter-offensive': counterOffensive,
  'counter-offensive-in-enemy-turn': counterInEnemyTurn,
  'epic-challenge': epicChallenge,
  'epic-challenge-to-anyone': challengeToAnyone,
  'insane-bravery': insaneBravery,
  grenade,
  explosives,
  'tank-shock': tankShock,
  'crushing-impact': crushingImpact,
  'rapid-ingress': rapidIngress,
  'rapid-ingress-on-the-ground': ingressOnTheGround,
  'overwatch-at-a-move': fireOverwatch,
  'overwatch-at-phase-end': overwatchAtPhaseEnd,
  'go-to-ground': goToGround,
  'smoke-when-shot': smokescreen,
  'smoke-at-phase-start': smokeAtPhaseStart,
  'heroic-at-a-charge': heroicIntervention,
  'heroic-at-phase-end': heroicAtPhaseEnd,
  'heroic-at-any-unit': heroicAtAnyUnit,
};

/** Of every edition. */
export const CORE_STRATAGEMS = Object.values(WORDINGS);

export function coreStratagemsOf({ stratagems }: Edition): Stratagem[] {
  return stratagems.core.map((key) => WORDINGS[key]);
}

export function stratagemsOf({ game, rosters, edition }: Board, side: Side): Stratagem[] {
  return game.mission ? [...coreStratagemsOf(edition), ...(rosters[side]?.stratagems ?? []).map(armyStratagem)] : [];
}

/** The standing answers that mean something in an edition, under its names for them. */
export function standingChoicesIn(edition: Edition): StandingChoice[] {
  return STANDING_CHOICES.flatMap((choice) => {
    if (!CORE_STRATAGEMS.some(({ id }) => id === choice.key)) return choice;
    const own = coreStratagemsOf(edition).find(({ id }) => id === choice.key);
    return own ? { ...choice, name: own.name } : [];
  });
}

export function stratagemOf(board: Board, { id, unitId }: Use): Stratagem | undefined {
  return stratagemsOf(board, sideOf(unitId)).find((stratagem) => stratagem.id === id);
}

/** STRAT-1 */
export function whyUnavailable(
  { game }: Board,
  side: Side,
  { id, name, oncePer, sameAs = [id] }: Stratagem,
  cost: number,
): Refused | null {
  const isUsed = game.stratagemsUsed.some(
    (used) =>
      used.side === side &&
      sameAs.includes(used.id) &&
      (oncePer === 'battle' || (used.turn === game.turn && (oncePer === 'turn' || used.phase === game.phase))),
  );
  if (isUsed) return refuse('used', `${name} is used once a ${oncePer}, and has been`);
  const points = game.commandPoints[side];
  return cost > points ? refuse('no-points', `${name} costs ${cost} CP, and the player has ${points}`) : null;
}

export function standingKeyOf(stratagem: Stratagem, trigger: Trigger): string {
  return stratagem.standingKey?.(trigger) ?? stratagem.id;
}

/** SHOCK-5, 11-STRAT-1 */
export function whyNoTarget({ game, edition }: Board, { id, name, status }: BoardUnit): Refused | null {
  if (status.isShocked) return refuse('shocked', `${name} is Battle-shocked, so no stratagem can be used on it`);
  const hasHadOne = game.stratagemsUsed.some(
    (used) => used.unitId === id && used.turn === game.turn && used.phase === game.phase,
  );
  return hasHadOne && edition.stratagems.onePerUnit
    ? refuse('one-each', `${name} has had its one stratagem for this phase`)
    : null;
}

/** STRAT-2: whether a reaction that the player cannot afford is on offer for 1 CP less, as they have asked. */
function isOnDiscount({ game }: Board, side: Side, { cost }: Stratagem, trigger: Trigger | null): boolean {
  return trigger !== null && cost > game.commandPoints[side] && standingAnswer(game, side, 'discount') === 'ask';
}

function usesOf(board: Board, side: Side, stratagem: Stratagem, trigger: Trigger | null): Use[] {
  const price = stratagem.cost - Number(isOnDiscount(board, side, stratagem, trigger));
  if (whyUnavailable(board, side, stratagem, price)) return [];
  return stratagem
    .choices(board, side, trigger)
    .filter((choice) => !(trigger && stratagem.isBeneathNotice?.(board, choice, trigger)))
    .flatMap((choice) => (whyNoTarget(board, choice.unit) ? [] : useOf(stratagem, choice)));
}

/** The reactions that are legal and affordable, less those that the player has said never to offer. */
export function offersAt(board: Board, side: Side, trigger: Trigger): Use[] {
  return stratagemsOf(board, side).flatMap((stratagem) =>
    standingAnswer(board.game, side, standingKeyOf(stratagem, trigger)) === 'never'
      ? []
      : usesOf(board, side, stratagem, trigger),
  );
}

/** What a player could use now unprompted: Grenade, and the army's own. */
export function freeUsesOf(board: Board, side: Side): Use[] {
  return stratagemsOf(board, side).flatMap((stratagem) => usesOf(board, side, stratagem, null));
}

function choiceOf(board: Board, { unitId, targetId }: Use): Choice | undefined {
  const [unit, target] = [unitById(board, unitId), unitById(board, targetId)];
  return unit && (target || !targetId) ? { unit, ...(target && { target }) } : undefined;
}

function pay(
  flow: Flow,
  stratagem: Stratagem,
  choice: Choice,
  how: { trigger: Trigger | null; orders: Orders; cost: number },
): void {
  const { id, name: title, reminder } = stratagem;
  const { id: unitId, name } = choice.unit;
  flow.emit({ type: 'stratagem-used', id, title, cost: how.cost, unitId, name, ...(reminder && { reminder }) });
  // These moments leave room for several stratagems, one after another.
  if (how.trigger?.on === 'targeted' || how.trigger?.on === 'movement-ended')
    flow.next({ do: 'offer', side: choice.unit.side, trigger: how.trigger });
  stratagem.resolve(flow, choice, how.trigger, how.orders);
}

export function offer(flow: Flow, { side, trigger }: TaskOf<'offer'>): Question | void {
  const { board } = flow;
  const uses = offersAt(board, side, trigger);
  for (const use of uses) {
    const [stratagem, choice] = [stratagemOf(board, use), choiceOf(board, use)];
    if (!stratagem || !choice || isOnDiscount(board, side, stratagem, trigger)) continue;
    if (standingAnswer(board.game, side, standingKeyOf(stratagem, trigger)) === 'always')
      return pay(flow, stratagem, choice, { trigger, orders: NO_ORDERS, cost: stratagem.cost });
  }
  if (uses.length > 0) return { kind: 'reaction', side, trigger, uses };
}

export function useStratagem(
  flow: Flow,
  board: Board,
  { use, orders = NO_ORDERS, isDiscounted }: CommandOf<'stratagem'>,
): Refused | null {
  const [stratagem, choice] = [stratagemOf(board, use), choiceOf(board, use)];
  if (!stratagem || !choice) return refuse('no-such-stratagem', 'That player has no such stratagem or unit');
  const { unit, target } = choice;
  const reaction = asked(board, 'reaction');
  const fits = (trigger: Trigger | null): boolean =>
    stratagem
      .choices(board, unit.side, trigger)
      .some((each) => each.unit.id === unit.id && each.target?.id === target?.id);
  const trigger = reaction?.side === unit.side && fits(reaction.trigger) ? reaction.trigger : null;
  const isArmysOwn = !CORE_STRATAGEMS.includes(stratagem);
  if (!trigger && !fits(null) && !(board.isWaived && isArmysOwn))
    return refuse('not-now', `${unit.name} cannot use ${stratagem.name} now. ${stratagem.text}`);

  const isCheaper = isDiscounted || isOnDiscount(board, unit.side, stratagem, trigger); // STRAT-2
  const price = Math.max(0, stratagem.cost - Number(isCheaper));
  const refused =
    unlessWaived(board, whyUnavailable(board, unit.side, stratagem, price) ?? whyNoTarget(board, unit)) ??
    stratagem.whyNot?.(board, choice, trigger, orders);
  if (refused) return refused;
  if (trigger) answered(flow);
  pay(flow, stratagem, choice, { trigger, orders, cost: Math.min(price, board.game.commandPoints[unit.side]) });
  return null;
}

export function passReaction(flow: Flow, board: Board, forThePhase: boolean): Refused | null {
  const question = asked(board, 'reaction');
  if (!question) return NOT_ASKED;
  const { side, trigger, uses } = question;
  answered(flow);
  if (trigger.on === 'exposed' && trigger.by === 'move')
    flow.emit({ type: 'overwatch-passed', unitIds: uses.map(({ unitId }) => unitId) });
  const keys = unique(
    uses.flatMap((use) => stratagemOf(board, use) ?? []).map((stratagem) => standingKeyOf(stratagem, trigger)),
  );
  if (forThePhase) flow.emit({ type: 'muted', side, keys });
  return null;
}
