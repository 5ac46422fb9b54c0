import { distance } from 'fastest-levenshtein';
import { clamp, groupBy, sum, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Base } from '../../tabletop/army/base';
import type { Datasheet, SheetKind } from '../../tabletop/army/datasheet';
import { MAX_MODELS_IN_UNIT, type CarriedWeapon } from '../../tabletop/army/roster';
import { WARGEAR_OPTIONS } from '../../tabletop/army/unit-rules';
import { asName } from '../bsdata/catalogue';
import { idFrom, optionsBeside } from '../community-library-draft';
import { readWeapon } from '../roster-file/figures';
import { mentions, nameKey } from '../roster-file/names';
import { fitted, ifTaken, reminderOf } from '../roster-file/rules';
import type { Profile, Selection } from '../roster-file/tree';
import { readUnit, type UnitContext } from '../roster-file/unit';
import { weaponsOnSelection } from '../roster-file/weapons';
import { distinctNames } from '../rule-text/leaders';
import { baseIn } from '../rule-text/base-size';
import { loadoutsIn, membersIn, modelsPriced, nearest, type Member } from './prose';
import type { Row, TableName } from './tables';

const MAX_ROWS = 200;
const MAX_KINDS = 50;

export interface SheetSource {
  sheet: Row;
  faction: string;
  leads: string[];
  rows: (table: TableName) => Row[];
  sharedAbility: (id: string) => Row | undefined;
  onStatedBase: (kindId: string) => void;
}

function profile(name: string, typeName: string, columns: Record<string, string>): Profile {
  const characteristics = Object.entries(columns).map(([column, $text]) => ({ name: column, $text }));
  return { name: asName(name) || 'Unnamed', typeName, hidden: false, characteristics };
}

function selection(type: string, name: string, number: number, parts: Partial<Selection>): Selection {
  return {
    name,
    type,
    group: '',
    number,
    selections: [],
    profiles: [],
    rules: [],
    categories: [],
    costs: [],
    ...parts,
  };
}

/** Named and spelt as a catalogue has it, so that the two sources share profiles. */
function weaponProfile(row: Row): Profile {
  const isMelee = /^melee$/i.test(row('type')) || /^melee$/i.test(row('range'));
  return profile(row('name').replace(/ \p{Pd} /u, ' - '), isMelee ? 'Melee Weapons' : 'Ranged Weapons', {
    Range: row('range'),
    A: row('a'),
    [isMelee ? 'WS' : 'BS']: row('bs_ws'),
    S: row('s'),
    AP: row('ap'),
    D: row('d'),
    Keywords: row('description'),
  });
}

function modelProfiles(line: Row): Profile[] {
  const columns = { M: line('m'), T: line('t'), SV: line('sv'), W: line('w'), LD: line('ld'), OC: line('oc') };
  const [save] = /[2-6]/.exec(line('inv_sv')) ?? [];
  const note = line('inv_sv_descr').replace(/^\* ?/, '');
  const isCondition = note !== '' && !/^you cannot re-roll/i.test(note);
  const sentence = `This model has a ${save}+ invulnerable save`;
  const text = /^against /i.test(note)
    ? `${sentence} ${note}`
    : isCondition
      ? `${save}+* ${note}`
      : `${sentence}. ${note}`.trim();
  return [
    profile(line('name'), 'Unit', columns),
    ...(save ? [profile('Invulnerable Save', 'Abilities', { Description: text })] : []),
  ];
}

function abilitiesOf({ sheet, rows, sharedAbility }: SheetSource): {
  unit: Pick<Selection, 'profiles' | 'rules'>;
  wargear: Profile[];
} {
  const found = { unit: { profiles: [] as Profile[], rules: [] as Selection['rules'] }, wargear: [] as Profile[] };
  const ability = (name: string, text: string, typeName = 'Abilities'): Profile =>
    profile(name, typeName, { Description: text });
  for (const row of rows('Datasheets_abilities')) {
    const shared = row('ability_id') === '' ? undefined : sharedAbility(row('ability_id'));
    const type = row('type');
    if (shared) {
      const name = asName(`${shared('name')} ${row('parameter')}`);
      // A core ability of one model alone is not the unit's.
      found.unit.rules.push({
        name: row('model') ? asName(`${row('model')}: ${name}`) : name,
        description: shared('description'),
        hidden: false,
      });
    } else if (row('name') === '') continue;
    else if (/^wargear$/i.test(type)) found.wargear.push(ability(row('name'), row('description')));
    else
      found.unit.profiles.push(
        ability(
          row('name'),
          row('description'),
          /^(?:datasheet|special|fortification)/i.test(type) ? 'Abilities' : 'Option',
        ),
      );
  }
  if (sheet('transport')) found.unit.profiles.push(ability('Transport', sheet('transport'), 'Transport'));
  if (sheet('damaged_description'))
    found.unit.profiles.push(ability(`Damaged: ${sheet('damaged_w')} wounds remaining`, sheet('damaged_description')));
  if (sheet('leader_footer')) found.unit.profiles.push(ability('Leader', sheet('leader_footer')));
  return found;
}

/** "Nob on 40mm" gives one kind of model a base of its own. */
function baseOf(member: Member, line: Row): Base | undefined {
  const [who = '', size = ''] = line('base_size_descr').split(' on ');
  return (mentions(nameKey(member.name), nameKey(who)) ? baseIn(size) : undefined) ?? baseIn(line('base_size'));
}

/** A loadout is typed apart from the table of weapons, and now and then spells one differently. */
function misspelt(name: string, gear: ReadonlyMap<string, Profile[]>, warn: UnitContext['warn']): Profile[] {
  const key = nameKey(asName(name));
  const near = [...gear].filter(
    ([other]) => distance(other, key) <= Math.min(2, key.length / 8) || mentions(other, key),
  );
  const [, profiles = []] = (near.length === 1 ? near[0] : undefined) ?? [];
  if (profiles[0]) warn(`“${asName(name)}” in its loadout is read as ${profiles[0].name}.`);
  return profiles;
}

function sizesOf(rows: readonly Row[]): Datasheet['sizes'] {
  const priced = rows
    .filter((row) => /^\d+$/.test(row('cost')))
    .map((row) => ({ models: modelsPriced(row('description')), points: Number(row('cost')) }));
  const sizes = groupBy(
    priced.filter(({ models }) => models > 0),
    ({ models }) => models,
  ).map(([first]) => first);
  return sizes.slice(0, 20);
}

export function readDatasheet(source: SheetSource, context: UnitContext): Result<Datasheet> {
  const { sheet, rows } = source;
  const { warn, weaponId } = context;
  const name = asName(sheet('name'));
  const [lines, wargear] = [rows('Datasheets_models'), rows('Datasheets_wargear').filter((row) => row('name') !== '')];
  const [firstLine] = lines;
  if (!firstLine) return refuse('no-stats', 'The export gives no stat line for it');
  const composition = rows('Datasheets_unit_composition')
    .slice(0, MAX_KINDS)
    .map((row) => row('description'));
  const listed = membersIn(composition);
  if (
    lines.length > MAX_KINDS ||
    listed.length > MAX_KINDS ||
    wargear.length > MAX_ROWS ||
    rows('Datasheets_abilities').length > MAX_ROWS
  ) {
    return refuse('too-large', `It has more than ${MAX_KINDS} kinds of model, or ${MAX_ROWS} weapons or abilities`);
  }
  if (listed.length === 0) warn('its composition cannot be read, so it has one model of each stat line.');
  const members =
    listed.length > 0 ? listed : lines.map((line) => ({ name: asName(line('name')) || name, min: 1, max: 1 }));

  const abilities = abilitiesOf(source);
  const weapons = wargear.map(weaponProfile);
  const gear = groupBy([...weapons, ...abilities.wargear], (item) => nameKey(item.name.replace(/ - .*/, '')));
  const gearByKey = new Map(gear.map((profiles) => [nameKey(profiles[0].name.replace(/ - .*/, '')), profiles]));
  const loadouts = loadoutsIn(sheet('loadout')).slice(0, MAX_KINDS);
  const isFor = (who: string, member: Member): boolean =>
    who === '' ||
    members.length === 1 ||
    who.split(/, | and /).some((one) => nearest(one, members, (each) => each.name) === member);
  const carried = new Set<Profile>();
  const models = members.map((member) => {
    const line = nearest(member.name, lines, (row) => row('name')) ?? firstLine;
    const items = loadouts
      .filter(({ who }) => isFor(who, member))
      .flatMap((loadout) => loadout.items)
      .slice(0, MAX_KINDS);
    const number = Math.max(1, member.min);
    const selections = items.map((item) => {
      const profiles = gearByKey.get(nameKey(item.name)) ?? misspelt(item.name, gearByKey, warn);
      for (const each of profiles) carried.add(each);
      return selection('upgrade', asName(item.name), item.count * number, { profiles });
    });
    return {
      member,
      line,
      selection: selection('model', member.name, number, { profiles: modelProfiles(line), selections }),
    };
  });

  const categories = unique(rows('Datasheets_keywords').map((row) => asName(row('keyword')))).map((keyword) => ({
    name: keyword,
  }));
  const unit = readUnit(
    'unit',
    selection('unit', name, 1, { ...abilities.unit, categories, selections: models.map((model) => model.selection) }),
    context,
  );
  if (!unit.ok) return unit;

  // The options are prose, so every model is offered every weapon of the datasheet.
  const optionTexts = rows('Datasheets_options')
    .slice(0, MAX_ROWS)
    .map((row) => row('description'));
  const unusable: Profile[] = [];
  const offered = weaponsOnSelection(selection('unit', name, 1, { profiles: weapons }), []).flatMap(
    (profiles): CarriedWeapon[] => {
      const ids = profiles.flatMap((each) => {
        const weapon = readWeapon(each, () => {});
        if (!weapon.ok) unusable.push(each);
        return weapon.ok ? [weaponId(weapon.value)] : [];
      });
      return ids.length > 0 ? [{ count: 1, profiles: unique(ids) }] : [];
    },
  );

  const sizes = sizesOf(rows('Datasheets_models_cost'));
  const kinds: SheetKind[] = [];
  for (const { member, line } of models) {
    const kind = unit.value.models.find((each) => each.name === member.name);
    if (!kind?.stats) return refuse('no-stats', `The export gives no stat line that can be read for ${member.name}`);
    const [id, base] = [idFrom(nameKey(member.name)), baseOf(member, line)];
    if (base) source.onStatedBase(id);
    const options = optionsBeside(
      kind.weapons.map((weapon) => ({ ...weapon, count: 1 })),
      offered,
    );
    kinds.push({
      id,
      name: member.name,
      stats: kind.stats,
      base: base ?? kind.base,
      min: member.min,
      max: clamp(member.max, 1, MAX_MODELS_IN_UNIT),
      weapons: kind.weapons,
      options,
    });
  }
  if (sum(kinds, (kind) => kind.weapons.length) === 0 && offered.length > 0)
    warn('its default weapons cannot be read from its loadout.');

  const optional = [...abilities.wargear, ...unusable].filter((item) => !carried.has(item)).map(reminderOf);
  const wargearOptions = optionTexts.filter((text) => !/^none\.?$/i.test(text)).join('\n');
  const reminders = [
    ...unit.value.reminders.filter(
      (rule) => rule.name !== 'Leader' || rule.text === sheet('leader_footer') || source.leads.length === 0,
    ),
    ...optional.map(ifTaken),
    ...(wargearOptions ? [reminderOf(profile(WARGEAR_OPTIONS, 'Abilities', { Description: wargearOptions }))] : []),
  ];
  const { keywords, core, transport, effects } = unit.value;
  const leads = distinctNames(source.leads);
  return ok({
    id: idFrom(sheet('id').replace(/^0+/, '')),
    name,
    faction: source.faction,
    keywords,
    core,
    leads,
    transport,
    effects,
    reminders: fitted(reminders, warn),
    models: kinds,
    sizes,
  });
}
