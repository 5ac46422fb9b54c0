import type { Vec } from '../../geometry/vector';
import { best } from '../../lists';
import type { Refused } from '../../result';
import type { Board, BoardUnit } from '../phases/board';
import { whyNotSetUpHere } from '../phases/moving/set-up';
import { stanceAt } from '../phases/solver/vicinity';
import { inMovementOf, withModels, withoutUnit } from './suppose';

export type WhyNotLand = (at: Vec) => Refused | null;

/** ABL-DEEP-STRIKE: why the smallest model of a unit could not land with its centre at a point, had it the ability. */
export function deepStrikeOf(real: Board, realUnit: BoardUnit): WhyNotLand {
  const board = withoutUnit(inMovementOf(real, realUnit.side), realUnit);
  const model = best(withModels(real, realUnit).unit.models, ({ outline }) => -outline.reach);
  if (!model) throw new Error(`${realUnit.name} has no models left`);
  const members = [{ ...model, sheet: { ...model.sheet, core: { ...model.sheet.core, deepStrike: true as const } } }];
  const unit = { ...realUnit, models: [], members };
  return (at) => whyNotSetUpHere(board, unit, { kind: 'reserves' }, stanceAt(model, model.outline, at));
}
