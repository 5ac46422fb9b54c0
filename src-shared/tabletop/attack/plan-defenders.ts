import { unique } from '../../lists';
import type { Edition } from '../rules/edition';
import { IMPOSSIBLE, type DefenderGroup } from './plan';
import type { Defender, Target } from './situation';

export type Alike = [Defender, ...Defender[]];

function sharesGroup(first: Defender, next: Defender): boolean {
  return next.wounds === first.wounds && next.save === first.save && next.invulnerable === first.invulnerable;
}

function canFollow(first: Defender, next: Defender): boolean {
  return (
    next.woundsLost === 0 &&
    next.name === first.name &&
    sharesGroup(first, next) &&
    next.feelNoPain === first.feelNoPain &&
    next.feelNoPainMortal === first.feelNoPainMortal &&
    next.inCover === first.inCover &&
    next.isLeader === first.isLeader &&
    next.isCharacter === first.isCharacter &&
    next.isRetinue === first.isRetinue &&
    next.toughness === first.toughness
  );
}

/** The models in their order of allocation, with neighbours that are alike joined. */
export function runsOfAlike({ models }: Target, edition: Edition): Alike[] {
  const runs: Alike[] = [];
  for (const model of edition.attack.allocationOrder(models)) {
    const run = runs.at(-1);
    if (run && canFollow(run[0], model)) run.push(model);
    else runs.push([model]);
  }
  return runs;
}

export function planDefenders(runs: readonly Alike[], target: Target, { attack }: Edition): DefenderGroup[] {
  return runs.map((models) => {
    const [first] = models;
    const { name, wounds, woundsLost, save, inCover } = first;
    const feelNoPain = first.feelNoPain ?? IMPOSSIBLE;
    const group: DefenderGroup = {
      name,
      modelIds: models.map((model) => model.id),
      wounds,
      woundsLost,
      save,
      inCover,
      isLeader: attack.isSheltered(first),
      feelNoPain,
      feelNoPainMortal: Math.min(feelNoPain, first.feelNoPainMortal ?? IMPOSSIBLE),
    };
    if (!attack.inPools) return group;
    group.pooled = {
      group: runs.findIndex(([other]) => !attack.isSheltered(other) && sharesGroup(first, other)),
      toughness: first.toughness ?? target.toughness,
      isBodyguard: !first.isLeader && !first.isRetinue,
    };
    return group;
  });
}

/** 11-ATK-7: the highest among the Bodyguard models left, or with none left among the others. */
export function toughnessOf(living: readonly DefenderGroup[]): number {
  const bodyguard = living.filter(({ pooled }) => pooled?.isBodyguard);
  return Math.max(...(bodyguard.length > 0 ? bodyguard : living).map(({ pooled }) => pooled?.toughness ?? 0));
}

/** Each Toughness that a pool may find, other than the one that the unit starts with. */
export function laterToughnesses(defenders: readonly DefenderGroup[], first: number): number[] {
  return unique(defenders.map(({ pooled }) => pooled?.toughness ?? first)).filter((toughness) => toughness !== first);
}
