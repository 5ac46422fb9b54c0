import { MAX_NAME_LENGTH } from '../../fields';
import { unique } from '../../lists';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { detachmentPointsSchema, pointsSchema, type Roster } from '../../tabletop/army/roster';
import type { EditionId } from '../../tabletop/rules/edition';
import { clipped } from '../../text';
import { coreNamed } from '../rule-text/core';
import type { Warn } from './figures';
import { isUnit } from './models';
import { fitted, rulesOn } from './rules';
import { costIn, flatten, pointsIn, type Force, type RosterTree, type Selection } from './tree';

/** What was picked under a configuration row, or the row's own ending in "Detachment: Salt Host". */
function picksUnder(settings: readonly Selection[], row: RegExp): string[] {
  return settings
    .filter(({ name }) => row.test(name))
    .flatMap(({ name, selections }) =>
      selections.length > 0 ? selections.map((pick) => pick.name) : name.split(': ').slice(1),
    );
}

function limitOf(tree: RosterTree, settings: readonly Selection[]): number | null {
  const bySize = picksUnder(settings, /^battle size/i).map((name) =>
    /(\d[\d,]{2,5}) ?(?:points?|pts)/i.exec(name)?.[1]?.replace(',', ''),
  );
  // BattleScribe writes -1 for no limit.
  return (
    [pointsIn(tree.costLimits), ...bySize]
      .map(Number)
      .find((limit) => limit > 0 && pointsSchema.safeParse(limit).success) ?? null
  );
}

const DETACHMENT_POINTS = /^(?:detachment points?|dp)$/i;

function settingsOf(forces: readonly Force[]): Selection[] {
  return forces.flatMap((force) => force.selections.filter((selection) => !isUnit(selection)));
}

function detachmentPointsOf(tree: RosterTree, settings: readonly Selection[]): number | undefined {
  const costs = settings.flatMap(flatten).flatMap((selection) => selection.costs);
  return detachmentPointsSchema.safeParse(costIn(costs, DETACHMENT_POINTS) || costIn(tree.costs, DETACHMENT_POINTS))
    .data;
}

/** For a file that names no edition: what only an 11th-edition army has. */
export function looksEleventh(tree: RosterTree, forces: readonly Force[]): boolean {
  const settings = settingsOf(forces);
  return (
    detachmentPointsOf(tree, settings) !== undefined || settings.some(({ name }) => /^force disposition/i.test(name))
  );
}

/** The detachment, the points limit, and the rules of the army and its detachment as reminders. */
export function armyRulesOf(
  tree: RosterTree,
  forces: readonly Force[],
  edition: EditionId,
  warn: Warn,
): Pick<Roster, 'detachment' | 'detachmentPoints' | 'pointsLimit' | 'reminders'> {
  const settings = settingsOf(forces);
  const detachmentPoints = detachmentPointsOf(tree, settings);
  const rules = [
    ...forces
      .flatMap((force) => force.rules)
      .map(({ name, description }) => ({ name: name || 'Unnamed', text: clipped(description, MAX_RULE_LENGTH) })),
    ...settings.flatMap(flatten).flatMap(rulesOn),
  ];
  return {
    detachment: clipped(unique(picksUnder(settings, /^detachment/i)).join(', '), MAX_NAME_LENGTH),
    ...(detachmentPoints && { detachmentPoints }),
    pointsLimit: limitOf(tree, settings),
    reminders: fitted(
      rules.filter(({ name }) => !coreNamed(name, edition)),
      warn,
    ),
  };
}
