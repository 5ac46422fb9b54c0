import type { AbilityRevision } from './ability-context';
import type { Modifier, ModifierOf } from './modifier';
import type {
  ArrivalRules,
  CombatRules,
  HazardRules,
  MovementRules,
  ShockRules,
  StratagemRules,
  TerrainRules,
  UnitPlayRules,
} from './play';

export const EDITION_IDS = ['10th', '11th'] as const;
export type EditionId = (typeof EDITION_IDS)[number];

/** MH-15: cover improves the save, as printed, or by house rule is -1 to hit. */
export const COVER_OPTIONS = ['save', 'hit'] as const;
export type CoverOption = (typeof COVER_OPTIONS)[number];

export interface CoverCase {
  option: CoverOption;
  source: string;
}

/** What the order of allocation looks at in a model. */
export interface Allocatable {
  wounds: number;
  woundsLost: number;
  save: number;
  invulnerable: number | null;
  /** A Character in an Attached unit, whom Precision can pick out. */
  isLeader: boolean;
  /** A Character, whether or not its unit is Attached. */
  isCharacter?: boolean;
}

/** How attacks are planned. */
export interface AttackRules {
  /** The editions whose weapon abilities work in this one. */
  abilitiesOf: readonly EditionId[];
  /** By the id of the ability. */
  revisions: Readonly<Record<string, AbilityRevision>>;
  /** How far a model may move and keep the bonus of Heavy. */
  heavyMove: number;
  /** The roll that cover changes as printed, and whether MH-15 may move it. */
  coverActsOn: 'hit' | 'save';
  hasCoverOption: boolean;
  worstSkill: number;
  /** The most that a save roll can be raised. */
  bestSaveBonus: number;
  lethalIsOptional: boolean;
  torrentCanBePrecise: boolean;
  /** Whether no rule changes the Attacks of a weapon with Extra Attacks. */
  fixesExtraAttacks: boolean;
  /** Whether a target that halves or reduces Damage does so to Devastating wounds. */
  defencesReduceMortalWounds: boolean;
  /** Whether like attacks are resolved together, as `AttackGroup.pool` describes. */
  inPools: boolean;
  /** Whether Command Re-roll changes one die of a roll such as 2D6, or all of it. */
  rerollsOneDie: boolean;
  /** Whether a model is hit only after the others, or by Precision. */
  isSheltered(model: Allocatable): boolean;
  /** The order in which models are hit. Where the defender may choose, the order given is kept. */
  allocationOrder<Model extends Allocatable>(models: readonly Model[]): readonly Model[];
}

/** How a game is played on the table. */
export interface PlayRules {
  engagementRange: number;
  coherencyRange: number;
  neighboursNeeded(models: number): number;
  /** How far apart any two models of a unit may be, if there is a limit. */
  coherencySpan: number | null;
  rounds: number;
  /** Whether objectives are judged before, or after, what else happens as a phase ends. */
  settlesControlFirst: boolean;
  movement: MovementRules;
  arrivals: ArrivalRules;
  shock: ShockRules;
  hazard: HazardRules;
  combat: CombatRules;
  terrain: TerrainRules;
  units: UnitPlayRules;
  stratagems: StratagemRules;
}

/** What the attack and the phases ask of an edition. They are handed one and never import `editions/`. */
export interface Edition extends PlayRules {
  id: EditionId;
  /** Applies characteristic modifiers in the edition's order and rounds, before any final limit. */
  modify(base: number, modifiers: readonly ModifierOf<'damage'>[]): number;
  /** What cover does to a ranged attack on a unit whose models all have it. */
  unitCover(cover: CoverCase): Modifier[];
  /** What cover does for the one model that a ranged attack is allocated to. */
  modelCover(cover: CoverCase, against: { save: number; ap: number }): Modifier[];
  stealth: Modifier;
  attack: AttackRules;
}
