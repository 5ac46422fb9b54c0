// Builds invented rosters in New Recruit's JSON and BattleScribe's XML.

export type Entry = Record<string, unknown>;

function profile(name: string, typeName: string, columns: Record<string, string>): Entry {
  return { name, typeName, characteristics: Object.entries(columns).map(([name, $text]) => ({ name, $text })) };
}

export const statLine = (name: string, columns: Record<string, string> = {}) =>
  profile(name, 'Unit', { M: '6"', T: '4', SV: '3+', W: '2', LD: '6+', OC: '1', ...columns });

export const gun = (name: string, columns: Record<string, string> = {}, typeName = 'Ranged Weapons') =>
  profile(name, typeName, { Range: '24"', A: '2', BS: '3+', S: '4', AP: '-1', D: '1', Keywords: '-', ...columns });

export const blade = (name: string) =>
  profile(name, 'Melee Weapons', { Range: 'Melee', A: '3', WS: '3+', S: '4', AP: '0', D: '1', Keywords: '-' });

export const ability = (name: string, text: string, typeName = 'Abilities') =>
  profile(name, typeName, { Description: text });

export const rule = (name: string): Entry => ({ name, description: `What ${name} does.` });

/** Sorts its parts into selections, profiles and rules by their shape. */
function selection(type: string, name: string, number: number, parts: Entry[]): Entry {
  return {
    name,
    type,
    number,
    selections: parts.filter((part) => 'type' in part),
    profiles: parts.filter((part) => 'typeName' in part),
    rules: parts.filter((part) => 'description' in part),
  };
}

export const unit = (name: string, ...parts: Entry[]) => selection('unit', name, 1, parts);
export const model = (name: string, number: number, ...parts: Entry[]) => selection('model', name, number, parts);
export const upgrade = (name: string, number: number, ...parts: Entry[]) => selection('upgrade', name, number, parts);
export const guns = (name: string, number: number) => upgrade(name, number, gun(name));
export const points = (value: number) => [{ name: 'pts', value }];

export function roster(selections: Entry[], fields: Entry = {}): { roster: Entry } {
  const forces = [{ catalogueName: 'Frontier - Salt Wardens', selections }];
  return { roster: { name: 'Salt patrol', gameSystemName: 'Warhammer 40,000 10th Edition', forces, ...fields } };
}

export const asJson = (document: unknown): Buffer => Buffer.from(JSON.stringify(document));

const escaped = (value: unknown) => String(value).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function element(tag: string, entry: Entry): string {
  let attributes = '';
  let content = '';
  for (const [key, value] of Object.entries(entry)) {
    const itemTag = key.replace(/ies$/, 'y').replace(/s$/, '');
    if (Array.isArray(value)) content += `<${key}>${value.map((item) => element(itemTag, item)).join('')}</${key}>`;
    else if (key === 'description') content += `<description>${escaped(value)}</description>`;
    else if (key === '$text') content += escaped(value);
    else attributes += ` ${key}="${escaped(value)}"`;
  }
  return `<${tag}${attributes}>${content}</${tag}>`;
}

export const asXml = (document: { roster: Entry }): Buffer =>
  Buffer.from(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${element('roster', document.roster)}`);

/** Two units and a configuration row, with a name outside ASCII. */
export const saltPatrol = roster(
  [
    upgrade('Battle Size', 1, upgrade('Patrol', 1)),
    {
      ...unit(
        'Brine Guard',
        statLine('Brine Guard'),
        ability('Invulnerable Save', '5+'),
        rule('Tide & Time'),
        model('Brine Guard', 4, guns('Salt rifle', 4)),
        model('Maître d’armes', 1, upgrade('Kiln gun', 1, gun('Kiln gun', { D: 'D6', Keywords: 'Heavy, Melta 2' }))),
      ),
      costs: points(90),
      categories: [{ name: 'Infantry' }, { name: 'Faction: Salt Wardens' }],
    },
    {
      ...model(
        'Pan Crawler',
        1,
        statLine('Pan Crawler', { T: '10', W: '12' }),
        guns('Salt rifle', 2),
        upgrade('Rake', 1, blade('Rake')),
      ),
      costs: points(130),
      categories: [{ name: 'Vehicle' }],
    },
  ],
  { costs: points(220) },
);
