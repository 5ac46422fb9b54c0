import type { Result } from '#shared/result';
import type { Ability } from '#shared/tabletop/abilities/ability';
import { bestLethal, type LethalAdvice } from '#shared/tabletop/attack/odds/best-lethal';
import { bestReroll, type RerollAdvice } from '#shared/tabletop/attack/odds/best-reroll';
import { forecastInOrder } from '#shared/tabletop/attack/odds/forecast';
import type { Forecast } from '#shared/tabletop/attack/odds/result';
import type { AttackPlan } from '#shared/tabletop/attack/plan';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import type { Situation } from '#shared/tabletop/attack/situation';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { EDITION_IDS, type Edition, type EditionId } from '#shared/tabletop/rules/edition';
import { planBout, situationOfBout, type Bout } from '#shared/tabletop/tactics/bout';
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
  /** Null where there is no choice to make. */
  lethal: LethalAdvice | null;
}

export interface Report {
  attack: { plans: AttackPlan[]; odds: Forecast };
  whatIfs: { base: Yield; rows: WhatIf[] };
  curve: DistanceCurve | null;
  advice: WeaponAdvice[];
}

/** Each weapon is judged as if it fired alone, so that the figures are its own. */
function adviceFor(situation: Situation, edition: Edition): WeaponAdvice[] {
  return situation.volleys.flatMap((volley) => {
    const alone = { ...situation, volleys: [volley], mortalWounds: [] };
    const [group] = planAttack(alone, edition).groups;
    if (!group) return [];
    const { hits, wounds } = bestReroll(alone, edition);
    const { name, abilities } = volley.weapon;
    return { weapon: name, abilities, hits: group.hit && hits, wounds, lethal: bestLethal(alone, edition, 0) };
  });
}

function* report({ bouts, ...question }: Questions['report']): Generator<Partial<Report>> {
  const edition = EDITIONS[question.edition];
  const situations = bouts.map(situationOfBout);
  const plans = situations.map((situation) => planAttack(situation, edition));
  const odds = forecastInOrder(plans);
  yield { attack: { plans, odds } };
  yield { whatIfs: { base: yieldOf(odds), rows: whatIfs(bouts, edition) } };
  yield { curve: distanceCurve(bouts, edition) };
  yield { advice: situations.flatMap((situation) => adviceFor(situation, edition)) };
}

export interface Comparison {
  editions: (Report['attack'] & { edition: EditionId })[];
}

function* comparison(bouts: Bout[]): Generator<Partial<Comparison>> {
  const editions = EDITION_IDS.map((edition) => {
    const plans = bouts.map((bout) => planBout(bout, EDITIONS[edition]));
    return { edition, plans, odds: forecastInOrder(plans) };
  });
  yield { editions };
}

export interface GridQuestion {
  attackers: Fighter[];
  targets: Fighter[];
  meeting: Meeting;
  edition: EditionId;
}

export interface Grid {
  /** How many attackers are done. */
  progress: number;
  table: { question: GridQuestion; cells: Result<MatchupCell>[][] };
}

function* grid(question: GridQuestion): Generator<Partial<Grid>> {
  const { attackers, targets, meeting } = question;
  const edition = EDITIONS[question.edition];
  const cells: Result<MatchupCell>[][] = [];
  for (const attacker of attackers) {
    yield { progress: cells.length };
    cells.push(targets.map((target) => matchupCell(attacker, target, meeting, edition)));
  }
  yield { table: { question, cells } };
}

export interface Questions {
  report: { bouts: Bout[]; edition: EditionId };
  comparison: Bout[];
  grid: GridQuestion;
}

export interface Findings {
  report: Report;
  comparison: Comparison;
  grid: Grid;
}

export type JobName = keyof Questions;

/** Each gives its findings part by part, the most wanted first. */
export const JOBS: { [Name in JobName]: (question: Questions[Name]) => Generator<Partial<Findings[Name]>> } = {
  report,
  comparison,
  grid,
};
