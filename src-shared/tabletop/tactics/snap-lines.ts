import { areWithin } from '../../geometry/gap';
import type { Outline } from '../../geometry/outline';
import { within } from '../../geometry/tolerance';
import { best, groupBy } from '../../lists';
import { clipped, inches } from '../../text';
import { abilityRings, hasTrait } from '../abilities/ability';
import { inHalfRange } from '../abilities/definition';
import { armouryOf, gunsOf, type Gun } from '../phases/armoury';
import { arrivalOf } from '../phases/arrivals';
import { allHave, enemiesOf, unitById, type Board, type BoardModel, type BoardUnit } from '../phases/board';
import { CHARGE_RANGE } from '../phases/charge';
import { touches } from '../phases/contact';
import { gapBetween, rangeBetween } from '../phases/distances';
import { allowancesOf, manoeuvreOf } from '../phases/move-legality';
import { isInRangeOf, whyTooNearEnemy } from '../phases/moving/goals';
import { OBJECTIVE_RANGE } from '../table/ground';
import { ADVANCE_SIDES } from './reach';
import { aboutToMove } from './suppose';
import { mayMoveAndCharge } from './threat';

/** Something that a line is drawn round. With a height, it is measured to between floors too. */
export interface Landmark {
  outline: Outline;
  z?: number;
  radius: number;
  text: string;
}

/** A line on the table where a rule changes its answer. */
export interface SnapLine {
  kind: 'half-range' | 'keep-away' | 'threat' | 'objective' | 'contact';
  /** The side of it to land on. */
  side: 'inside' | 'outside';
  /** The held models that it is about, and whether the last of them is to cross it in place of the first. */
  models: readonly BoardModel[];
  isForAll?: boolean;
  landmarks: readonly Landmark[];
  /** The rules' own word on whether one model is on the wanted side. */
  suits(model: BoardModel): boolean;
}

/** Models of one unit held somewhere: `stored` is the board before they were picked up, and `board` has them there. */
export interface Held {
  stored: Board;
  board: Board;
  unit: BoardUnit;
  models: readonly BoardModel[];
  /** The enemy that is aimed at. Without one, the nearest counts. */
  targetId?: string | null;
}

function halfRangeOf({ abilities, range }: Gun): number | undefined {
  return abilityRings(abilities, range).find(({ isHalfRange }) => isHalfRange)?.radius;
}

function halfRanges({ board, unit, models, targetId }: Held): SnapLine[] {
  const guns = gunsOf(board, unit, models).filter(({ weapon }) => halfRangeOf(weapon) !== undefined);
  const enemies = guns.length > 0 ? enemiesOf(board, unit) : [];
  const target = enemies.find(({ id }) => id === targetId) ?? best(enemies, (each) => -gapBetween(unit, each));
  if (!target) return [];
  return groupBy(guns, ({ weapon }) => weapon.id).flatMap((copies) => {
    const [{ weapon }] = copies;
    const radius = halfRangeOf(weapon) ?? 0;
    const line = (isForAll: boolean, who: string): SnapLine => {
      const text = `${who} just inside half range, ${inches(radius, 2)}`;
      return {
        kind: 'half-range',
        side: 'inside',
        models: copies.map(({ model }) => model),
        isForAll,
        landmarks: target.models.map(({ outline, z }) => ({ outline, z, radius, text })),
        suits: (model) =>
          target.models.some((other) => inHalfRange({ range: weapon.range, distance: rangeBetween(model, other) })),
      };
    };
    const name = clipped(weapon.name, 30);
    return copies.length > 1 ? [line(true, `Every ${name}`), line(false, `The first ${name}`)] : [line(false, name)];
  });
}

function mustKeepAway(stored: Board, unit: BoardUnit): boolean {
  if (!stored.game.mission)
    return (
      stored.game.phase === 'setup' && (allHave(stored, unit, 'deepStrike') || allHave(stored, unit, 'infiltrators'))
    );
  if (unit.models.length > 0) return manoeuvreOf(stored, unit).kind === 'scout';
  const arrival = arrivalOf(stored, unit);
  const kind = arrival.ok && arrival.value.kind;
  return kind === 'reserves' || (kind === 'deploy' && allHave(stored, unit, 'infiltrators'));
}

function keepAway({ stored, board, unit, models }: Held): SnapLine[] {
  if (!mustKeepAway(stored, unitById(stored, unit.id) ?? unit)) return [];
  const radius = board.edition.movement.keepAway;
  const landmarks = enemiesOf(board, unit).flatMap((enemy) => {
    const text = `Just outside ${inches(radius)} of ${clipped(enemy.name, 30)}`;
    return enemy.models.map(({ outline }) => ({ outline, radius, text }));
  });
  return [
    { kind: 'keep-away', side: 'outside', models, landmarks, suits: (model) => !whyTooNearEnemy(board, unit, model) },
  ];
}

/** In straight lines, which no way round a wall can better. */
function reachesOf(stored: Board, enemy: BoardUnit): Record<'charge' | 'guns', Landmark[]> {
  const subject = aboutToMove(stored, enemy);
  const [allowanceOf, armoury] = [allowancesOf(subject.board, subject.unit), armouryOf(subject.board, subject.unit)];
  const reaching = (what: string, beyondMove: (model: BoardModel) => number): Landmark[] => {
    const text = `Just out of reach: ${clipped(enemy.name, 30)} cannot move and ${what}`;
    return subject.unit.models
      .map((model) => ({ outline: model.outline, radius: allowanceOf(model) + beyondMove(model), text }))
      .filter(({ radius }) => radius > 0);
  };
  const rangesOf = (model: BoardModel): number[] =>
    armoury(model)
      .flatMap(({ profiles }) => profiles)
      .map(({ range, abilities }) => range + (hasTrait(abilities, 'fires-after-advance') ? ADVANCE_SIDES : 0));
  return {
    charge: mayMoveAndCharge(subject) ? reaching('charge', () => CHARGE_RANGE) : [],
    guns: reaching('shoot', (model) => Math.max(-Infinity, ...rangesOf(model))),
  };
}

const knownThreats = [new WeakMap<Board, Landmark[][]>(), new WeakMap<Board, Landmark[][]>()] as const;

/** One line round all the enemy's charges and one round all its guns, since a line for each unit would fill the table. */
function threats({ stored, unit, models }: Held): SnapLine[] {
  let kinds = knownThreats[unit.side].get(stored);
  if (!kinds) {
    const reaches = enemiesOf(stored, unit).map((enemy) => reachesOf(stored, enemy));
    kinds = [reaches.flatMap(({ charge }) => charge), reaches.flatMap(({ guns }) => guns)];
    knownThreats[unit.side].set(stored, kinds);
  }
  return kinds.map((landmarks) => ({
    kind: 'threat',
    side: 'outside',
    models,
    landmarks,
    suits: (model) => !landmarks.some(({ outline, radius }) => areWithin(model.outline, outline, radius)),
  }));
}

function objectives({ board, models }: Held): SnapLine[] {
  return board.ground.objectives.map((marker) => ({
    kind: 'objective',
    side: 'inside',
    models,
    landmarks: (marker.area?.parts ?? [marker]).map((outline) => ({
      outline,
      radius: marker.area ? 0 : OBJECTIVE_RANGE,
      text: 'On the objective',
    })),
    suits: (model) => isInRangeOf(marker, model),
  }));
}

/** A whole squad brushes past its friends too often to be caught by each. */
function contact({ board, unit, models }: Held): SnapLine[] {
  const others = board.units
    .filter(({ side, extent }) => (side !== unit.side || models.length === 1) && areWithin(unit.extent, extent, 1))
    .flatMap((each) => each.models)
    .filter((other) => !models.includes(other) && models.some(({ z }) => within(Math.abs(z - other.z), 0)));
  const landmarks = others.map(({ outline }) => ({ outline, radius: 0, text: 'Base to base' }));
  const suits = (model: BoardModel): boolean => others.some((other) => touches(model, other));
  return [{ kind: 'contact', side: 'outside', models, landmarks, suits }];
}

/** The most telling first. */
export const SNAP_LINES = [keepAway, halfRanges, contact, objectives, threats];
