import { SIDE_NAMES } from '#shared/session/sides';
import type { RulesCommand } from '#shared/tabletop/phases/commands';
import { whyCannotStrike } from '#shared/tabletop/phases/fight';
import { whyBadShots, whyCannotShoot } from '#shared/tabletop/phases/shooting';
import { whyNotNow } from '#shared/tabletop/phases/waiting';
import type { Action } from '../app/actions';
import { openInCalculator, openUnitsInCalculator } from '../calculator/open';
import type { Scene } from './scene';
import { isOurs } from './seating';
import { attack } from './table-commands';
import { ordersFor } from './table-ui';

/** The shot, charge or strike that the panel shows. */
function attackCommand({ breakdown, melee, charge, ui }: Scene): RulesCommand | null {
  const shown = breakdown ?? melee;
  if (!shown) return null;
  const unitId = shown.unit.id;
  if (charge) return { type: 'charge', unitId, targetIds: charge.targets.map(({ id }) => id) };
  return { type: melee ? 'strike' : 'shoot', unitId, targetId: shown.target.id, orders: ordersFor(ui, unitId) };
}

export function whyNoAttack(scene: Scene): string | null {
  const { stored, held, breakdown, splitShots, melee, charge } = scene;
  const [command, shown] = [attackCommand(scene), breakdown ?? melee];
  if (!command || !shown) return 'Nothing to fire at';
  const { unit, target } = shown;
  if (!isOurs(unit.side)) return `${SIDE_NAMES[unit.side]} commands this unit`;
  if (stored.game.attack) return 'The defender is choosing';
  if (melee && !stored.game.mission) return 'Odds only: fights are played in a game';
  const byRules = breakdown
    ? (whyBadShots(stored, unit, [breakdown, ...splitShots]) ?? whyCannotShoot(stored, unit))
    : charge
      ? charge.refused
      : (whyNotNow(stored, command) ?? whyCannotStrike(stored, unit, [target.id]));
  return (byRules ?? whyNotNow(stored, command))?.refusal.message ?? (held ? 'Put the models down first' : null);
}

export function attackAction(scene: Scene): Action {
  return {
    id: 'fire',
    name: scene.charge ? 'Charge' : scene.melee ? 'Strike' : 'Fire',
    keys: ['f'],
    once: true,
    disabled: whyNoAttack(scene) !== null,
    run() {
      const command = attackCommand(scene);
      return command && attack(command);
    },
  };
}

export function calculateAction({ board, breakdown, melee }: Scene): Action {
  const shown = breakdown ?? melee;
  return {
    id: 'calculate',
    name: 'Open this shot in the calculator',
    keys: ['c'],
    disabled: !shown,
    run: () =>
      breakdown?.situation.volleys.length === 0
        ? openUnitsInCalculator(board, breakdown.unit, breakdown.target)
        : shown && openInCalculator(shown.situation, board.edition.id),
  };
}
