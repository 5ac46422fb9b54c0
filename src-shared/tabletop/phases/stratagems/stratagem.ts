import type { Refused } from '../../../result';
import type { Effect, EffectChange } from '../../army/effect';
import type { Trigger, Use } from '../agenda';
import type { Board, BoardUnit } from '../board';
import type { Flow } from '../flow';
import type { Orders } from '../orders';
import type { Side } from '../pieces';

/** On which of the player's units, and against whom. */
export interface Choice {
  unit: BoardUnit;
  target?: BoardUnit;
}

export interface Stratagem {
  id: string;
  name: string;
  cost: number;
  /** In our own words, for the offer and the list. */
  text: string;
  /** STRAT-1: how often one player may use it. */
  oncePer: 'phase' | 'turn' | 'battle';
  /** The ids of other ways to use the same stratagem, which spend this one too. */
  sameAs?: readonly string[];
  /** Its standing answer, if that is not kept under its id. */
  standingKey?(trigger: Trigger): string;
  /** Every use that its own wording allows: in answer to a trigger, or with none at a moment of the player's choosing. */
  choices(board: Board, side: Side, trigger: Trigger | null): Choice[];
  /** Whether the player has said that a use which does so little is not worth an offer. */
  isBeneathNotice?(board: Board, choice: Choice, trigger: Trigger): boolean;
  /** Beyond `choices`, for one that takes orders. */
  whyNot?(board: Board, choice: Choice, trigger: Trigger | null, orders: Orders): Refused | null;
  /** Its cost has been paid, and the offer taken off the agenda. */
  resolve(flow: Flow, choice: Choice, trigger: Trigger | null, orders: Orders): void;
  /** What the players must apply themselves. */
  reminder?: string;
}

export function useOf({ id }: Stratagem, { unit, target }: Choice): Use {
  return { id, unitId: unit.id, ...(target && { targetId: target.id }) };
}

/** Puts changes on a unit, or on one of its models, for the rest of the phase. */
export function grant(
  flow: Flow,
  { id, name }: Pick<Stratagem, 'id' | 'name'>,
  unitId: string,
  changes: EffectChange[],
  modelId?: string,
): void {
  const effect: Effect = {
    id,
    name,
    text: '',
    when: [],
    who: { type: 'bearer' },
    attacks: 'all',
    changes,
    switch: null,
  };
  flow.emit({ type: 'boon-granted', boon: { unitId, effect, until: 'phase', ...(modelId && { modelId }) } });
}
