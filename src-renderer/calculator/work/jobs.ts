import type { Result } from '#shared/result';
import type { Ability } from '#shared/tabletop/abilities/ability';
import { bestReroll, type RerollAdvice } from '#shared/tabletop/attack/odds/best-reroll';
import { forecastInOrder } from '#shared/tabletop/attack/odds/forecast';
import type { Forecast } from '#shared/tabletop/attack/odds/result';
import type { AttackPlan } from '#shared/tabletop/attack/plan';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import type { Situation } from '#shared/tabletop/attack/situation';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import { situationOfBout, type Bout } from '#shared/tabletop/tactics/bout';
import { distanceCurve, type DistanceCurve } from '#shared/tabletop/tactics/distance-curve';
import { matchupCell, type MatchupCell, type Meeting } from '#shared/tabletop/tactics/matchups';
import type { Fighter } from '#shared/tabletop/tactics/pairing';
import { whatIfs, yieldOf, type WhatIf, type Yield } from '#shared/tabletop/tactics/what-if';

export interface WeaponAdvice {
  weapon: string;
  abilities: readonly Ability[];
  /** Null for a weapon that makes no Hit roll. */
  hits: RerollAdvice | null;
  wounds: RerollAdvice;
}

export interface Report {
  attack: { plans: AttackPlan[]; odds: Forecast };
  whatIfs: { base: Yield; rows: WhatIf[] };
  curve: DistanceCurve | null;
  advice: WeaponAdvice[];
}

/** Each weapon is judged as if it fired alone, so that the figures are its own. */
function adviceFor(situation: Situation): WeaponAdvice[] {
  return situation.volleys.flatMap((volley) => {
    const alone = { ...situation, volleys: [volley], mortalWounds: [] };
    const [group] = planAttack(alone, tenthEdition).groups;
    if (!group) return [];
    const { hits, wounds } = bestReroll(alone, tenthEdition);
    return { weapon: volley.weapon.name, abilities: volley.weapon.abilities, hits: group.hit && hits, wounds };
  });
}

function* report(bouts: Bout[]): Generator<Partial<Report>> {
  const situations = bouts.map(situationOfBout);
  const plans = situations.map((situation) => planAttack(situation, tenthEdition));
  const odds = forecastInOrder(plans);
  yield { attack: { plans, odds } };
  yield { whatIfs: { base: yieldOf(odds), rows: whatIfs(bouts, tenthEdition) } };
  yield { curve: distanceCurve(bouts, tenthEdition) };
  yield { advice: situations.flatMap(adviceFor) };
}

export interface GridQuestion {
  attackers: Fighter[];
  targets: Fighter[];
  meeting: Meeting;
}

export interface Grid {
  /** How many attackers are done. */
  progress: number;
  table: { question: GridQuestion; cells: Result<MatchupCell>[][] };
}

function* grid(question: GridQuestion): Generator<Partial<Grid>> {
  const { attackers, targets, meeting } = question;
  const cells: Result<MatchupCell>[][] = [];
  for (const attacker of attackers) {
    yield { progress: cells.length };
    cells.push(targets.map((target) => matchupCell(attacker, target, meeting, tenthEdition)));
  }
  yield { table: { question, cells } };
}

export interface Questions {
  report: Bout[];
  grid: GridQuestion;
}

export interface Findings {
  report: Report;
  grid: Grid;
}

export type JobName = keyof Questions;

/** Each gives its findings part by part, the most wanted first. */
export const JOBS: { [Name in JobName]: (question: Questions[Name]) => Generator<Partial<Findings[Name]>> } = {
  report,
  grid,
};
