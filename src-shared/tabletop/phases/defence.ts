import { hasFullView } from '../../geometry/sight';
import { centreOf, distance } from '../../geometry/vector';
import type { Effect } from '../army/effect';
import type { Reminder } from '../attack/plan';
import type { Defender, Target } from '../attack/situation';
import { defencesOf, defended, grantsStealth, holding, statChange } from '../attack/with-effects';
import { hasCover } from '../table/visibility';
import { unitById, type Board, type BoardModel, type BoardUnit } from './board';
import { effectsReaching, partyOf } from './effects';
import { isCharacter } from './muster';

/** The id of Smokescreen, and of the effect that it leaves. */
export const SMOKE = 'smoke';

interface Guarded {
  model: BoardModel;
  effects: Effect[];
  defender: Defender;
}

/**
 * The defender's default order (ATK-6): whoever must take the attack, then the frailest and commonest models,
 * those in cover first, and from the outside of the unit inwards so that it tends to stay in coherency.
 */
function inDefaultOrder(board: Board, guarded: readonly Guarded[]): Defender[] {
  const centre = centreOf(guarded.map(({ model }) => model.outline));
  const isCommitted = ({ model }: Guarded): boolean =>
    model.woundsLost > 0 || board.game.committedIds.includes(model.id);
  return guarded
    .toSorted(
      (a, b) =>
        Number(isCommitted(b)) - Number(isCommitted(a)) ||
        a.model.stats.wounds - b.model.stats.wounds ||
        b.model.kind.count - a.model.kind.count ||
        Number(b.defender.inCover) - Number(a.defender.inCover) ||
        distance(b.model.outline, centre) - distance(a.model.outline, centre),
    )
    .map(({ defender }) => defender);
}

/** WPN-PRECISION, 11-WPN-PRECISION: the models that an attacker could pick out of a unit. */
export function shelteredIn({ edition }: Board, { models, isAttached }: BoardUnit): BoardModel[] {
  const byKeyword = edition.attack.inPools && models.length > 1;
  return models.filter((model) => (isAttached && model.isLeader) || (byKeyword && isCharacter(model)));
}

/** 11-COVER-2, 11-STRAT-SMOKE: where cover is judged for each attacking model, whether the whole unit has it from this one. */
export function isCoveredFrom(board: Board, unit: BoardUnit, { view }: BoardModel): boolean {
  if (!board.edition.terrain.coverIsByFirer) return false;
  const smoke = board.game.boons
    .filter(({ effect }) => effect.id === SMOKE)
    .flatMap(({ unitId }) => unitById(board, unitId)?.models ?? [])
    .map(({ outline }) => outline);
  return unit.models.every((model) => hasCover(model.view, [view]) || !hasFullView(view.outline, model.outline, smoke));
}

export interface Defence {
  target: Target;
  applied: Reminder[];
  reminders: Reminder[];
}

/** A unit as a target for one attacker, or with none for mortal wounds. */
export function defenceOf(
  board: Board,
  unit: BoardUnit,
  attacker: BoardUnit | null,
  /** `inCover` is for a forecast, in place of what the terrain gives. */
  seen: { distance: number; isUnseen: boolean; isMelee: boolean; inCover?: boolean; isSpotted?: boolean },
): Defence {
  const { terrain, attack } = board.edition;
  const views = seen.isMelee || terrain.coverIsByFirer ? [] : (attacker?.models ?? []).map((model) => model.view);
  const reaching = effectsReaching(board, unit);
  const occasion = {
    own: partyOf(board, unit),
    ...(attacker && { attack: { foe: partyOf(board, attacker), distance: seen.distance, isMelee: seen.isMelee } }),
  };
  const guarded = unit.models.map((model): Guarded => {
    const { id, kind, stats, woundsLost } = model;
    const { wounds, save, invulnerable, feelNoPain } = stats;
    const isLeader = model.isLeader && unit.isAttached;
    const effects = holding(reaching(model), occasion);
    const plain: Defender = {
      id,
      name: kind.name,
      wounds,
      woundsLost,
      save,
      invulnerable,
      feelNoPain,
      feelNoPainMortal: null,
      isLeader,
      inCover: seen.inCover ?? (views.length > 0 && hasCover(model.view, views)),
    };
    if (unit.isAttached && !isLeader && !model.isBodyguard) plain.isRetinue = true;
    if (attack.inPools) {
      // 11-ATK-2, 11-ATK-7
      plain.toughness = Math.max(1, stats.toughness + statChange(effects, 'toughness'));
      plain.isCharacter = isCharacter(model);
    }
    return { model, effects, defender: defended(plain, effects) };
  });

  const { modifiers, applied, reminders } = defencesOf(guarded.map(({ effects }) => effects));
  const stealth = guarded.every(({ model, effects }) => model.sheet.core.stealth || grantsStealth(effects)); // ABL-STEALTH
  const wounded = guarded.filter(({ model }) => model.isBodyguard || !unit.isAttached); // ATK-4, ATK-5
  const toughness = Math.max(
    1,
    ...wounded.map(({ model, effects }) => model.stats.toughness + statChange(effects, 'toughness')),
  );
  return {
    target: {
      name: unit.name,
      keywords: unit.keywords,
      toughness,
      models: inDefaultOrder(board, guarded),
      stealth,
      isUnseen: seen.isUnseen,
      ...(seen.isSpotted && { isSpotted: true }),
      modifiers,
    },
    applied,
    reminders,
  };
}
