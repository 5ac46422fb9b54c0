import { badgeOf } from '#shared/tabletop/abilities/ability';
import type { Forecast, Odds } from '#shared/tabletop/attack/odds/result';
import type { AttackPlan } from '#shared/tabletop/attack/plan';
import { clipped, percent } from '#shared/text';

/** The first column is set to the left, and the figures to the right. */
function columns(rows: readonly string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0)).join('  '),
  );
}

/** Rows run from the lowest outcome that can happen to the highest. */
function distribution(heading: string, chances: readonly number[], isExact: boolean): string[] {
  const first = chances.findIndex((chance) => chance > 0);
  const last = chances.findLastIndex((chance) => chance > 0);
  const shown = (chance: number, isAll: boolean): string => {
    if (isExact) return percent(chance, isAll);
    // Trials cannot show that a thing is certain or impossible.
    return isAll ? 'every trial' : chance === 0 ? 'no trial' : percent(chance, false);
  };
  const rows: string[][] = [];
  for (let value = last, atLeast = 0; value >= first; value--) {
    const chance = chances[value] ?? 0;
    atLeast += chance;
    rows.unshift([`${value}`, shown(chance, first === last), shown(atLeast, value === first)]);
  }
  return columns([[heading, 'Exactly', 'At least'], ...rows]);
}

export function oddsLines(odds: Odds): string[] {
  const accuracy = odds.exact
    ? 'exact'
    : `sampled: each chance is within ${(odds.margin * 100).toFixed(2)} points, 95 times in 100`;
  return [
    `On average ${odds.meanSlain.toFixed(4)} models slain and ${odds.meanWoundsLost.toFixed(4)} wounds lost (${accuracy})`,
    '',
    ...distribution('Models slain', odds.slain, odds.exact),
    '',
    ...distribution('Wounds lost', odds.woundsLost, odds.exact),
  ];
}

export function stageLines(plan: AttackPlan, { stages, meanWasted, isDamageSampled }: Forecast): string[] {
  const rows = plan.volleys.map(({ name, abilities, inRange }, volley) => {
    const means = stages[plan.groups.findIndex((group) => group.volley === volley)];
    const figures = means
      ? [means.attacks, means.hits, means.wounds, means.unsaved, means.woundsLost]
      : [0, 0, 0, 0, 0];
    const label = [clipped(name), ...abilities.map(badgeOf), ...(inRange === 0 ? ['(does not fire)'] : [])];
    return [label.join(' '), ...figures.map((mean) => mean.toFixed(2))];
  });
  return [
    ...columns([['Weapon', 'Attacks', 'Hits', 'Wounds', 'Unsaved', 'Wounds lost'], ...rows]),
    `Damage wasted as overkill: ${meanWasted.toFixed(2)}`,
    ...(isDamageSampled ? ['The wounds lost to each weapon and the damage wasted are sampled.'] : []),
    '',
  ];
}

export function reminderLines(plans: readonly AttackPlan[]): string[] {
  const lines = plans.flatMap(({ reminders }) => reminders.map(({ name, text }) => `Not applied - ${name}. ${text}`));
  return lines.length === 0 ? [] : ['', ...lines];
}
