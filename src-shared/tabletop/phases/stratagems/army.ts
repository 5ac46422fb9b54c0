import { stratagemRule } from '../../army/rule-standing';
import type { ArmyStratagem } from '../../army/stratagem';
import { isDefensive } from '../../attack/with-effects';
import { hasKeyword } from '../../rules/keywords';
import { sideToPlay } from '../game';
import { unitsStanding } from '../turns';
import type { Stratagem } from './stratagem';

/** An army's own stratagem can be used at any moment of its phases, and a defensive one is also offered to a target. */
export function armyStratagem(written: ArmyStratagem): Stratagem {
  const { id, name, cost, text, turn, phases, keywords, effect } = written;
  return {
    id: `army:${id}`,
    name,
    cost,
    text: stratagemRule(written).text,
    oncePer: 'phase',
    standingKey: () => 'army',
    ...(!effect && { reminder: text }),
    choices(board, side, trigger) {
      const { game } = board;
      const isTheirTurn = turn === 'either' || (turn === 'own') === (side === sideToPlay(game));
      if (!isTheirTurn || game.attack || !phases.some((phase) => phase === game.phase)) return [];
      const isOffered = (unitId: string): boolean =>
        trigger?.on === 'targeted' && trigger.targetIds.includes(unitId) && effect?.changes.some(isDefensive) === true;
      return unitsStanding(board, side)
        .filter(
          (unit) =>
            (keywords.length === 0 || hasKeyword(unit.keywords, ...keywords)) && (!trigger || isOffered(unit.id)),
        )
        .map((unit) => ({ unit }));
    },
    resolve(flow, { unit }) {
      if (effect)
        flow.emit({
          type: 'boon-granted',
          boon: { unitId: unit.id, effect: { ...effect, name }, until: effect.switch?.until ?? 'phase' },
        });
    },
  };
}
