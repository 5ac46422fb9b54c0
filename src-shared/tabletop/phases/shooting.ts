import type { Dice } from '../../dice/generator';
import { best } from '../../lists';
import { ok, refuse, type Refused, type Result } from '../../result';
import { inches, inchesBeyond } from '../../text';
import { runAttack, type Standing } from '../attack/roll';
import { apply } from './apply';
import { diceNameOf, unitOnTable, type Board, type BoardUnit } from './board';
import type { CommandOf } from './commands';
import type { GameEvent } from './events';
import { sideOf } from './game';
import { lineUpShot, type Shot, type WeaponLine } from './shot';
import { LONE_OPERATIVE_RANGE } from './targeting';
import { whyNotTheirPhase } from './turns';

export function whyCannotShoot(board: Board, unit: BoardUnit): Refused | null {
  if (board.game.mode === 'sandbox') return null;
  const refused = whyNotTheirPhase(board, unit, 'shooting');
  return refused ?? (unit.status.hasShot ? refuse('already-shot', `${unit.name} has already shot this turn`) : null);
}

export function whyIdle({ idle, weapon, distance }: WeaponLine): string {
  switch (idle) {
    case 'advanced':
      return 'Not after an Advance, without Assault';
    case 'engaged':
      return 'Not while the unit is in Engagement Range';
    case 'target-engaged':
      return 'The target is locked in combat';
    case 'out-of-range':
      return `${inchesBeyond(distance, weapon.range)} is beyond its ${inches(weapon.range, 2)} range`;
    case 'lone':
      return `A Lone Operative can only be shot from within ${inches(LONE_OPERATIVE_RANGE)}`;
    case 'unseen':
      return 'No line of sight to a model in range';
    case 'held':
      return 'Held back';
    default:
      return 'Its models fire something else instead';
  }
}

/** SHOOT-1: a unit cannot be picked to shoot without a legal target. */
export function whyNothingFires(unit: BoardUnit, { plan, lines }: Shot): Refused | null {
  if (plan.groups.length > 0) return null;
  const nearestToFiring = best(lines, ({ idle, weapon }) => (idle === 'held' ? Infinity : weapon.range));
  if (!nearestToFiring) return refuse('no-weapons', `${unit.name} has no ranged weapons`);
  return refuse('nothing-fires', `${nearestToFiring.weapon.name}: ${whyIdle(nearestToFiring)}`);
}

/** In a game the dice belong to the unit's turn, so taking a shot back to try another target changes no face. */
function diceForAttack(board: Board, unitId: string, dice: Dice): Dice {
  const { game } = board;
  const occasion =
    game.mode === 'sandbox' ? `shot ${game.attacksMade}` : `turn ${game.turn} shooting ${diceNameOf(board, unitId)}`;
  return (purpose, count, sides) => dice(`${occasion} ${purpose}`, count, sides);
}

function rollUntilDecision(board: Board, dice: Dice, standing: Standing): GameEvent[] {
  const { attack } = board.game;
  if (!attack) return [];
  const { steps, answers, choices } = runAttack(attack, diceForAttack(board, attack.unitId, dice), standing);
  return [
    { type: 'attack-rolled', steps },
    choices ? { type: 'attack-paused', answers, choices } : { type: 'attack-ended' },
  ];
}

export function decideShoot(
  board: Board,
  { unitId, targetId, orders }: CommandOf<'shoot'>,
  dice: Dice,
): Result<GameEvent[]> {
  const unit = unitOnTable(board, unitId);
  if (!unit.ok) return unit;
  const target = unitOnTable(board, targetId);
  if (!target.ok) return target;
  if (unit.value.side === target.value.side) return refuse('friendly', `${target.value.name} is on the same side`);
  const shot = lineUpShot(board, unit.value, target.value, orders);
  const refused = whyCannotShoot(board, unit.value) ?? whyNothingFires(unit.value, shot);
  if (refused) return refused;

  const declared: GameEvent = { type: 'attack-declared', unitId, targetId, plan: shot.plan };
  const asksDefender = board.game.choosesCasualties[sideOf(targetId)];
  return ok([declared, ...rollUntilDecision({ ...board, game: apply(board.game, declared) }, dice, { asksDefender })]);
}

export function decideAllocate(board: Board, { modelId }: CommandOf<'allocate'>, dice: Dice): Result<GameEvent[]> {
  const { game } = board;
  if (!game.attack) return refuse('no-attack', 'No attack is waiting to be allocated');
  const choice = modelId === null ? 0 : game.attack.choices.indexOf(modelId);
  if (choice < 0) return refuse('not-eligible', 'That model cannot take this attack: pick a marked one');
  return ok(rollUntilDecision(board, dice, { asksDefender: modelId !== null, choice }));
}
