import { sum } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { MAX_WOUNDS_IN_UNIT, overLimit, whyTooManyAttacks } from '../attack/limits';
import { exactOdds } from '../attack/odds/odds';
import type { Edition } from '../rules/edition';
import { planBout } from './bout';
import { asTarget, NO_STAT_LINE, pairingOf, type Approach, type Fighter } from './pairing';
import { yieldOf, type Yield } from './what-if';

export interface Meeting extends Approach {
  inCover: boolean;
}

export interface MatchupCell extends Yield {
  /** The target's points, by the share of its wounds lost, for each point of the attacker. Null without points. */
  pointsRatio: number | null;
}

/** One whole unit against another, or why there is no figure. */
export function matchupCell(
  attacker: Fighter,
  defender: Fighter,
  meeting: Meeting,
  edition: Edition,
): Result<MatchupCell> {
  const target = asTarget(defender, meeting.inCover);
  if (!target.ok || attacker.kinds.length === 0) return NO_STAT_LINE;
  const plan = planBout(pairingOf(attacker, target.value, meeting, edition).bout, edition);
  if (plan.groups.length === 0) {
    return refuse('no-attack', meeting.kind === 'melee' ? 'No melee weapon' : 'No gun in range');
  }
  const wounds = sum(target.value.models, (model) => model.wounds);
  const refusal = overLimit('wounds in the unit', wounds, MAX_WOUNDS_IN_UNIT, 'target') ?? whyTooManyAttacks([plan]);
  if (refusal) return refusal;
  const result = yieldOf(exactOdds([plan]));
  const pointsRatio =
    attacker.points && defender.points ? (defender.points * result.meanWoundsLost) / wounds / attacker.points : null;
  return ok({ ...result, pointsRatio });
}
