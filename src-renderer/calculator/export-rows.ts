import type { CsvCell } from '#shared/formats/csv';
import { groupPlace } from '#shared/tabletop/attack/explain';
import type { MatchupCell } from '#shared/tabletop/tactics/matchups';
import { yieldOf, type Yield } from '#shared/tabletop/tactics/what-if';
import type { GridForm } from './form/form';
import { chanceOfAtLeast } from './results/AtLeast';
import { stagesByUnit } from './results/Stages';
import type { Comparison, Grid, Report } from './work/jobs';

const YIELD_HEADINGS = ['Mean wounds lost', 'Mean slain', 'Chance destroyed'];

function yieldCells({ meanWoundsLost, meanSlain, destroyed }: Yield): CsvCell[] {
  return [meanWoundsLost, meanSlain, destroyed];
}

function distribution(counted: string, chances: readonly number[]): CsvCell[][] {
  return [
    [counted, 'Exactly', 'At least'],
    ...chances.map((chance, count) => [count, chance, chanceOfAtLeast(chances, count)]),
  ];
}

/** Several small tables, with an empty row between each and the next. Chances run from 0 to 1. */
export function reportRows({ attack, whatIfs, curve }: Report): CsvCell[][] {
  const { plans, odds } = attack;
  const stageRows = stagesByUnit(attack).flatMap(({ plan, stages }) =>
    plan.groups.flatMap((group, index) => {
      const means = stages[index];
      if (!means) return [];
      const names = [plan.attackerName, plan.volleys[group.volley]?.name ?? '', group.weapons, groupPlace(plan, group)];
      return [[...names, means.attacks, means.hits, means.wounds, means.unsaved, means.woundsLost]];
    }),
  );
  const tables: CsvCell[][][] = [
    [
      ['Attacker', 'Target', ...YIELD_HEADINGS, 'Mean wasted', 'Margin of error'],
      [
        plans.map(({ attackerName }) => attackerName).join(', then '),
        plans[0]?.targetName ?? '',
        ...yieldCells(whatIfs.base),
        odds.meanWasted,
        odds.margin,
      ],
    ],
    distribution('Models slain', odds.slain),
    distribution('Wounds lost', odds.woundsLost),
    [['Unit', 'Weapon', 'Number', 'Place', 'Attacks', 'Hits', 'Wounds', 'Unsaved', 'Wounds lost'], ...stageRows],
    [['What if', ...YIELD_HEADINGS], ...whatIfs.rows.map((row) => [row.name, ...yieldCells(row)])],
  ];
  if (curve) {
    const rows = curve.stretches.map((stretch) => [
      stretch.from,
      stretch.to,
      ...yieldCells(stretch),
      stretch.causes.join('; '),
    ]);
    tables.push([['Beyond (inches)', 'Up to (inches)', ...YIELD_HEADINGS, 'Ends with'], ...rows]);
  }
  return tables.flatMap((table, place) => (place === 0 ? table : [[], ...table]));
}

/** The means under each edition, then each distribution with a column for each. */
export function comparisonRows(editions: Comparison['editions']): CsvCell[][] {
  const sideBySide = (counted: string, measure: 'slain' | 'woundsLost'): CsvCell[][] => [
    [],
    [counted, ...editions.map(({ edition }) => `Exactly, ${edition}`)],
    ...(editions[0]?.odds[measure] ?? []).map((_, count) => [
      count,
      ...editions.map(({ odds }) => odds[measure][count] ?? 0),
    ]),
  ];
  return [
    ['Edition', ...YIELD_HEADINGS, 'Mean wasted', 'Margin of error'],
    ...editions.map(({ edition, odds }) => [edition, ...yieldCells(yieldOf(odds)), odds.meanWasted, odds.margin]),
    ...sideBySide('Models slain', 'slain'),
    ...sideBySide('Wounds lost', 'woundsLost'),
  ];
}

export const MEASURES: Record<GridForm['measure'], { name: string; of: (cell: MatchupCell) => number | null }> = {
  destroyed: { name: 'Chance to destroy', of: ({ destroyed }) => destroyed },
  points: { name: 'Points removed per point spent', of: ({ pointsRatio }) => pointsRatio },
};

/** Attackers down the side and targets along the top. A cell with no figure is empty. */
export function gridRows({ question, cells }: Grid['table'], measure: GridForm['measure']): CsvCell[][] {
  const { name, of } = MEASURES[measure];
  return [
    [name, ...question.targets.map((target) => target.name)],
    ...question.attackers.map((attacker, row) => [
      attacker.name,
      ...(cells[row] ?? []).map((cell) => (cell.ok ? of(cell.value) : null)),
    ]),
  ];
}
