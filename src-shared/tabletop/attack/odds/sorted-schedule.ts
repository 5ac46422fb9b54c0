import { sum, unique } from '../../../lists';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan } from '../plan';
import { blowOf, type Blow } from './blow';
import { chanceOfAtLeast } from './chances';
import type { Bounds } from './counts';
import { boundsOf, countBlows, countingWork, type Source } from './group-counts';
import { woundsOf, type Track } from './track';

/*
 * 11-ATK-6. A pool's save dice are applied from the lowest up, so all that matters is how many fall in each band of
 * faces: those that every model fails, those that only the best save passes, and so on. Each band is a blow of its
 * own that the models who would save it ignore, and the bands land one after another.
 */

export interface Band {
  /** The pool as the dice of this band see it: each model's save always passes or always fails. */
  group: AttackGroup;
  blow: Blow;
  /** The chance that a wounding attack becomes a blow of this band. */
  chance: number;
}

export interface SortedSchedule {
  method: 'sorted';
  plan: AttackPlan;
  /** Lowest faces first. */
  bands: Band[];
  devastating: Blow | null;
  /** Each group's attacks, with the blows of all bands counted together. */
  sources: Source[];
  /** For the whole pool. */
  bounds: Bounds;
  states: number;
  work: number;
}

function bandsOf(pool: AttackGroup, { defenders }: AttackPlan): { bands: Band[]; glances: number } {
  const edges = unique(pool.saves.map(({ passesOn }) => passesOn)).toSorted((a, b) => a - b);
  let glances = chanceOfAtLeast(edges.at(-1)!);
  const bands = edges.map((edge, place) => {
    const saves = pool.saves.map((save) => ({ ...save, passesOn: save.passesOn < edge ? 1 : IMPOSSIBLE }));
    const group = { ...pool, saves };
    const blow = blowOf(group, defenders, false);
    const faces = (edge - (edges[place - 1] ?? 1)) / 6;
    glances += faces * blow.glances;
    return { group, blow, chance: faces * blow.lands };
  });
  return { bands, glances };
}

/** A chance far too small to change any answer in its last digit. */
const NEGLIGIBLE = 1e-19;
const MAX_TAIL_WORK = 100_000_000;

/**
 * The most blows worth following in one row of counts. More are counted as that many only where their chance is
 * negligible, and never below `floor`, which reaches every outcome: so nothing possible becomes impossible.
 */
function mostBlows(sources: readonly Source[], floor: number): number {
  return sum(sources, (source) => {
    const bounds = boundsOf(source);
    if (bounds.columns - 1 <= floor || countingWork(source, bounds) > MAX_TAIL_WORK) return bounds.columns - 1;
    const { chances, columns } = countBlows(source, bounds);
    let most = columns - 1;
    for (let tail = chances[most]!; most > floor && tail < NEGLIGIBLE; tail += chances[most]!) most--;
    return most;
  });
}

export function sortedScheduleOf(track: Track, plan: AttackPlan): SortedSchedule {
  const { states } = track;
  const { groups, defenders } = plan;
  const pool = groups[0]!;
  const { bands, glances } = bandsOf(pool, plan);
  const anyBand: Blow = { ...bands[0]!.blow, lands: sum(bands, ({ chance }) => chance), glances, enough: Infinity };
  const devastating = pool.devastating ? blowOf(pool, defenders, true) : null;

  const wounds = woundsOf(track);
  const uncounted = { ...anyBand, lands: 0, glances: 1 };
  const mostOf = (ordinary: Blow, other: Blow | null): number =>
    mostBlows(
      groups.map((group) => ({ group, ordinary, devastating: other, isSplit: false })),
      wounds,
    );
  const columns = 1 + mostOf(anyBand, devastating && uncounted);
  const rows = 1 + (devastating ? Math.min(devastating.enough, mostOf(uncounted, devastating)) : 0);

  const sources = groups.map((group) => ({
    group,
    ordinary: { ...anyBand, enough: columns - 1 },
    devastating: devastating && { ...devastating, enough: rows - 1 },
    isSplit: devastating !== null,
  }));
  const counting = sum(sources, (source) => {
    const own = boundsOf(source);
    return countingWork(source, own) + (source === sources[0] ? 0 : own.rows * own.columns * rows * columns);
  });
  const sorting = sum(bands.slice(1), ({ blow }) => ((blow.most + 1) * columns * columns) / 2);
  return {
    method: 'sorted',
    plan,
    bands,
    devastating,
    sources,
    bounds: { layers: 1, rows, columns },
    states: Math.max(states, columns) * Math.max(rows, columns),
    work: counting + states * (sorting + rows * (columns + (devastating?.most ?? 0))),
  };
}
