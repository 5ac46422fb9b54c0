import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readArmyFile } from '#shared/formats/army-file';
import { summariseArmy } from '#shared/formats/army-file-summary';
import {
  ability,
  asJson,
  blade,
  gun,
  guns,
  model,
  points,
  roster,
  rule,
  statLine,
  unit,
  upgrade,
  type Entry,
} from '#test/support/roster-files';

function read(...selections: Entry[]) {
  const result = readArmyFile('army.json', asJson(roster(selections)));
  if (!result.ok) throw new Error(result.refusal.message);
  const army = result.value;
  const first = army.roster.units[0]!;
  const nameOf = (id: string) => army.weapons.find((weapon) => weapon.id === id)?.name;
  return {
    ...first,
    army,
    summary: summariseArmy(army).units[0]!,
    warnings: army.warnings.join('\n'),
    stealth: first.core.stealth === true,
    reminders: first.reminders.map((reminder) => reminder.name),
    /** As in "3 Scout: 2 Rifle, 1 Wide | Tight". */
    kinds: first.models.map(({ count, name, weapons }) => {
      const carried = weapons.map((weapon) => `${weapon.count} ${weapon.profiles.map(nameOf).join(' | ')}`);
      return `${count} ${name}: ${carried.join(', ')}`;
    }),
    stat: <K extends 'wounds' | 'invulnerable' | 'feelNoPain'>(key: K) => first.models.map((kind) => kind.stats?.[key]),
  };
}

const squad = (...parts: Entry[]) => read(unit('Scouts', statLine('Scouts'), ...parts));
const hero = (...parts: Entry[]) => read(model('Hero', 1, statLine('Hero'), ...parts));
const armedHero = (...parts: Entry[]) => hero(guns('Rifle', 1), ...parts);
const scouts = (count: number, ...parts: Entry[]) => model('Scout', count, guns('Rifle', count), ...parts);
const chief = (...parts: Entry[]) => model('Chief', 1, guns('Rifle', 1), ...parts);

describe('models', () => {
  test('a weapon count is already multiplied by the number of models', () => {
    const { kinds, warnings } = squad(model('Scout', 3, guns('Rifle', 3), guns('Pistol', 6)));
    expect(kinds).toEqual(['3 Scout: 1 Rifle, 2 Pistol']);
    expect(warnings).toBe('');
  });

  test('models are found under an upgrade, and siblings that are alike become one kind', () => {
    expect(squad(upgrade('4 Models', 1, scouts(1), chief(), scouts(2))).kinds).toEqual([
      '3 Scout: 1 Rifle',
      '1 Chief: 1 Rifle',
    ]);
  });

  test('a model typed as an upgrade is known by its stat line, and a weapon typed as a model is no model', () => {
    expect(read(unit('Pack', upgrade('Hound', 3, statLine('Hound'), guns('Spit', 3)))).kinds).toEqual([
      '3 Hound: 1 Spit',
    ]);
    expect(hero(model('Rifle', 1, gun('Rifle'))).kinds).toEqual(['1 Hero: 1 Rifle']);
  });

  test('a model with models under it counts only if it is more than their container', () => {
    expect(armedHero(model('Squire', 2, statLine('Squire'), guns('Sling', 2))).kinds).toEqual([
      '1 Hero: 1 Rifle',
      '2 Squire: 1 Sling',
    ]);
    expect(read(model('Scouts', 1, statLine('Scouts'), scouts(5))).kinds).toEqual(['5 Scout: 1 Rifle']);
  });

  test('a negative count is left out with a warning, and a zero silently', () => {
    const { kinds, warnings } = squad(scouts(-5), scouts(4, guns('Flare', 0)));
    expect(kinds).toEqual(['4 Scout: 1 Rifle']);
    expect(warnings).toBe('Scouts: Scout has a count of -5 and is left out. Check the size of the unit.');
  });

  test('costs are totals, summed over everything in the unit', () => {
    expect(read({ ...unit('Scouts', { ...scouts(5), costs: points(50) }), costs: points(15) }).points).toBe(65);
    expect(squad(scouts(5)).points).toBeNull();
  });

  test('a model with a body keyword of its own gets its base from that', () => {
    const hound = { ...model('Hound', 1), categories: [{ name: 'Beast' }] };
    const pack = read({ ...unit('Pack', statLine('Pack'), scouts(1), hound), categories: [{ name: 'Infantry' }] });
    expect(pack.models.map((kind) => kind.base)).toMatchObject([{ diameter: 32 }, { diameter: 40 }]);
    expect(pack.keywords).toEqual(['Infantry', 'Beast']);
  });
});

describe('stat lines', () => {
  test("a model's own line beats the unit's", () => {
    expect(squad(scouts(2), chief(statLine('Anything', { W: '3' }))).stat('wounds')).toEqual([2, 3]);
  });

  test('several lines on the unit are matched by name, forgiving plurals and loadouts', () => {
    const lines = [statLine('Salt Wolves', { W: '1' }), statLine('Keeper, Tracker', { W: '4' }), statLine('Pack')];
    const pack = read(unit('Pack', ...lines, model('Tracker w/ horn', 1, guns('Bow', 1)), model('Salt Wolf', 2)));
    expect(pack.stat('wounds')).toEqual([4, 1]);
    expect(pack.warnings).toBe('');
  });

  test('a match that is only the nearest is reported', () => {
    const pack = squad(statLine('Great Hound', { W: '5' }), model('Old Hound', 1, guns('Spit', 1)));
    expect(pack.stat('wounds')).toEqual([5]);
    expect(pack.warnings).toContain('no stat line is named for Old Hound, so it is given that of Great Hound');
  });

  test('a missing or unreadable line is null, with a warning', () => {
    const missing = read(chief());
    expect([missing.models[0]?.stats, missing.summary.profiles]).toEqual([null, []]);
    expect(missing.warnings).toContain('no stat line for Chief');
    const starred = read(chief(statLine('Chief', { T: '*' })));
    expect(starred.models[0]?.stats).toBeNull();
    expect(starred.warnings).toContain('the Toughness of Chief is “*”');
  });

  test.each([
    [{ M: '20+"' }, { move: 20 }, 'no minimum move'],
    [{ M: '20"+' }, { move: 20 }, 'no minimum move'],
    [{ M: '-' }, { move: null }, ''],
    [{ M: '10', SV: '2', LD: '7' }, { move: 10, save: 2, leadership: 7 }, ''],
    [{ M: '2D6"' }, { move: null }, 'the Move of Chief is “2D6"”'],
    [{ SV: '7+', OC: '0' }, { save: 7, control: 0 }, ''],
    [{ InSv: '4+' }, { invulnerable: 4 }, ''],
    [{ InSv: '-' }, { invulnerable: null }, ''],
    [{ InSv: '5+*' }, { invulnerable: null }, 'the invulnerable save of Chief is “5+*”'],
  ])('%j', (columns, stats, warning) => {
    const { models, warnings } = read(chief(statLine('Chief', columns)));
    expect(models[0]?.stats).toMatchObject(stats);
    expect(warnings).toEqual(warning ? expect.stringContaining(warning) : '');
  });
});

describe('weapons', () => {
  test('they are found under bundles and under other weapons', () => {
    const bundle = upgrade('2 cannons', 1, upgrade('Cannon', 2, gun('Cannon'), guns('Sight gun', 2)));
    expect(hero(bundle).kinds).toEqual(['1 Hero: 2 Cannon, 2 Sight gun']);
  });

  test.each([
    [upgrade('2 Flare Launchers', 1, gun('Flare launcher')), '2 Flare launcher'],
    [upgrade('2 Flare Launchers', 2, gun('Flare launcher')), '2 Flare launcher'],
    [upgrade('Four lances', 1, guns('Lance', 1)), '4 Lance'],
    [upgrade('Two lances', 1, guns('Lance', 1), guns('Lance', 1)), '2 Lance'],
    [upgrade('2 lances and a twin gun', 1, gun('Lance'), gun('Twin gun')), '2 Lance, 1 Twin gun'],
    [guns('9 pounder', 1), '1 9 pounder'],
    [guns('Two-handed gun', 1), '1 Two-handed gun'],
    [upgrade('Two-handed weapon', 1, blade('Great axe')), '1 Great axe'],
    [upgrade('Mark 2 gun', 1, gun('Gun')), '1 Gun'],
  ])('a count in a name: %#', (wargear, carried) => {
    expect(hero(wargear).kinds).toEqual([`1 Hero: ${carried}`]);
  });

  test.each([
    [[gun('➤ Flare - wide'), gun('➤ Flare - tight')], '1 Flare - wide | Flare - tight'],
    [[gun('Flare – wide'), gun('Flare – tight')], '1 Flare – wide | Flare – tight'],
    [[gun('1-3 Flare - wide'), gun('4-6 Flare - tight')], '1 1-3 Flare - wide | 4-6 Flare - tight'],
    [[gun('➤ Wide'), gun('➤ Tight')], '1 Wide | Tight'],
    [[gun('Spear'), blade('Spear')], '1 Spear, 1 Spear'],
    [[gun('Flare-gun'), gun('Flare-bomb')], '1 Flare-gun, 1 Flare-bomb'],
    [[gun('Mortar'), gun('➤ Flare - a'), gun('➤ Flare - b')], '1 Mortar, 1 Flare - a | Flare - b'],
    [[gun('➤ X - a'), gun('➤ X - b'), gun('➤ Y - a'), gun('➤ Y - b')], '1 X - a | X - b, 1 Y - a | Y - b'],
    [[gun('➤ X - a'), gun('➤ X - b'), blade('➤ X - c'), blade('➤ X - d')], '1 X - a | X - b, 1 X - c | X - d'],
    [[gun('Hail', {}, 'Storm Powers'), gun('Gale', {}, 'Storm Powers')], '1 Hail | Gale'],
    [[gun('Flare'), gun('Flare'), { ...gun('Secret'), hidden: true }], '1 Flare'],
  ])('several profiles on one selection: %#', (profiles, carried) => {
    expect(hero(upgrade('Kit', 1, ...profiles)).kinds).toEqual([`1 Hero: ${carried}`]);
  });

  test('a count that does not divide splits the models, and each replacement goes to a different one', () => {
    const { kinds, warnings } = squad(model('Scout', 5, guns('Knife', 5), guns('Rifle', 3), guns('Flare', 2)));
    expect(kinds).toEqual(['3 Scout: 1 Knife, 1 Rifle', '2 Scout: 1 Knife, 1 Flare']);
    expect(warnings).toContain('which of 5 models carry 3 × Rifle');
  });

  test("a unit's totals are exact whatever the counts", () => {
    const counts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.integer({ min: 1, max: 20 }), counts, fc.boolean(), (size, totals, isOnUnit) => {
      const wargear = totals.map((total, index) => guns(`Gun ${index}`, total));
      const { summary } = isOnUnit ? squad(model('Scout', size), ...wargear) : squad(model('Scout', size, ...wargear));
      expect(summary.models).toBe(size);
      expect(summary.weapons.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ count }) => count)).toEqual(
        totals,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("a weapon without its profile borrows a namesake's, and other bare wargear is reported", () => {
    const { kinds, warnings } = squad(
      scouts(2),
      model('Chief', 1, upgrade('Rifle', 1), upgrade('Horn', 1), upgrade('Warlord', 1)),
    );
    expect(kinds).toEqual(['2 Scout: 1 Rifle', '1 Chief: 1 Rifle']);
    expect(warnings).toMatch(/^Scouts: Rifle has no profile on Chief.*\nScouts: the file gives no profile for Horn.*$/);
  });

  test('profiles on the unit belong to nobody, unless its models have no others', () => {
    const listed = squad(gun('Spare'), scouts(2));
    expect(listed.kinds).toEqual(['2 Scout: 1 Rifle']);
    expect(listed.warnings).toContain('no model carries them: Spare');
    expect(squad(gun('Spare'), model('Scout', 2)).kinds).toEqual(['2 Scout: 1 Spare']);
    expect(armedHero(gun('Rifle'), gun('Spare')).kinds).toEqual(['1 Hero: 1 Spare, 1 Rifle']);
  });

  test.each([
    [{ A: '2d6+2', Range: '18', BS: '4' }, { attacks: '2D6+2', range: 18, skill: 4 }, ''],
    [{ S: '2D6', AP: '-', Range: '12”' }, { strength: '2D6', ap: 0, range: 12 }, ''],
    [{ AP: '–2' }, { ap: -2 }, ''],
    [{ BS: 'n/a', Keywords: 'Torrent, Twin Linked' }, { skill: null, abilities: ['Torrent', 'Twin-linked'] }, ''],
    [{ BS: 'N/A' }, { skill: null }, 'without Torrent'],
    [{ S: '8+' }, { strength: 8 }, 'Strength “8+”, read as 8'],
    [{ AP: '2' }, { ap: -2 }, 'AP “2”, read as -2'],
    [{ Keywords: 'Very Loud' }, { abilities: ['Very Loud'] }, '“Very Loud”, which is not applied'],
  ])('%j is read', (columns, weapon, warning) => {
    const { summary, warnings } = hero(upgrade('Gun', 1, gun('Gun', columns)));
    expect(summary.weapons).toMatchObject([weapon]);
    expect(warnings).toEqual(warning ? expect.stringContaining(warning) : '');
  });

  test.each([
    [{ S: '*' }, 'its Strength is “*”'],
    [{ Range: 'N/A' }, 'its Range is “N/A”'],
    [{ Range: '-12"' }, 'its Range is “-12"”'],
    [{ D: 'D7+' }, 'its Damage is “D7+”'],
    [{ A: '0' }, 'its Attacks is “0”'],
    [{ BS: '' }, 'its skill is missing'],
  ])('%j is not guessed at', (columns, cause) => {
    const { kinds, reminders, warnings } = armedHero(upgrade('Gun', 1, gun('Gun', columns)));
    expect([kinds, reminders]).toEqual([['1 Hero: 1 Rifle'], ['Gun']]);
    expect(warnings).toBe(`Hero: Gun is only a reminder, because ${cause}.`);
  });
});

describe('defences', () => {
  test.each([
    ['Invulnerable Save', '4+'],
    ['Invulnerable Save (4+)', ''],
    ['Invulnerable Save: Hero', 'This model has a 4+ invulnerable save.'],
    ['Invulnerable Save', 'Models in this unit have a 4+\u00a0Invulnerable save'],
    ['Invulnerable Save', 'Hero has a 4+ invulnerable save.'],
    ['Salt ward', '**^^Warden^^** model only. The bearer has a 4+ invulnerable save.'],
  ])('%s, “%s” is a 4+', (name, text) => {
    const { stat, reminders } = armedHero(ability(name, text));
    expect([stat('invulnerable'), reminders]).toEqual([[4], []]);
  });

  test.each([
    ['Invulnerable Save*', '4+'],
    ['Invulnerable Save', '4+\n* Against Psychic Attacks only.'],
    ['Surge', 'Once per battle, it can surge. This model has a 4+ invulnerable save.'],
    ['Calm', 'This model has a 4+ invulnerable save and the Feel No Pain 4+ ability while it is wounded.'],
    ['Keen', 'Its attacks ignore the Stealth ability.'],
  ])('%s, “%s” stays a reminder', (name, text) => {
    const { stat, stealth, reminders } = armedHero(ability(name, text));
    expect([stat('invulnerable'), stat('feelNoPain'), stealth, reminders]).toEqual([[null], [null], false, [name]]);
  });

  test('a rule that says more is applied and still shown, and the better of two saves counts', () => {
    const helm = ability('Helm', 'The bearer has a 4+ invulnerable save. Once per battle, it glows.');
    const { stat, reminders } = armedHero(upgrade('Helm', 1, helm), ability('Invulnerable Save', '5+'));
    expect([stat('invulnerable'), reminders]).toEqual([[4], ['Helm']]);
  });

  test('one of several forms to pick from is not always on', () => {
    expect(armedHero(ability('Mist', 'This model has the Stealth ability.', 'Forms')).stealth).toBe(false);
  });

  test("wargear protects its bearers only, unless it speaks of the bearer's unit", () => {
    const shield = (count: number) =>
      upgrade('Shield', count, ability('Shield', 'The bearer has a 4+ invulnerable save.'));
    const kit = upgrade('Kit', 1, ability('Kit', 'Models in the bearer’s unit have the Feel No Pain 6+ ability.'));
    const { kinds, stat } = squad(scouts(5, shield(2)), chief(kit));
    expect(kinds).toEqual(['2 Scout: 1 Rifle', '3 Scout: 1 Rifle', '1 Chief: 1 Rifle']);
    expect([stat('invulnerable'), stat('feelNoPain')]).toEqual([
      [4, null, null],
      [6, 6, 6],
    ]);

    const unplaced = squad(scouts(5), shield(1));
    expect([unplaced.stat('invulnerable'), unplaced.reminders]).toEqual([[null], ['Shield']]);
    expect(unplaced.warnings).toContain('does not say which model has Shield');
  });

  test.each(['5+', 'This model has a 5+ Feel No Pain.'])('Feel No Pain as an ability: “%s”', (text) => {
    expect(armedHero(ability('Feel No Pain', text)).stat('feelNoPain')).toEqual([5]);
  });

  test('wargear can set Wounds', () => {
    const plate = upgrade('Plate', 1, ability('Plate', 'The bearer has a Wounds characteristic of 4'));
    expect(squad(scouts(2), chief(plate)).stat('wounds')).toEqual([2, 4]);
  });

  test.each([
    ['Invulnerable Save (4+) [Chief]', 'This model has a 4+ invulnerable save.', [null, 4]],
    ['Invulnerable Save', "This unit's Chief model has a 4+ invulnerable save.", [null, 4]],
    ['Invulnerable Save', 'Models in this unit (excluding the Chief) have a 4+ invulnerable save.', [4, null]],
    ['Invulnerable Save: Absentee', '4+', [null, null]],
  ])('on the unit, %s, “%s” finds its models', (name, text, saves) => {
    expect(squad(ability(name, text), scouts(2), chief()).stat('invulnerable')).toEqual(saves);
  });

  test('Feel No Pain and Stealth are rules of the unit, but only glossary entries on wargear', () => {
    const core = squad(rule('Feel No Pain 5+'), rule('Stealth'), scouts(2));
    expect([core.stat('feelNoPain'), core.stealth, core.reminders]).toEqual([[5], true, []]);
    const aura = ability('Lamp', 'While a unit is near the bearer, it has the Feel No Pain 5+ ability.');
    const glossed = armedHero(upgrade('Lamp', 1, aura, rule('Feel No Pain 5+')));
    expect([glossed.stat('feelNoPain'), glossed.reminders]).toEqual([[null], ['Lamp']]);
    expect(armedHero(aura, rule('Feel No Pain 5+')).warnings).toContain('only to explain Lamp');
  });

  test('ABL-STEALTH: Stealth on some models is a reminder', () => {
    const cloak = (count: number) => upgrade('Cloak', count, ability('Cloak', 'The bearer has the Stealth ability.'));
    expect(squad(scouts(3, cloak(2)))).toMatchObject({ stealth: false, reminders: ['Cloak'] });
    expect(squad(scouts(3, cloak(3)))).toMatchObject({ stealth: true, reminders: [] });
  });
});

test('other rules are reminders, once each and without markup or the weapon glossary', () => {
  const glossary = ['Anti-', 'Melta', 'Rapid Fire', 'Twin-linked', 'Very Loud'].map(rule);
  const { army, reminders } = squad(
    ability('Watch', 'Near a **^^Salt^^** unit,\u00a0see far.'),
    scouts(1, rule('Scouts 6"'), upgrade('Gun', 1, gun('Gun'), ...glossary)),
    chief(rule('Scouts 6"')),
  );
  expect(reminders).toEqual(['Watch', 'Very Loud']);
  expect(army.roster.units[0]?.reminders[0]?.text).toBe('Near a Salt unit, see far.');
});
