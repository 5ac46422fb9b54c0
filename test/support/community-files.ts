// Builds invented catalogues in BSData's XML and JSON, and invented tables in Wahapedia's format.
import { readCommunityLibrary, type ImportedLibrary, type NamedFile } from '#shared/formats/community-library';
import { unwrap } from '#shared/result';
import type { CarriedWeapon } from '#shared/tabletop/army/roster';
import { ability, asJson, blade, element, gun, statLine, type Entry } from './roster-files';

const SYSTEM_ID = 'sys-salt';
const idOf = (name: string) => name.toLowerCase().replace(/\W+/g, '-');

export const limits = (min: number, max: number, id = 'limit') => ({
  constraints: [
    { id: `${id}-min`, type: 'min', value: min, field: 'selections', scope: 'parent' },
    { id: `${id}-max`, type: 'max', value: max, field: 'selections', scope: 'parent' },
  ],
});
export const entry = (type: string, name: string, fields: Entry = {}): Entry => ({
  id: idOf(name),
  name,
  type,
  ...fields,
});
export const group = (name: string, fields: Entry): Entry => ({ id: idOf(name), name, ...fields });
export const link = (name: string, fields: Entry = {}): Entry => ({
  id: `to-${idOf(name)}`,
  name,
  targetId: idOf(name),
  ...fields,
});
export const cost = (value: number) => ({ costs: [{ name: 'pts', typeId: 'points', value }] });
export const when = (type: string, value: number, scope: string, childId: string) => ({
  conditions: [{ type, value, field: 'selections', scope, childId }],
});
export const typed = (profile: Entry): Entry => ({
  ...profile,
  characteristics: (profile['characteristics'] as Entry[]).map((column) => ({ ...column, typeId: column['name'] })),
});
export const weapon = (name: string, columns: Record<string, string> = {}, fields: Entry = {}) =>
  entry('upgrade', name, { profiles: [typed(gun(name, columns))], ...fields });

export const gameSystem = (name = 'Warhammer 40,000 10th Edition') => ({
  gameSystem: {
    id: SYSTEM_ID,
    name,
    forceEntries: [{ id: 'army', name: 'Army Roster' }],
    categoryEntries: ['Infantry', 'Character', 'Faction: Salt Wardens'].map((category) => group(category, {})),
    sharedRules: ['Feel No Pain', 'Scouts', 'Leader'].map((rule) => group(rule, { description: `What ${rule} does.` })),
    sharedSelectionEntries: [entry('upgrade', 'Rake', { profiles: [blade('Rake')] })],
  },
});

export const catalogue = (units: Entry[], shared: Entry[] = [], fields: Entry = {}) => ({
  catalogue: {
    id: 'salt',
    name: 'Frontier - Salt Wardens',
    gameSystemId: SYSTEM_ID,
    entryLinks: units.map((unit) => link(`${unit['name']}`)),
    sharedSelectionEntries: [...units, ...shared],
    ...fields,
  },
});

/** A squad with options and a price for each size, and its leader. The figures are those that a release may change. */
export function saltCatalogue({ rifleAttacks = '2', toughness = '4', points = 90, drill = 'Hit' } = {}) {
  const one = limits(1, 1);
  const keywords = (...names: string[]) => ({
    categoryLinks: [...names, 'Faction: Salt Wardens'].map((name) => link(name)),
  });
  const guard = entry('unit', 'Brine Guard', {
    ...cost(points),
    ...keywords('Infantry'),
    profiles: [typed(statLine('Brine Guard', { T: toughness }))],
    infoLinks: [link('Scouts', { modifiers: [{ type: 'append', field: 'name', value: '6"' }] })],
    modifiers: [{ type: 'set', field: 'points', value: 200, ...when('atLeast', 6, 'brine-guard', 'model') }],
    selectionEntryGroups: [
      group('Guards', {
        ...limits(5, 10),
        defaultSelectionEntryId: 'guard-w-rifle',
        selectionEntries: [
          entry('model', 'Maître d’armes', {
            ...one,
            selectionEntryGroups: [
              group('Sidearm', {
                ...one,
                defaultSelectionEntryId: 'to-rake',
                entryLinks: [link('Salt rifle'), link('Rake')],
              }),
            ],
          }),
          entry('model', 'Guard w/ kiln gun', {
            ...limits(0, 2),
            selectionEntries: [weapon('Kiln gun', { Keywords: 'Melta 2' }, one)],
          }),
          entry('model', 'Guard w/ rifle', {
            ...limits(0, 9),
            entryLinks: [link('Salt rifle', one), link('Rake', limits(2, 2))],
          }),
        ],
      }),
    ],
  });
  const reeve = entry('model', 'Tide Reeve', {
    ...cost(70),
    ...keywords('Infantry', 'Character'),
    profiles: [
      typed(statLine('Tide Reeve', { W: '5' })),
      ability('Leader', 'This model can be attached to the following units:\n■ Brine Guard'),
      ability('Invulnerable Save', '4+'),
      ability(
        'Drill',
        `While this model is leading a unit, each time a model in that unit makes an attack, re-roll a ${drill} roll of 1.`,
      ),
      ability('Almanac', 'It knows when the tide turns.'),
    ],
    infoLinks: [link('Leader'), link('Feel No Pain', { modifiers: [{ type: 'append', field: 'name', value: '5+' }] })],
    entryLinks: [link('Salt rifle', one)],
  });
  return catalogue([guard, reeve], [weapon('Salt rifle', { A: rifleAttacks })]);
}

export function xmlFile(name: string, document: Record<string, Entry>): NamedFile {
  const [root = ''] = Object.entries(document).map(([tag, content]) => element(tag, content));
  return { name, bytes: Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${root}`) };
}

export const jsonFile = (name: string, document: unknown): NamedFile => ({ name, bytes: asJson(document) });
export const bsData = (document: Record<string, Entry> = saltCatalogue()) => [
  xmlFile('system.gst', gameSystem()),
  xmlFile('salt.cat', document),
];

export const SALT_TABLES: Record<string, string[]> = {
  Factions: ['id|name|link', 'SW|Salt Wardens|'],
  Abilities: ['id|name|legend|faction_id|description', '007|Deadly Demise|||It bursts.'],
  Datasheets: [
    'id|name|faction_id|loadout|transport|link',
    '001|Brine Guard|SW|<b>The Maître d’armes is equipped with:</b> rake.<br><b>Every Guard is equipped with:</b> salt rifle; 2 rakes.||',
    '002|Tide Reeve|SW|<b>This model is equipped with:</b> salt rifle.||',
    '003|Pan Crawler|SW|<b>This model is equipped with:</b> 2 flare guns.|This model has a transport capacity of 6 <span class="kwb">SALT</span> <span class="kwb">WARDENS</span> INFANTRY models.|',
    '004|Mirage|SW|||',
  ],
  Datasheets_models: [
    'datasheet_id|line|name|M|T|Sv|inv_sv|inv_sv_descr|W|Ld|OC|base_size|base_size_descr',
    '001|1|GUARD|6"|4|3+|-||2|6+|1|28mm|Maître on 40mm',
    '002|1|Tide Reeve|6"|4|3+|4||5|6+|1|Use model|',
    '003|1|Pan Crawler|10"|9|3+|5*|* Against ranged attacks only|12|6+|2|120 x 92mm flying base|',
  ],
  Datasheets_wargear: [
    'datasheet_id|line|name|description|range|type|A|BS_WS|S|AP|D',
    '001|1|Salt rifle||24|Ranged|2|3|4|-1|1',
    '001|2|Rake||Melee|Melee|3|3|4|-0|1',
    '001|3|Kiln gun|<a href="/melta">melta 2</a>|24|Ranged|2|3|4|-1|1',
    '002|1|Salt rifle||24|Ranged|2|3|4|-1|1',
    '003|1|Flare gun – wide|torrent|12|Ranged|D6|N/A|4|0|1',
    '003|1|Flare gun – tight||24|Ranged|1|3|7 |-2|2',
  ],
  Datasheets_abilities: ['datasheet_id|line|ability_id|model|name|description|type|parameter', '003|1|007||||Core|D3'],
  Datasheets_keywords: [
    'datasheet_id|keyword|model|is_faction_keyword',
    '001|Infantry||false',
    '003|Salt Wardens||true',
  ],
  Datasheets_leader: ['leader_id|attached_id', '002|001', '002|003'],
  Datasheets_models_cost: [
    'datasheet_id|line|description|cost',
    '001|1|5 models|90',
    '001|2|1 Maître d’armes and 9 Guards|200',
  ],
  Datasheets_unit_composition: [
    'datasheet_id|line|description',
    '001|1|1 Maître d’armes and 4 Guards',
    '001|2|OR',
    '001|3|1 Maître d’armes and 9 Guards',
    '002|1|1 Tide Reeve – EPIC HERO',
    '003|1|1-2 Pan Crawlers',
  ],
};

export const wahapedia = (tables = SALT_TABLES): NamedFile[] =>
  Object.entries(tables).map(([name, rows]) => ({
    name: `${name}.csv`,
    bytes: Buffer.from(`\ufeff${rows.map((row) => `${row}|\r\n`).join('')}`),
  }));

export const libraryFrom = (files: NamedFile[]) => unwrap(readCommunityLibrary(files));

/** Each kind as "4-9 Guard: 1 Rifle / 1 Kiln gun", with its options after the stroke. */
export function kindsIn(
  { datasheets, weapons }: Pick<ImportedLibrary, 'datasheets' | 'weapons'>,
  name: string,
): string[] {
  const nameOf = (id: string) => weapons.find((profile) => profile.id === id)?.name;
  const list = (carried: CarriedWeapon[]) =>
    carried
      .map(({ count, profiles }) => `${count} ${profiles.map(nameOf).join(' | ')}`)
      .toSorted()
      .join(', ');
  const sheet = datasheets.find((candidate) => candidate.name === name);
  return (sheet?.models ?? []).map((kind) =>
    `${kind.min}-${kind.max} ${kind.name}: ${list(kind.weapons)} / ${list(kind.options)}`.trim(),
  );
}
