import { expect, test } from 'vitest';
import { planLibraryUpdate } from '#shared/formats/community-library';
import { stratagemsOffered } from '#shared/formats/detachment-stratagems';
import { stratagemRule } from '#shared/tabletop/army/rule-standing';
import { draftFrom, saltLibrary } from '#test/support/army-lists';
import { bsData, libraryFrom, SALT_TABLES, wahapedia } from '#test/support/community-files';

const HEADER = 'faction_id|id|name|type|cp_cost|legend|turn|phase|detachment|description';
const row = (id, name, turn, phase, target, effect, detachment = 'Tide and Salt', cost = '1') =>
  `SW|${id}|${name}|Ploy|${cost}||${turn}|${phase}|${detachment}|<b>WHEN:</b> Then.<br><b>TARGET:</b> ${target} from your army.<br><b>EFFECT:</b> ${effect}`;
const AIM = 'Until the end of the phase, each time a model in your unit makes an attack, add 1 to the Hit roll.';
const ROWS = [
  row(1, 'TRUE AIM', 'Your turn', 'Shooting phase', 'One INFANTRY or MOUNTED unit', AIM),
  row(
    2,
    'SHELL UP',
    'Opponent’s turn',
    'Shooting or Fight phase',
    'One unit',
    'Until the end of the turn, models in your unit have a 4+ invulnerable save.',
    'Tide and Salt',
    '2',
  ),
  row(
    3,
    'EBB',
    'Either player’s turn',
    'Any phase',
    'One KELP unit',
    'Your unit can make a Normal move.',
    'Reef Watch',
  ),
  row(
    4,
    'LAST AIM',
    'Your turn',
    'Fight phase',
    'One unit',
    `${AIM}<br><b>RESTRICTIONS:</b> You can only use this once.`,
    'Reef Watch',
  ),
  row(5, 'EVERYONE’S', 'Your turn', 'Fight phase', 'One unit', AIM, ''),
];
const filesWith = (rows) => wahapedia({ ...SALT_TABLES, Stratagems: [HEADER, ...rows] });
const imported = libraryFrom(filesWith(ROWS));
const { detachments = [] } = imported;

test('a stratagem has its cost, timing and target, and an effect only where every word is understood', () => {
  const rules = detachments.flatMap(({ stratagems }) => stratagems).map((each) => stratagemRule({ ...each, text: '' }));
  expect(rules.map(({ name, text }) => `${name}: ${text}`)).toEqual([
    'True Aim: 1 CP, in your Shooting phase, on Infantry or Mounted. The unit gets +1 to Hit rolls, until the phase ends.',
    'Shell Up: 2 CP, in the enemy’s Shooting or Fight phase. The unit gets a 4+ invulnerable save, until the turn ends.',
    'Ebb: 1 CP, in either player’s turn.',
    'Last Aim: 1 CP, in your Fight phase.',
  ]);
});

test('a roster is offered those of the detachments that it names, in its edition, that it lacks', () => {
  const offered = (detachment, more = {}) =>
    stratagemsOffered({ faction: '', edition: '10th', detachment, ...more }, detachments).map(({ name }) => name);
  expect(offered('tide and salt')).toEqual(['True Aim', 'Shell Up']);
  expect(offered('Tide and Salt, Reef Watch')).toHaveLength(4);
  expect(offered('Reef Watch', { stratagems: [{ id: 'own', name: 'ebb' }] })).toEqual(['Last Aim']);
  expect([offered('Reef Watch', { edition: '11th' }), offered(''), offered('Tide')]).toEqual([[], [], []]);
});

test('an imported list takes them', () => {
  const list = '+ DETACHMENT: Reef Watch\n\nTide Marshal (80 points)\n• 1x Rake';
  expect(draftFrom(list, { ...saltLibrary, detachments }).roster.stratagems).toHaveLength(2);
  expect(draftFrom(list).roster).not.toHaveProperty('stratagems');
});

test('they are stored once, also beside BSData', () => {
  const put = (from, held) =>
    planLibraryUpdate(from, { datasheets: [], weapons: [], rosters: [], detachments: held }, () => 'id').put
      .detachments;
  expect(put(libraryFrom([...bsData(), ...filesWith(ROWS)]), [])).toEqual(detachments);
  expect(put(imported, detachments)).toBeUndefined();
});

test('a damaged table or row is named, and the datasheets still come', () => {
  for (const [rows, warning] of [
    [['SW|1|CUT'], 'Stratagems.csv is left out. It is cut off'],
    [[row(1, 'DEAR', '', '', '', '', 'Reef Watch', '11')], 'The stratagems of Reef Watch are left out: A cost'],
  ] as const) {
    expect(libraryFrom(filesWith(rows))).toMatchObject({
      datasheets: imported.datasheets,
      detachments: [],
      warnings: expect.arrayContaining([expect.stringContaining(warning)]),
    });
  }
});
