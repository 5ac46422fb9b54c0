import { sum } from '../lists';
import { kindFrom, refreshedUnit, type Datasheet } from '../tabletop/army/datasheet';
import { PLAIN_ROSTER, PLAIN_UNIT, type Roster, type Unit } from '../tabletop/army/roster';
import { EMBER, EMBER_ENHANCEMENTS, EMBER_RULE, EMBER_STRATAGEMS } from './ember';
import { RUSTBORN, RUSTBORN_ENHANCEMENTS, RUSTBORN_RULE, RUSTBORN_STRATAGEMS } from './rustborn';
import { carried, slug, type Wargear } from './sheet-parts';
import { starterWeaponId } from './weapon-id';

interface Choices extends Partial<Pick<Unit, 'attachedTo' | 'aboard' | 'enhancement' | 'isWarlord'>> {
  isFullSize?: boolean;
  /** What a kind of model carries in place of its usual wargear, by the kind's id. */
  wargear?: Record<string, Wargear>;
}

function unit(sheet: Datasheet, { isFullSize = false, wargear = {}, ...choices }: Choices = {}): Unit {
  const models = sheet.models.map((kind) => {
    const chosen = wargear[kind.id];
    return { ...kindFrom(kind, isFullSize ? kind.max : kind.min), weapons: chosen ? carried(chosen) : kind.weapons };
  });
  return refreshedUnit({ ...PLAIN_UNIT, ...choices, id: slug(sheet.name), name: sheet.name, models }, sheet);
}

/** The second unit of a datasheet has the id `name-2`, and so on. */
function army(name: string, chosen: Unit[], more: Partial<Roster>): Roster {
  const units = chosen.map((each, index) => {
    const earlier = chosen.slice(0, index).filter(({ id }) => id === each.id).length;
    return earlier === 0 ? each : { ...each, id: `${each.id}-${earlier + 1}` };
  });
  const points = sum(units, (each) => each.points ?? 0);
  return { ...PLAIN_ROSTER, ...more, id: `starter-${slug(name)}`, name, points, units };
}

function ember(name: string, pointsLimit: number, units: Unit[]): Roster {
  return army(name, units, {
    faction: 'Ember',
    detachment: 'Furnace Spearhead',
    effects: [EMBER_RULE],
    stratagems: EMBER_STRATAGEMS,
    pointsLimit,
  });
}

function rustborn(name: string, pointsLimit: number, units: Unit[]): Roster {
  return army(name, units, {
    faction: 'Rustborn',
    detachment: 'Scrap Tide',
    effects: [RUSTBORN_RULE],
    stratagems: RUSTBORN_STRATAGEMS,
    pointsLimit,
  });
}

const LAST_RESORTS = ['rifle-butt', 'armoured-hull'].map(starterWeaponId);

/** Without the blunt weapons that are only there so that every model can fight. */
function plainUnit(sheet: Datasheet): Unit {
  const whole = unit(sheet);
  const models = whole.models.map((kind) => ({
    ...kind,
    weapons: kind.weapons.filter(({ profiles }) => !profiles.some((id) => LAST_RESORTS.includes(id))),
  }));
  return { ...whole, models };
}

// The two armies of the first table have no leaders and no effects, so a new player meets one rule at a time.
export const EMBER_VANGUARD = army(
  'Ember Vanguard',
  [EMBER.lancers, EMBER.wardens, EMBER.riders, EMBER.strider].map(plainUnit),
  { faction: 'Ember' },
);

export const RUSTBORN_HOST = army(
  'Rustborn Host',
  [RUSTBORN.crawler, RUSTBORN.mob, RUSTBORN.revenants, RUSTBORN.gunners].map(plainUnit),
  { faction: 'Rustborn' },
);

const { mantle, lens } = EMBER_ENHANCEMENTS;
const { crown, lodestone } = RUSTBORN_ENHANCEMENTS;
const TANK_HUNTER: Record<string, Wargear> = { 'siege-crawler': ['girder-gun', 'rivet-cannon', 'armoured-hull'] };

/** Each faction at 500, 1,000 and 2,000 points. */
export const MUSTERED_ARMIES: Roster[] = [
  ember('Ember Patrol', 500, [
    unit(EMBER.marshal, { isWarlord: true, attachedTo: 'ember-lancers', enhancement: mantle }),
    unit(EMBER.lancers),
    unit(EMBER.wardens),
    unit(EMBER.riders),
    unit(EMBER.stalkers),
  ]),
  ember('Ember Company', 1000, [
    unit(EMBER.marshal, {
      isWarlord: true,
      attachedTo: 'ember-lancers',
      aboard: 'hearth-carrier',
      enhancement: mantle,
    }),
    unit(EMBER.seer, { attachedTo: 'line-wardens' }),
    unit(EMBER.lancers, { aboard: 'hearth-carrier' }),
    unit(EMBER.wardens),
    unit(EMBER.cometGuard),
    unit(EMBER.stalkers),
    unit(EMBER.carrier),
    unit(EMBER.strider),
    unit(EMBER.tank),
  ]),
  ember('Ember Legion', 2000, [
    unit(EMBER.marshal, {
      isWarlord: true,
      attachedTo: 'ember-lancers',
      aboard: 'hearth-carrier',
      enhancement: mantle,
    }),
    unit(EMBER.seer, { attachedTo: 'line-wardens', enhancement: lens }),
    unit(EMBER.lamplighter),
    unit(EMBER.lancers, { isFullSize: true, aboard: 'hearth-carrier' }),
    unit(EMBER.wardens, { isFullSize: true }),
    unit(EMBER.wardens, {
      aboard: 'hearth-carrier-2',
      wargear: { 'warden-gunner': ['meltagun', 'rifle-butt'] },
    }),
    unit(EMBER.cometGuard),
    unit(EMBER.stalkers),
    unit(EMBER.mortars),
    unit(EMBER.riders, { wargear: { 'ash-rider': ['twin-carbine', 'flare-lance'] } }),
    unit(EMBER.carrier),
    unit(EMBER.carrier),
    unit(EMBER.strider, { wargear: { 'cinder-strider': ['multi-melta', 'cinder-jet', 'breaching-maul'] } }),
    unit(EMBER.tank),
    unit(EMBER.tank),
    unit(EMBER.kite),
  ]),
  rustborn('Rustborn Raiders', 500, [
    unit(RUSTBORN.tinker, { isWarlord: true, attachedTo: 'scrap-mob' }),
    unit(RUSTBORN.mob),
    unit(RUSTBORN.gunners),
    unit(RUSTBORN.burrowers),
    unit(RUSTBORN.hounds),
    unit(RUSTBORN.crawler, { wargear: TANK_HUNTER }),
  ]),
  rustborn('Rustborn Warband', 1000, [
    unit(RUSTBORN.tyrant, { isWarlord: true, attachedTo: 'iron-revenants', aboard: 'ore-hauler', enhancement: crown }),
    unit(RUSTBORN.tinker, { attachedTo: 'scrap-mob' }),
    unit(RUSTBORN.revenants, { aboard: 'ore-hauler' }),
    unit(RUSTBORN.mob, { isFullSize: true }),
    unit(RUSTBORN.burrowers),
    unit(RUSTBORN.hauler),
    unit(RUSTBORN.crawler, { wargear: TANK_HUNTER }),
    unit(RUSTBORN.colossus),
  ]),
  rustborn('Rustborn Horde', 2000, [
    unit(RUSTBORN.tyrant, { isWarlord: true, attachedTo: 'iron-revenants', aboard: 'ore-hauler', enhancement: crown }),
    unit(RUSTBORN.tinker, { attachedTo: 'scrap-mob', enhancement: lodestone }),
    unit(RUSTBORN.tinker, { attachedTo: 'slag-gunners' }),
    unit(RUSTBORN.revenants, { aboard: 'ore-hauler', wargear: { revenant: ['grave-repeater', 'burrow-pick'] } }),
    unit(RUSTBORN.mob, { isFullSize: true }),
    unit(RUSTBORN.mob, { isFullSize: true }),
    unit(RUSTBORN.mob, { isFullSize: true }),
    unit(RUSTBORN.mob, { aboard: 'ore-hauler-2', wargear: { 'scrap-boss': ['arc-prod', 'scrap-hook'] } }),
    unit(RUSTBORN.gunners, { isFullSize: true }),
    unit(RUSTBORN.burrowers, { isFullSize: true }),
    unit(RUSTBORN.hounds),
    unit(RUSTBORN.hauler),
    unit(RUSTBORN.hauler),
    unit(RUSTBORN.crawler),
    unit(RUSTBORN.crawler, { wargear: TANK_HUNTER }),
    unit(RUSTBORN.colossus),
    unit(RUSTBORN.skiff),
  ]),
];

export const STARTER_ROSTERS: Roster[] = [EMBER_VANGUARD, RUSTBORN_HOST, ...MUSTERED_ARMIES];

export const STARTER_DATASHEETS: Datasheet[] = [...Object.values(EMBER), ...Object.values(RUSTBORN)];
