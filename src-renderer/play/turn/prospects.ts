import { groupBy } from '#shared/lists';
import { keptFor } from '#shared/once-each';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import { chanceOfTotal } from '#shared/tabletop/phases/charge';
import { sideToPlay } from '#shared/tabletop/phases/game';
import { timelyRules, unitsToAct } from '#shared/tabletop/phases/pending';
import { chargeNeeded } from '#shared/tabletop/phases/solver/propose';
import { freeUsesOf } from '#shared/tabletop/phases/stratagems/offers';
import { prospectsOf } from '#shared/tabletop/tactics/breakdown';
import { percent } from '#shared/text';

/** Reserves come last, since their arrival ends the other units' moves. */
export const stillToAct = keptFor((board: Board) =>
  unitsToAct(board).toSorted((a, b) => Number(a.models.length === 0) - Number(b.models.length === 0)),
);

/** A rule that several units have is one reminder. */
export const remindersOn = keptFor((board: Board) =>
  groupBy(board.game.mission ? timelyRules(board) : [], ({ name, text }) => name + text).map((copies) => {
    const [{ name, text }] = copies;
    const owners = [...new Set(copies.flatMap(({ unit }) => unit?.title ?? []))];
    return owners.length > 1
      ? { name: `${owners.length} units: ${name}`, text: `${text} (${owners.join(', ')})` }
      : { name: [...owners, name].join(': '), text };
  }),
);

export const grenadesOn = keptFor((board: Board) =>
  board.game.phase === 'shooting' ? freeUsesOf(board, sideToPlay(board.game)).filter(({ id }) => id === 'grenade') : [],
);

export const targetsInRange = keptFor((board: Board, unitId: string) => {
  const unit = unitById(board, unitId);
  return unit ? prospectsOf(board, unit).flatMap(({ target, reach }) => (reach === 'in-range' ? target : [])) : [];
});

export const rollToCharge = keptFor((board: Board, unitId: string, ...targetIds: string[]) => {
  const unit = unitById(board, unitId);
  return unit ? chargeNeeded(board, unit, targetIds) : null;
});

export function chargeText(needed: number | null): string {
  return needed === null ? 'no roll is enough' : `needs ${needed}+ · ${percent(chanceOfTotal(needed))}`;
}
