import { z } from 'zod';
import { sum } from '../lists';
import { ok, refuse, type Refused, type Result } from '../result';
import { MAX_MODELS_IN_UNIT } from '../tabletop/army/roster';
import { MAX_MEAN_ATTACKS, MAX_WOUNDS_IN_UNIT, overLimit, whyTooManyAttacks } from '../tabletop/attack/limits';
import type { AttackPlan } from '../tabletop/attack/plan';
import { planAttack } from '../tabletop/attack/plan-attack';
import { EDITIONS } from '../tabletop/editions/index';
import { clipped } from '../text';
import { matchupSchema, type Matchup } from './matchup-schema';
import { situationOf } from './matchup-situation';
import { warningsOf, type MatchupWarning } from './matchup-warnings';

export type { Matchup, MatchupInput } from './matchup-schema';
export { situationOf, type MatchupWarning };

export interface ReadMatchup {
  matchup: Matchup;
  /** One for each attacking unit, in order. */
  plans: AttackPlan[];
  warnings: MatchupWarning[];
}

function valueAt(value: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | null | undefined)?.[key], value);
}

function refusalOf(issues: readonly z.core.$ZodIssue[], input: unknown): Refused {
  // The ruleset decides which fields exist, and a misspelt field explains a missing one.
  const issue =
    issues.find(({ path }) => path[0] === 'ruleset') ??
    issues.find(({ code }) => code === 'unrecognized_keys') ??
    issues[0];
  if (!issue) return refuse('invalid', 'Not valid');
  if (issue.code === 'unrecognized_keys') {
    return refuse('invalid', issue.message, z.core.toDotPath([...issue.path, clipped(issue.keys[0] ?? '')]));
  }
  const found = valueAt(input, issue.path);
  const field = z.core.toDotPath(issue.path) || undefined;
  if (found === undefined) return refuse('invalid', `It is missing. ${issue.message}`, field);
  if (issue.code === 'custom' || issue.path[0] === 'ruleset' || (typeof found === 'object' && found !== null)) {
    return refuse('invalid', issue.message, field);
  }
  const shown = typeof found === 'string' ? `the text “${clipped(found)}”` : String(found);
  return refuse('invalid', `${issue.message}, not ${shown}`, field);
}

function checkTarget({ target }: Matchup): Refused | null {
  if (target.woundsAlreadyLost >= target.wounds) {
    const message = `A model with ${target.wounds} wounds that has lost ${target.woundsAlreadyLost} is dead already`;
    return refuse('invalid', message, 'target.woundsAlreadyLost');
  }
  const wounds = target.models * target.wounds + sum(target.leaders, (leader) => leader.wounds);
  return (
    overLimit(
      'models, leaders included,',
      target.models + target.leaders.length,
      MAX_MODELS_IN_UNIT,
      'target.models',
    ) ?? overLimit('wounds in the unit', wounds, MAX_WOUNDS_IN_UNIT, 'target.wounds')
  );
}

/** Checks a matchup against its shape and its limits, and plans its attacks. No odds are worked out here. */
export function readMatchup(input: unknown): Result<ReadMatchup> {
  const parsed = matchupSchema.safeParse(input);
  if (!parsed.success) return refusalOf(parsed.error.issues, input);
  const matchup = parsed.data;
  const units = [matchup, ...matchup.moreUnits];
  const entries = sum(units, (unit) => unit.attacks.length + unit.mortalWounds.length);
  if (entries === 0) return refuse('invalid', 'A matchup needs at least one attack', 'attacks');
  const refusal = overLimit('entries', entries, MAX_MEAN_ATTACKS, 'attacks') ?? checkTarget(matchup);
  if (refusal) return refusal;

  const edition = EDITIONS[matchup.ruleset];
  const plans = units.map((unit) => planAttack(situationOf(matchup, unit), edition));
  const warnings = warningsOf(matchup, edition);
  return whyTooManyAttacks(plans) ?? ok({ matchup, plans, warnings });
}
