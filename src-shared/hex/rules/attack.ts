import type { Dice } from '../../dice/generator';
import { ok, refuse, type Result } from '../../result';
import { breakdownLine } from '../damage/breakdown';
import { damageOf, type Luck } from '../damage/formula';
import type { Settings } from '../library/settings';
import type { Status } from '../library/weapon';
import { profileOf, type HexContent } from './content';
import type { HexEvent, HexEventOf } from './events';
import { planShot } from './shot';
import { findActor, type ActorState, type HexState } from './state';
import { fell, withVictory } from './turn';

type Roll = (what: string, sides: number, about: string) => number;

/** An actor attacks once a round, and the purpose leaves out the target, so undoing to try another gains nothing. */
function rollerFor(dice: Dice, round: number, actor: number): Roll {
  return (what, sides, about) => {
    const [face] = dice(`round ${round}:actor ${actor}:${what}`, 1, sides, about);
    if (face === undefined) throw new Error('The dice gave no face');
    return face;
  };
}

function rollLuck(roll: Roll, { varianceMin, varianceMax, criticalChance }: Settings): Luck {
  return {
    random:
      varianceMin + roll('variance', varianceMax - varianceMin + 1, `Damage roll, where 1 is ${varianceMin}%`) - 1,
    critical: roll('critical', 100, `Critical roll, ${criticalChance} or less`) <= criticalChance,
  };
}

/** HEX-16: the same status refreshes, and a shorter one does not cut a longer one short. */
function refreshed(target: ActorState, { kind, turns }: Status): Status {
  return { kind, turns: Math.max(turns, target.statuses.find((status) => status.kind === kind)?.turns ?? 0) };
}

export function decideAttack(
  state: HexState,
  content: HexContent,
  attacker: ActorState,
  targetId: number,
  dice: Dice,
): Result<HexEvent[]> {
  const { name } = profileOf(content, attacker.id);
  const target = findActor(state, targetId);
  if (!target) return refuse('no-target', 'That target is not on the board');
  const targetName = profileOf(content, target.id).name;
  if (target.side === attacker.side) return refuse('friendly-target', `${targetName} is not an enemy`);
  if (attacker.ammo === 0) return refuse('no-ammo', `${name} is out of ammunition and must reload`);
  const plan = planShot(content, attacker, target, attacker.at);
  if (!plan.ok) return plan;

  const { weapon, shot, toHit } = plan.value;
  const roll = rollerFor(dice, state.round, attacker.id);
  const attacked: HexEventOf<'attacked'> = {
    type: 'attacked',
    actor: attacker.id,
    name,
    target: target.id,
    targetName,
    weaponName: weapon.name,
    distance: shot.distance,
    chance: toHit.chance,
    roll: roll('hit', 100, `${weapon.name}: Hit roll, ${toHit.chance} or less`),
    ammoLeft: attacker.ammo === null ? null : attacker.ammo - 1,
    hit: null,
  };
  if (attacked.roll > attacked.chance) return ok([attacked]);

  const luck = rollLuck(roll, content.settings);
  const damage = damageOf(shot, luck, content.settings);
  const healthLeft = Math.max(0, target.health - damage.final);
  const hit = { damage: damage.final, critical: luck.critical, breakdown: breakdownLine(damage), healthLeft };
  const events: HexEvent[] = [{ ...attacked, hit }];
  if (healthLeft === 0) events.push(fell(content, target));
  else if (weapon.inflicts) {
    events.push({ type: 'afflicted', actor: target.id, name: targetName, status: refreshed(target, weapon.inflicts) });
  }
  return ok(withVictory(state, content, events));
}
