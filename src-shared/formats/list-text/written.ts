import type { Enhancement, Roster } from '../../tabletop/army/roster';

/** A weapon, a piece of wargear or anything else named under a unit. Only its datasheet can tell which. */
export interface WrittenItem {
  name: string;
  /** Over all the models that hold it. */
  count: number;
  points: number | null;
}

export interface WrittenModels {
  /** Null where the list gives only a number, as in "3 with Salt rifle". */
  name: string | null;
  count: number;
  items: WrittenItem[];
}

/** The nth unit of some name. */
export interface UnitReference {
  name: string;
  nth: number;
}

/** How a unit takes part in an attached unit: by its role, or by naming others. `joined` does not say who leads. */
export type Attachment =
  { role: 'leader' | 'bodyguard' | 'unknown' } | { role: 'leading' | 'led' | 'joined'; others: UnitReference[] };

export interface WrittenUnit {
  name: string;
  points: number | null;
  /** The number of models, where it stands before the name. */
  count: number | null;
  models: WrittenModels[];
  /** What is listed under the unit and under none of its models. */
  items: WrittenItem[];
  enhancement: Pick<Enhancement, 'name' | 'points' | 'isUpgrade'> | null;
  isWarlord: boolean;
  attachment: Attachment | null;
  /** It joins its Bodyguard as Support, not as Leader. */
  isSupport: boolean;
  /** Units under the same heading share it. */
  section: number;
}

export interface SkippedLine {
  /** From 1, in the text as it was given. */
  number: number;
  text: string;
}

export interface ListHeader extends Pick<Roster, 'points' | 'pointsLimit' | 'detachment' | 'detachmentPoints'> {
  name: string;
  /** From the particular to the general: a chapter, then its parent. */
  factions: string[];
  unitCount: number | null;
  warlord: string | null;
  enhancements: { name: string; bearer: string }[];
}

/** What a list says, before any library is asked. */
export interface WrittenList extends ListHeader {
  edition: '10th' | '11th';
  units: WrittenUnit[];
  skipped: SkippedLine[];
}
