import { gap } from '../../geometry/gap';
import { pointOutline, type Outline } from '../../geometry/outline';
import { ringAround } from '../../geometry/ring';
import type { Vec } from '../../geometry/vector';
import { best, groupBy, joined, unique } from '../../lists';
import { inches } from '../../text';
import { abilityRings, hasTrait } from '../abilities/ability';
import { gunsOf, rangedProfilesOf } from '../phases/armoury';
import type { Board, BoardModel } from '../phases/board';

export interface Ring {
  kind: 'range' | 'half-range' | 'threshold';
  radius: number;
  /** The bases that it is measured from. */
  around: Outline[];
  arcs: Vec[][];
  weaponIds: string[];
  label: string;
  tooltips: string[];
  /** For Pistols that are carried beside a longer gun, and so are seldom the ones fired. */
  isMinor: boolean;
}

const KIND_WORDS: Record<Ring['kind'], string> = { range: '', 'half-range': '½ ', threshold: 'beyond ' };

/** MH-6: a ring for each weapon of the models, and for each line within its range where an ability changes. */
export function ringsOf(board: Board, models: readonly BoardModel[]): Ring[] {
  const carried = joined(
    board.units.map((unit) =>
      gunsOf(
        board,
        unit,
        models.filter(({ unitId }) => unitId === unit.id),
      ),
    ),
  );
  const wanted = groupBy(carried, ({ weapon }) => `${weapon.id} ${weapon.abilities.length}`).flatMap((copies) => {
    const [{ weapon }] = copies;
    const carriers = unique(copies.map(({ model }) => model));
    const isMinor =
      hasTrait(weapon.abilities, 'sidearm') &&
      carriers.every((model) => rangedProfilesOf(model).some(({ abilities }) => !hasTrait(abilities, 'sidearm')));
    const lines: (Pick<Ring, 'kind' | 'radius'> & { tooltip: string })[] = [
      { kind: 'range', radius: weapon.range, tooltip: `Within ${inches(weapon.range, 2)} - ${weapon.name} in range` },
      ...abilityRings(weapon.abilities, weapon.range).map(({ radius, isHalfRange, tooltip }) => ({
        kind: isHalfRange ? ('half-range' as const) : ('threshold' as const),
        radius,
        tooltip,
      })),
    ];
    return lines.map((line) => ({ weapon, carriers, isMinor, ...line }));
  });

  // Weapons with the same reach on the same models share a ring.
  return groupBy(wanted, ({ kind, radius, carriers }) => [kind, radius, ...carriers.map(({ id }) => id)].join()).map(
    (alike) => {
      const [{ kind, radius, carriers, weapon }] = alike;
      const around = carriers.map((model) => model.outline);
      const name = (alike.find(({ isMinor }) => !isMinor)?.weapon ?? weapon).name;
      return {
        kind,
        radius,
        around,
        arcs: ringAround(around, radius),
        weaponIds: alike.map((each) => each.weapon.id),
        label: `${name}${alike.length > 1 ? ` and ${alike.length - 1} more,` : ''} ${KIND_WORDS[kind]}${inches(radius, 2)}`,
        tooltips: unique(alike.map(({ tooltip }) => tooltip)),
        isMinor: alike.every(({ isMinor }) => isMinor),
      };
    },
  );
}

/** The ring whose line passes within `slack` of a point. Where lines coincide, half range wins. */
export function ringAt(rings: readonly Ring[], point: Vec, slack: number): Ring | undefined {
  const dot = pointOutline(point);
  const miss = ({ around, radius }: Ring): number =>
    Math.abs(Math.min(...around.map((outline) => gap(dot, outline))) - radius);
  return best(
    rings.filter((ring) => miss(ring) <= slack),
    (ring) => (ring.kind === 'half-range' ? slack : 0) - miss(ring),
  );
}
