import type { Datasheet } from '../../tabletop/army/datasheet';
import type { Roster, Unit } from '../../tabletop/army/roster';
import type { Meaning, Question } from './answers';

export interface Offer {
  label: string;
  meaning: Meaning;
}

/** A name under a unit that is not plainly one of its weapons. */
export interface Doubt {
  question: Question;
  /** What is done about it until the player says otherwise. */
  text: string;
  /** The likeliest answers. */
  offers: Offer[];
  answer: Meaning | null;
}

/** Listed for each model of a kind, but not one of the weapons that it can use. */
export interface Gear {
  name: string;
  count: number;
}

/** A unit under review, with all that the player may want to correct. */
export interface DraftUnit {
  unit: Unit;
  sheet: Datasheet | null;
  /** What is remembered when the player picks its datasheet. */
  question: Question;
  /** Datasheets that it may be, where it has none. */
  offers: Datasheet[];
  doubts: Doubt[];
  /** Each guess, as a sentence that follows the unit's name. */
  notes: string[];
  /** By the id of a kind of model. */
  gear: Record<string, Gear[]>;
}

export interface Draft {
  roster: Omit<Roster, 'units'>;
  units: DraftUnit[];
  /** About the army as a whole. */
  notes: string[];
}
