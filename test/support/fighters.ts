import { unwrap } from '#shared/result';
import { effect } from '#shared/starter/sheet-parts';
import { roundBase } from '#shared/tabletop/army/base';
import { PLAIN_ROSTER, PLAIN_UNIT } from '#shared/tabletop/army/roster';
import { weaponFromText } from '#shared/tabletop/army/weapon-text';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import { asTarget, fightersOf, pairingOf } from '#shared/tabletop/tactics/pairing';

/** Against `aUnit`, each hits on 4+ and wounds on 4+ unless it says otherwise. */
const WEAPONS = Object.entries({
  rifle: { abilities: 'Rapid Fire 1, Heavy' },
  melta: { range: '12', damage: '2', abilities: 'Melta 2' },
  pistol: { range: '12', abilities: 'Pistol' },
  knife: { range: 'Melee' },
  sword: { range: 'Melee', attacks: '4', abilities: 'Lance' },
  tail: { range: 'Melee', attacks: '2', abilities: 'Extra Attacks' },
}).map(([name, fields]) => unwrap(weaponFromText(name, { name, skill: '4+', ...fields })));

/** One model with no save and wounds to spare. */
export function aUnit({ id = 'unit', count = 1, wounds = 100, weapons = [], ...changes } = {}) {
  const stats = {
    move: 6,
    toughness: 4,
    save: 7,
    wounds,
    leadership: 7,
    control: 1,
    invulnerable: null,
    feelNoPain: null,
  };
  const carried = weapons.map((weapon) => ({ count: 1, profiles: [weapon] }));
  const models = [{ id: 'model', name: id, count, stats, base: roundBase(32), weapons: carried }];
  return { ...PLAIN_UNIT, id, name: id, models, ...changes };
}

export function anEffect(changes, more = {}) {
  return effect('Rule', changes, more);
}

/** The first unit, with any of the others that lead it. */
export function aFighter(...units) {
  return fightersOf({ ...PLAIN_ROSTER, id: 'roster', name: 'Roster', units }, WEAPONS)[0];
}

export function aPairing(attacker, defender = aFighter(aUnit()), approach = {}) {
  const whole = { kind: 'shooting', distance: 12, states: [], ...approach };
  return pairingOf(attacker, unwrap(asTarget(defender, false)), whole, tenthEdition);
}
