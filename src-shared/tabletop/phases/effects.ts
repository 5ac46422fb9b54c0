import { unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Effect, UnitState } from '../army/effect';
import type { EffectHolder } from '../army/effect-text';
import { isOffensive, type Party } from '../attack/with-effects';
import { isAtObjective } from '../table/ground';
import { hasCharged, isStationary, livingOf, unitById, type Board, type BoardModel, type BoardUnit } from './board';
import type { CommandOf } from './commands';
import { isNear } from './distances';
import type { GameEvent } from './events';

/** An effect where it sits on the table. */
export interface Borne {
  effect: Effect;
  holder: EffectHolder;
  /** Names its switch in the game's state. An army's effect has one switch for all its units. */
  key: string;
  /** The living models that carry it, and for a weapon's effect the profile. */
  bearers: readonly BoardModel[];
  weaponId?: string;
}

const borneByUnit = new WeakMap<BoardUnit, Borne[]>();

function findBorne(board: Board, unit: BoardUnit): Borne[] {
  const borne: Borne[] = [];
  const add = (
    effects: readonly Effect[] = [],
    holder: EffectHolder,
    owner: string,
    rest: Pick<Borne, 'bearers' | 'weaponId'>,
  ): void => {
    for (const effect of rest.bearers.length > 0 ? effects : [])
      borne.push({ effect, holder, key: `${owner}:${holder}:${effect.id}`, ...rest });
  };
  for (const sheet of unit.sheets) {
    const bearers = unit.models.filter((model) => model.sheet === sheet);
    add(sheet.effects, 'datasheet', `${unit.id}:${sheet.id}`, { bearers });
    add(sheet.enhancement?.effects, 'enhancement', `${unit.id}:${sheet.id}`, { bearers });
  }
  const carried = unique(unit.models.map(({ weapons }) => weapons)).flat();
  for (const weapon of unique(carried.flatMap(({ profiles }) => profiles)).filter(({ effects }) => effects?.length)) {
    const bearers = unit.models.filter(({ weapons }) => weapons.some(({ profiles }) => profiles.includes(weapon)));
    add(weapon.effects, 'weapon', `${unit.id}:${weapon.id}`, { bearers, weaponId: weapon.id });
  }
  add(board.rosters[unit.side]?.effects, 'army', `${unit.side}`, { bearers: unit.models });
  return borne;
}

/** Every effect that a unit's living models carry, on or off. */
export function borneBy(board: Board, unit: BoardUnit): Borne[] {
  const borne = borneByUnit.get(unit) ?? findBorne(board, unit);
  borneByUnit.set(unit, borne);
  return borne;
}

/** Why an effect can never apply in a sandbox or a drill, if it cannot. */
export function whyDormant({ game }: Board, { attacks, when }: Effect): string | null {
  if (game.mission) return null;
  if (attacks === 'melee') return 'Only a game with a mission has a Fight phase.';
  const needsCharge = when.some((condition) => condition.type === 'state' && condition.state === 'charged');
  return needsCharge ? 'Only a game with a mission has a Charge phase.' : null;
}

export function isSwitchedOn({ game }: Board, { effect, key }: Borne): boolean {
  return effect.switch === null || key in game.switches;
}

export function isSpent({ game }: Board, { effect, key }: Borne): boolean {
  return (
    game.mode === 'game' &&
    effect.switch?.onceABattle === true &&
    game.usedSwitches.includes(key) &&
    !(key in game.switches)
  );
}

/** For each model, and each of its weapons, the effects that reach it. Their conditions are yet to be judged. */
export type Reaching = (model: Pick<BoardModel, 'id'>, weaponId?: string) => Effect[];

/** What stratagems have put on a unit. */
function boonsOf({ game }: Board, unit: BoardUnit): Borne[] {
  return game.boons
    .filter(({ unitId }) => unitId === unit.id)
    .map(({ effect, modelId }) => ({
      effect: effect.switch ? { ...effect, switch: null } : effect,
      holder: 'army',
      key: '',
      bearers: unit.models.filter(({ id }) => modelId === undefined || id === modelId),
    }));
}

export function effectsReaching(board: Board, unit: BoardUnit): Reaching {
  const hasBoons = board.game.boons.length > 0;
  const reaching: Borne[] = [];
  for (const source of board.units) {
    const reaches = ({ effect: { who }, bearers }: Borne): boolean => {
      if (who.type !== 'aura') return source.id === unit.id;
      if ((who.side === 'friendly') !== (source.side === unit.side)) return false;
      return bearers.some(({ outline }) => isNear(unit, outline, who.range));
    };
    for (const borne of hasBoons ? borneBy(board, source).concat(boonsOf(board, source)) : borneBy(board, source))
      if (reaches(borne) && isSwitchedOn(board, borne)) reaching.push(borne);
  }
  const offensive = reaching.filter(({ effect }) => effect.changes.some(isOffensive));
  return (model, weaponId) => {
    const effects: Effect[] = [];
    for (const { effect, bearers, weaponId: only } of weaponId === undefined ? reaching : offensive) {
      const { type } = effect.who;
      const isForWeapon = weaponId === undefined || only === undefined || only === weaponId || type === 'aura';
      if (isForWeapon && (type !== 'bearer' || bearers.some(({ id }) => id === model.id))) effects.push(effect);
    }
    return effects;
  };
}

/** SHOCK-1, SHOCK-2: the share of its strength that a unit has left, by wounds if it is or has become one model. */
function strengthLeft({ members, models }: BoardUnit): number {
  const counted = members.filter(({ sheet }) => models.some((model) => model.sheet === sheet));
  const [lone] = counted.length === 1 ? models : [];
  return lone ? 1 - lone.woundsLost / lone.stats.wounds : models.length / counted.length;
}

/** SHOCK-2, 11-ABL-ATTACHED: a unit that never splits keeps its whole Starting Strength, on the table or off it. */
export function strengthOf(board: Board, unit: BoardUnit): number {
  if (!board.edition.units.staysAttached) return strengthLeft(unit);
  const [only, other] = unit.members;
  if (!only || other) return 1 - unit.slainCount / unit.members.length;
  return 1 - (board.game.woundsLost[only.id] ?? 0) / only.stats.wounds;
}

export function partyOf(board: Board, unit: BoardUnit): Party {
  const tests: Record<UnitState, () => boolean> = {
    stationary: () => isStationary(board, unit),
    advanced: () => unit.status.movement === 'advanced',
    charged: () => hasCharged(unit),
    // 11-ABL-ATTACHED: it outlasts the Bodyguard, but not the last of those who joined it.
    leading: () =>
      board.edition.units.staysAttached
        ? livingOf(board, unit).some(({ isBodyguard }) => !isBodyguard)
        : unit.isAttached,
    'on-objective': () =>
      board.ground.objectives.some((marker) => unit.models.some(({ outline }) => isAtObjective(marker, outline))),
    'below-strength': () => strengthOf(board, unit) < 1,
    'below-half': () => strengthOf(board, unit) < 0.5,
  };
  const known: Partial<Record<UnitState, boolean>> = {};
  return { keywords: unit.keywords, is: (state) => (known[state] ??= tests[state]()) };
}

export function decideSwitch(board: Board, { unitId, key, on }: CommandOf<'switch'>): Result<GameEvent[]> {
  const unit = unitById(board, unitId);
  const borne = unit && borneBy(board, unit).find((each) => each.key === key);
  if (!borne?.effect.switch) return refuse('no-such-switch', 'That unit has no such rule to switch');
  const { name } = borne.effect;
  if (on && isSpent(board, borne)) return refuse('spent', `${name} works once a battle, and has been used`);
  return ok([{ type: 'switched', unitId, key, name, until: on ? borne.effect.switch.until : null }]);
}
