import { groupBy } from '../../../lists';
import { whyCannotAct } from '../../phases/actions';
import type { Question, QuestionOf } from '../../phases/agenda';
import { unitById, type BoardUnit } from '../../phases/board';
import type { Command } from '../../phases/commands';
import { waysOpenTo } from '../../phases/declarations';
import { borneBy, isSwitchedOn } from '../../phases/effects';
import { STANDING_CHOICES } from '../../phases/standing-answers';
import { freeUsesOf } from '../../phases/stratagems/offers';
import { exposureOf } from '../../phases/stratagems/overwatch';
import { unitsStanding } from '../../phases/turns';
import type { Player, Prompt } from '../player';
import { safeCommand } from '../seat';
import { anyOrders, chargeIdeas, shootingIdeas } from './attacks';
import { randomFormations } from './formations';
import { anyOf, type Idea } from './ideas';
import { anyMove, anyPoint, anySetUp, movementIdeas } from './moves';

function anyPreference({ board, side, chance }: Prompt): Command | undefined {
  const standing = chance.pick(STANDING_CHOICES);
  const answer = standing && chance.pick(standing.answers);
  const switches = unitsStanding(board, side).flatMap((unit) =>
    borneBy(board, unit)
      .filter(({ effect }) => effect.switch)
      .map((borne): Command => ({ type: 'switch', unitId: unit.id, key: borne.key, on: !isSwitchedOn(board, borne) })),
  );
  const standingSet: Command | undefined = answer && { type: 'set-standing', side, key: standing.key, answer };
  const casualties: Command = { type: 'choose-casualties', side, byHand: chance.happens(0.3) };
  return chance.pick([standingSet, standingSet, casualties, chance.pick(switches)]);
}

function anyFreeUse({ board, side, chance }: Prompt): Command | undefined {
  const use = chance.pick(chance.pick(groupBy(freeUsesOf(board, side), ({ id }) => id)) ?? []);
  return use && { type: 'stratagem', use };
}

/** Offers that come all the time are mostly turned down, or no points would be left for the rare ones. */
function reactions(prompt: Prompt, { trigger, uses }: QuestionOf<'reaction'>): Idea[] {
  const { board, chance } = prompt;
  const isCommon =
    trigger.on === 'roll' ||
    trigger.on === 'exposed' ||
    trigger.on === 'targeted' ||
    uses.every((use) => exposureOf(trigger, use));
  const use = chance.pick(uses);
  const unit = trigger.on === 'exposed' ? unitById(board, use?.unitId) : undefined;
  return [
    [
      isCommon ? 0.1 : 1,
      () => use && { type: 'stratagem', use, ...(unit && { orders: anyOrders(prompt, unit, false, []) }) },
    ],
    [1, () => ({ type: 'pass', forThePhase: chance.happens(0.2) })],
  ];
}

const PASS: Idea = [0.2, () => ({ type: 'pass' })];

/** Other targets for a charge that has been rolled, or none. */
function secondThoughts({ chance }: Prompt, { unitId, choiceIds }: QuestionOf<'move'>): Idea[] {
  if (!choiceIds) return [];
  return [
    PASS,
    [
      0.4,
      () => ({ type: 'charge', unitId, targetIds: chance.shuffled(choiceIds).slice(0, chance.happens(0.5) ? 2 : 1) }),
    ],
  ];
}

function declarations({ board, side }: Prompt): Idea[] {
  return unitsStanding(board, side).flatMap((unit): Idea[] => {
    const ways = waysOpenTo(board, unit).filter((way) => !unit.status.ways.includes(way));
    const ideas = ways.map((way): Idea => [2, () => ({ type: 'declare', unitId: unit.id, way, on: true })]);
    return whyCannotAct(board, unit) ? ideas : [...ideas, [0.005, () => ({ type: 'act', unitId: unit.id })]];
  });
}

function answers(prompt: Prompt, question: Question): Idea[] {
  const { board, side, chance, hasConsent } = prompt;
  const forUnits = (ids: readonly string[], weight: number, think: (unit: BoardUnit) => Command | null): Idea[] =>
    board.units.filter(({ id }) => ids.includes(id)).map((unit) => [weight, () => think(unit)]);
  const usual: Idea = [1, () => safeCommand(board, side)];
  switch (question.kind) {
    case 'begin':
      return [usual, [hasConsent ? 0.1 : 0, () => ({ type: 'quick-start' })]];
    case 'role':
      return [[1, () => ({ type: 'choose-role', attacks: chance.happens(0.5) })]];
    case 'marker':
      return [usual, ...[1, 2, 3, 4].map((): Idea => [5, () => ({ type: 'place-marker', at: anyPoint(prompt) })])];
    case 'formations':
      return [usual, [5, () => ({ type: 'formations', side, formations: randomFormations(prompt) })]];
    case 'deploy':
      return forUnits(question.unitIds, 1, (unit) => anySetUp(prompt, unit) ?? { type: 'hold-back', unitId: unit.id });
    case 'scout':
      return [
        usual,
        ...forUnits(question.unitIds, 2, (unit) => (unit.models.length > 0 ? anyMove : anySetUp)(prompt, unit)),
      ];
    case 'reaction':
      return reactions(prompt, question);
    case 'allocation':
    case 'casualty':
      return [usual, [3, () => ({ type: 'allocate', modelId: chance.pick(question.modelIds) ?? null })]];
    case 'move':
      return [
        usual,
        [0.1, () => ({ type: 'move', unitId: question.unitId, paths: [] })],
        ...secondThoughts(prompt, question),
      ];
    case 'set-up':
      return [usual, ...forUnits([question.unitId], 1, (unit) => anySetUp(prompt, unit))];
    case 'fighter':
      return [
        ...forUnits(question.unitIds, 1, ({ id }) => ({ type: 'fight', unitId: id })),
        ...(question.mayPass ? [PASS] : []),
      ];
    case 'strike':
      return forUnits([question.unitId], 1, (unit) => {
        const [targetId = '', ...otherIds] = chance.shuffled(question.targetIds);
        return { type: 'strike', unitId: unit.id, targetId, orders: anyOrders(prompt, unit, true, otherIds) };
      });
  }
}

const PHASE_IDEAS: Partial<Record<string, (prompt: Prompt) => Idea[]>> = {
  movement: movementIdeas,
  shooting: shootingIdeas,
  charge: chargeIdeas,
};

function actions(prompt: Prompt): Idea[] {
  return [
    ...declarations(prompt),
    ...(PHASE_IDEAS[prompt.board.game.phase]?.(prompt) ?? []),
    [0.15, () => ({ type: 'next-phase', skipsIdle: prompt.chance.happens(0.5) })],
  ];
}

const WHIMS = { preference: 0.05, stratagem: 0.015 };

/** Any legal command. It remembers nothing. */
export function random(): Player {
  return (prompt) => {
    const { board, side, chance } = prompt;
    const { question } = board.game;
    const whims: Idea[] = [
      [Number(chance.happens(WHIMS.preference)), () => anyPreference(prompt)],
      [Number(chance.happens(WHIMS.stratagem)), () => anyFreeUse(prompt)],
    ];
    const decision = anyOf(prompt, whims) ?? anyOf(prompt, question ? answers(prompt, question) : actions(prompt));
    return decision ?? { command: safeCommand(board, side), reason: 'Takes the usual answer' };
  };
}
