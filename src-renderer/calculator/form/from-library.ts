import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { EDITIONS } from '#shared/tabletop/editions/index';
import type { Board, BoardUnit } from '#shared/tabletop/phases/board';
import { gapBetween } from '#shared/tabletop/phases/distances';
import type { EditionId } from '#shared/tabletop/rules/edition';
import type { Meeting } from '#shared/tabletop/tactics/matchups';
import { asTarget, fightersOf, pairingOf, type AttackKind, type Fighter } from '#shared/tabletop/tactics/pairing';
import { clipped } from '#shared/text';
import { notify, reported } from '../../app/notices';
import { attackerForm, targetForm, weaponForm, withLeader } from './fill-form';
import type { AttackerForm } from './form';
import { roughTarget } from './read-form';
import { readDistance } from './read-text';
import { editForm, useCalculator } from './store';

/** Replaces one attacker. It keeps its distance, and chooses its weapons for the present target. */
export function takeAttacker(place: number, fighter: Fighter, kind: AttackKind): void {
  const { attackers, target, edition } = useCalculator.getState().form;
  const distance = readDistance(attackers[place]?.distance ?? '');
  const states = kind === 'melee' ? (['charged'] as const) : [];
  const approach = { kind, distance: distance.ok ? distance.value : 0, states };
  const attacker = attackerForm(
    pairingOf(fighter, roughTarget(target), approach, EDITIONS[edition]),
    fighter.reminders,
  );
  if (attacker.weapons.length > 0) editForm((form) => (form.attackers[place] = attacker));
  else
    notify({
      tone: 'problem',
      text: `“${clipped(fighter.name)}” has no ${kind === 'melee' ? 'melee' : 'ranged'} weapon`,
    });
}

export function addWeapon(attacker: AttackerForm, weapon: WeaponProfile): void {
  const row = weaponForm(weapon);
  attacker.weapons.push(row);
  for (const effect of weapon.effects ?? [])
    attacker.rules.push({ effect, isOn: effect.switch === null, only: [row.id] });
}

export function takeTarget(fighter: Fighter, role: 'unit' | 'leader'): void {
  const target = reported(asTarget(fighter, false));
  if (!target.ok) return;
  const { target: present, edition } = useCalculator.getState().form;
  const taken = targetForm(target.value, fighter.reminders, edition);
  editForm((form) => (form.target = role === 'unit' ? { ...taken, cover: present.cover } : withLeader(present, taken)));
}

/** Shows what stands behind one cell of the grid. */
export function openMatchup(attacker: Fighter, defender: Fighter, meeting: Meeting, edition?: EditionId): void {
  const target = reported(asTarget(defender, meeting.inCover));
  if (!target.ok) return;
  editForm((form) => {
    form.view = 'matchup';
    form.edition = edition ?? form.edition;
    form.attackers = [
      attackerForm(pairingOf(attacker, target.value, meeting, EDITIONS[form.edition]), attacker.reminders),
    ];
    form.target = targetForm(target.value, defender.reminders, form.edition);
  });
}

/** Two units of a table, at full strength and at the distance between them. */
export function openUnits({ rosters, catalogue, edition }: Board, unit: BoardUnit, target: BoardUnit): void {
  const [attacker, defender] = [unit, target].map(({ side, sheets }) => {
    const roster = rosters[side];
    const fighters = roster ? fightersOf(roster, catalogue.weapons) : [];
    return fighters.find(({ kinds }) => kinds.some(({ sheet }) => sheet.id === sheets[0].id));
  });
  const distance = Math.round(10 * gapBetween(unit, target)) / 10;
  if (attacker && defender)
    openMatchup(attacker, defender, { kind: 'shooting', distance, states: [], inCover: false }, edition.id);
}
