import { words } from './names';

// Lists are read by their shape. These words only settle what shape cannot, in the official app's languages.

export const POINTS = /^(?:p|pts?|pkte?|points?|punkte?|puntos?|punt[io]|pontos?|ポイント|点|分)$/i;
export const BATTLE_SIZE =
  /^(?:combat patrol|incursion|strike force|onslaught|patrouille|force de frappe|offensive|kampfpatrouille|einfall|einsatzverband|ansturm|patrulla|incursión|fuerza de choque|embate|pattuglia da combattimento|incursione|forza d['’]attacco|massacro)$/i;
export const WARLORD =
  /^(?:warlord|seigneur de guerre|kriegsherr(?:in)?|señor de la guerra|generale|condottiero|signore della guerra|ウォーロード)$/i;
export const ENHANCEMENT =
  /^(?:enhancements?|optimisations?|améliorations?|verbesserung(?:en)?|aufwertung(?:en)?|mejoras?|potenziament[oi]|migliori[ae]|強化)$/i;
export const ATTACHED = /attach|angeschlossen|angegliedert|adjunt|aggregat|合流/i;
export const BODYGUARD = /bodyguard|gardes? du corps|leibw[aä]ch|escolta|guardaespaldas|guardi[ae] del corpo|護衛/i;
export const LEADER = /leader|support|meneur|soutien|appui|anführer|unterstütz|líder|apoyo|capo|指揮/i;
export const SUPPORT = /support|soutien|appui|unterstütz|apoyo/i;
export const LINK = /^(?:(leading|leads|supporting)|((?:led|supported) by)|attached to)(?: ?: ?| )(?=\S)/i;
/** The heading of a leader and its bodyguard, which may have their joint price. */
export const ATTACHED_GROUP = /^(?:attached units?|unités? attachées?)(?: \d+)?(?: ?[([].*)?$/i;
export const HEADING =
  /^(?:characters?|epic hero(?:es)?|battleline|dedicated transports?|other datasheets|allied units|infantry|mounted|beasts?|swarms?|monsters?|vehicles?|fortifications?|configuration)$/i;
export const SIGNATURE = /^(?:export\p{L}*|esportat[oa]|created with|end of roster|https?:)|\bv\d+\.\d+\.\d+/iu;
export const SETTING = /^(?:show\/hide options|battle size|detachments?(?: choice)?|force dispositions?)\b/i;
export const ELEVENTH = /detachment points?|force disposition|(?:app|appli)\b.{0,20}\bv2\.\d/i;

export const OLDER_EDITION = /[[(,] ?\d+ ?(?:PL|PP)\b|\b(?:patrol|battalion|brigade) detachment -?\d+ ?CP/i;
export const OTHER_GAMES: [RegExp, string][] = [
  [/age of sigmar|^general['’]s regiment|^drops ?: ?\d/i, 'Age of Sigmar'],
  [/^\W*kill ?team\b|\(kill ?team\b/i, 'Kill Team'],
  [/horus heresy|rite of war|crusade force organi[sz]ation/i, 'The Horus Heresy'],
  [/the old world/i, 'The Old World'],
  [/necromunda/i, 'Necromunda'],
];

const SPACE_MARINES = 'Space Marines';
const CHAPTERS =
  'Black Templars, Blood Angels, Dark Angels, Deathwatch, Imperial Fists, Iron Hands, Raven Guard, Salamanders, Space Wolves, Ultramarines, White Scars';
const FACTIONS =
  'Adepta Sororitas, Adeptus Custodes, Adeptus Mechanicus, Aeldari, Astra Militarum, Chaos Daemons, Chaos Knights, Chaos Space Marines, Death Guard, Drukhari, Emperor’s Children, Genestealer Cults, Grey Knights, Imperial Agents, Imperial Knights, Leagues of Votann, Necrons, Orks, Space Marines, T’au Empire, Thousand Sons, Tyranids, World Eaters';
const OTHER_NAMES: [string, string][] = [
  ['Adeptus Astartes', SPACE_MARINES],
  ['Heretic Astartes', 'Chaos Space Marines'],
  ['Legiones Daemonica', 'Chaos Daemons'],
  ['Agents of the Imperium', 'Imperial Agents'],
  ['Craftworlds', 'Aeldari'],
  ['Asuryani', 'Aeldari'],
  ['Ynnari', 'Aeldari'],
];

/** Word order is left out, because it differs between languages. */
export function wordSet(name: string): string {
  return words(name).toSorted().join(' ');
}

const ALIASES = new Map(OTHER_NAMES.map(([other, usual]) => [wordSet(other), wordSet(usual)]));

/** Equal for two names of one faction. Of "Xenos - Orks", only the last part counts. */
export function factionKey(name: string): string {
  const key = wordSet(name.split(' - ').findLast((part) => part !== 'Library') ?? '');
  return ALIASES.get(key) ?? key;
}

const CHAPTER_KEYS = new Set(CHAPTERS.split(', ').map(factionKey));
const FACTION_KEYS = new Set([...CHAPTER_KEYS, ...FACTIONS.split(', ').map(factionKey)]);

export function isFaction(name: string): boolean {
  return FACTION_KEYS.has(factionKey(name));
}

/** A chapter takes most of its datasheets from its parent, which a list need not name. */
export function withParents(factions: readonly string[]): string[] {
  return factions.some((name) => CHAPTER_KEYS.has(factionKey(name))) ? [...factions, SPACE_MARINES] : [...factions];
}
