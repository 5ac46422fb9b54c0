import { readListText } from '#shared/formats/any-import';
import { draftOf } from '#shared/formats/any-import-draft';
import type { NameAnswer } from '#shared/formats/list-text/answers';
import { recallFrom, shelve, weaponName } from '#shared/formats/list-text/shelf';
import { unwrap } from '#shared/result';
import { roundBase } from '#shared/tabletop/army/base';
import type { Datasheet, SheetKind } from '#shared/tabletop/army/datasheet';
import { NO_RULES } from '#shared/tabletop/army/unit-rules';
import { weaponFromText } from '#shared/tabletop/army/weapon-text';

const melee = { range: 'Melee' };
export const saltWeapons = Object.entries({
  rifle: { name: 'Salt rifle', attacks: '2' },
  kiln: { name: 'Kiln gun - wide', abilities: 'Melta 2' },
  'kiln-focused': { name: 'Kiln gun - focused', strength: '9' },
  pistol: { name: 'Brine pistol', range: '12', abilities: 'Pistol' },
  rake: { name: 'Rake', ...melee },
  'master-rake': { name: 'Rake', ...melee, skill: '2+' },
  'staff-shot': { name: 'Tidecaller’s staff', range: '18' },
  'staff-blow': { name: 'Tidecaller’s staff', ...melee },
  flare: { name: 'Flare launcher', range: '36' },
  tracks: { name: 'Crushing tracks', ...melee },
}).map(([id, fields]) => unwrap(weaponFromText(id, fields)));

const stats = {
  move: 6,
  toughness: 4,
  save: 3,
  wounds: 2,
  leadership: 6,
  control: 1,
  invulnerable: null,
  feelNoPain: null,
};

function kind(
  id: string,
  name: string,
  [min, max]: [number, number],
  weapons: string[],
  options: string[] = [],
): SheetKind {
  const carried = (ids: string) => ({ count: 1, profiles: ids.split('/') });
  return {
    id,
    name,
    stats,
    base: roundBase(32),
    min,
    max,
    weapons: weapons.map(carried),
    options: options.map(carried),
  };
}

function sheet(id: string, name: string, models: SheetKind[], rest: Partial<Datasheet> = {}): Datasheet {
  return { ...NO_RULES, id, name, faction: 'Salt Wardens', models, sizes: [], ...rest };
}

export const saltSheets = [
  sheet('marshal', 'Tide Marshal', [kind('marshal', 'Tide Marshal', [1, 1], ['staff-shot', 'staff-blow', 'pistol'])]),
  sheet(
    'guard',
    'Brine Guard',
    [
      kind('master', 'Maître d’armes', [1, 1], ['pistol', 'master-rake']),
      kind('guard', 'Brine Guard', [4, 9], ['rifle', 'rake'], ['kiln/kiln-focused']),
    ],
    {
      sizes: [
        { models: 5, points: 90 },
        { models: 10, points: 180 },
      ],
      reminders: [
        { name: 'Crust Shield (if taken)', text: 'The bearer has a 4+ invulnerable save.' },
        { name: 'Salt Lamp (if taken)', text: 'Once per battle, the bearer can light it.' },
      ],
    },
  ),
  sheet('crawler', 'Pan Crawler', [kind('crawler', 'Pan Crawler', [1, 1], ['flare', 'tracks'])]),
];

export const saltLibrary = { datasheets: saltSheets, weapons: saltWeapons };

const APP = `Low Tide (1,300 Points)

Salt Wardens
Shore Patrol
Strike Force (2,000 Points)

CHARACTERS

Tide Marshal (95 Points)
  • Warlord
  • 1x Brine pistol
  • 1x Tidecaller’s staff
  • Enhancements: Pearl of Command

BATTLELINE

Brine Guard (90 Points)
  • 1x Maître d’armes
     ◦ 1x Brine pistol
     ◦ 1x Rake
  • 4x Brine Guard
     ◦ 1x Kiln gun
     ◦ 4x Rake
     ◦ 3x Salt rifle

OTHER DATASHEETS

Pan Crawler (1,115 Points)
  • 1x Crushing tracks
  • 2x Flare launcher

Exported with App Version: v1.40.0 (1), Data Version: v600
`;

const APP_FIRST_BULLET = `Low Tide (1300 points)

Salt Wardens
Strike Force (2000 points)
Shore Patrol

CHARACTERS

Tide Marshal (95 points)
  • Warlord
  • 1x Brine pistol
    1x Tidecaller’s staff
  • Enhancement: Pearl of Command

BATTLELINE

Brine Guard (90 points)
  • 1x Maître d’armes
    • 1x Brine pistol
      1x Rake
  • 4x Brine Guard
    • 1x Kiln gun
      4x Rake
      3x Salt rifle

OTHER DATASHEETS

Pan Crawler (1115 points)
  • 1x Crushing tracks
    2x Flare launcher
`;

const WTC_HEADER = `+++++++++++++++++++++++++
+ FACTION KEYWORD: Xenos - Salt Wardens
+ DETACHMENT: Shore\u00a0Patrol
+ TOTAL ARMY POINTS: 1300pts
+
+ WARLORD: Char2: Tide Marshal
+ ENHANCEMENT: Pearl of Command (on Char1: Tide Marshal)
+ NUMBER OF UNITS: 3
+++++++++++++++++++++++++
`;

const withoutIndents = (text: string) => text.replace(/^ +/gm, '');

/** One invented army, in every layout. */
export const LAYOUTS = {
  app: APP,
  'app without indents': withoutIndents(APP),
  'app with one bullet to a group': APP_FIRST_BULLET,
  'app with one bullet to a group and no indents': withoutIndents(APP_FIRST_BULLET),
  'app in German': APP.replaceAll('Points', 'Punkte')
    .replaceAll(',', '.')
    .replace('Strike Force', 'Einsatzverband')
    .replace('CHARACTERS', 'CHARAKTERMODELLE')
    .replace('Warlord', 'Kriegsherr')
    .replace('Enhancements', 'Verbesserungen'),
  'WTC compact': `${WTC_HEADER}
Char1: 1x Tide Marshal (95 pts): Brine pistol, Tidecaller's Staff
Enhancement: Pearl of Command (+15 pts)

5x Brine Guard (90 pts)
• 1x Maître d’armes: Brine pistol, Rake
• 4x Brine Guard: 3 with Rake, Salt rifle, 1 with Kiln gun, Rake
1x Pan Crawler (1115 pts): Crushing tracks, 2x Flare launcher`,
  'WTC full': `${WTC_HEADER}
CHARACTER

Char1: 1x Tide Marshal (95 pts)
1 with Brine pistol, Tidecaller's Staff
  • Warlord
Enhancement: Pearl of Command (+15 pts)

BATTLELINE

5x Brine Guard (90 pts)
• 1x Maître d’armes
    1 with Brine pistol, Rake
      • Maître d’armes
• 4x Brine Guard
    3 with Rake, Salt rifle
    1 with Kiln gun, Rake

1x Pan Crawler (1115 pts)
1 with Crushing tracks, Flare launcher, Flare launcher`,
  'New Recruit in the app’s style': `${WTC_HEADER}
1x Tide Marshal (95 pts)
• 1x Brine pistol
• 1x Tidecaller’s staff
• Pearl of Command (+15 pts)
• Tide Marshal, Warlord

5x Brine Guard (90 pts)
• 1x Maître d’armes
    • 1x Brine pistol
    • 1x Rake
    • Maître d’armes
• 4x Brine Guard
    • 4x Rake
    • 3x Salt rifle
    • 1x Kiln gun
    • 4x Brine Guard

1x Pan Crawler (1115 pts)
• 1x Crushing tracks
• 2x Flare launcher`,
  'New Recruit': `Xenos - Salt Wardens - Low Tide - [1300 pts]

# ++ Army Roster ++ [1300 pts]
## Configuration
Battle Size: Strike Force (2000 Point limit)
Detachment Choice: Shore Patrol
Show/Hide Options: Legends are visible

## Character [95 pts]
Tide Marshal [95 pts]: Warlord, Pearl of Command [15 pts], Brine pistol, Tidecaller's staff

## Battleline [90 pts]
Brine Guard [90 pts]:
• 1x Maître d’armes: Brine pistol, Rake
• 3x Brine Guard: Rake, Salt rifle
• 1x Brine Guard: Kiln gun, Rake

## Vehicle [1115 pts, 3Tide Points]
Pan Crawler [1115 pts, 3Tide Points]: Crushing tracks, 2x Flare launcher`,
  BattleScribe: `++ Army Roster (Xenos - Salt Wardens) [1,300pts] ++

+ Configuration +

Battle Size: 2. Strike Force (2000 Point limit)

Detachment: Shore Patrol

+ Character +

Tide Marshal [95pts]: Brine pistol, Pearl of Command [15pts], Tidecaller's staff, Warlord

+ Battleline +

Brine Guard [90pts]
. Maître d’armes: Brine pistol, Rake
. 3x Brine Guard: 3x Rake, 3x Salt rifle
. Brine Guard: Kiln gun, Rake

Pan Crawler [1,115pts]: Crushing tracks, 2x Flare launcher

++ Total: [1,300pts] ++

Created with BattleScribe`,
};

type Reference = Parameters<typeof shelve>[0];

export function draftFrom(text: string, library: Reference = saltLibrary, answers: Omit<NameAnswer, 'id'>[] = []) {
  return draftOf(unwrap(readListText(text, 'Pasted')), shelve(library), recallFrom(answers));
}

/** Each unit's models as "3 Brine Guard: Rake, Salt rifle". What has no profile is in brackets. */
export function loadouts(text: string, library: Reference = saltLibrary, answers: Omit<NameAnswer, 'id'>[] = []) {
  const counted = (name: string, count: number) => (count > 1 ? `${count} ${name}` : name);
  return draftFrom(text, library, answers).units.map(({ unit, gear }) =>
    unit.models
      .map(({ id, name, count, weapons }) => {
        const held = weapons.map(({ count, profiles }) =>
          counted(
            weaponName(profiles.flatMap((id) => library.weapons.find((weapon) => weapon.id === id) ?? [])),
            count,
          ),
        );
        const others = (gear[id] ?? []).map(({ name, count }) => `(${counted(name, count)})`);
        return `${count} ${name}: ${[...held, ...others].toSorted().join(', ')}`;
      })
      .toSorted(),
  );
}
