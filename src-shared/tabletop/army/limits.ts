import type { EditionId } from '../rules/edition';
import type { Roster } from './roster';

export interface BattleSize {
  name: string;
  points: number;
  /** Of one datasheet. Battleline and Dedicated Transports may be taken twice as often. */
  copies: number;
  enhancements: number;
  /** Null where an army takes one detachment, at no cost. */
  detachmentPoints: number | null;
  /** Tighter limits that events suggest. */
  advised?: { copies: number; hasOneTitan: boolean };
}

/** What an edition asks of an army list. */
export interface ArmyLimits {
  /** From the smallest. */
  sizes: readonly [BattleSize, ...BattleSize[]];
  /** How often an enhancement tagged Upgrade may be taken. Null where the tag means nothing. */
  upgradeCopies: number | null;
  /** Whether a Support unit has a place of its own beside the Leader, and must take it. */
  hasSupport: boolean;
  /** Whether a Bodyguard and all who join it share one enhancement. */
  sharesEnhancement: boolean;
  /** The ids of the rules that set these limits. */
  rules: { copies: string; enhancements: string; attachments: string };
}

export const ARMY_LIMITS: Record<EditionId, ArmyLimits> = {
  '10th': {
    sizes: [
      {
        name: 'Incursion',
        points: 1000,
        copies: 3,
        enhancements: 3,
        detachmentPoints: null,
        advised: { copies: 2, hasOneTitan: true },
      },
      { name: 'Strike Force', points: 2000, copies: 3, enhancements: 3, detachmentPoints: null },
      { name: 'Onslaught', points: 3000, copies: 3, enhancements: 3, detachmentPoints: null },
    ],
    upgradeCopies: null,
    hasSupport: false,
    sharesEnhancement: false,
    rules: { copies: 'ARMY-2', enhancements: 'ARMY-4', attachments: 'ABL-LEADER-1' },
  },
  '11th': {
    sizes: [
      { name: 'Incursion', points: 1000, copies: 2, enhancements: 2, detachmentPoints: 2 },
      { name: 'Strike Force', points: 2000, copies: 3, enhancements: 4, detachmentPoints: 3 },
    ],
    upgradeCopies: 3,
    hasSupport: true,
    sharesEnhancement: true,
    rules: { copies: '11-ARMY-2', enhancements: '11-ARMY-2', attachments: '11-ABL-SUPPORT' },
  },
};

export const USUAL_POINTS_LIMIT = 2000;

/** A roster that names no edition is taken as 10th. */
export function editionOfRoster({ edition }: Pick<Roster, 'edition'>): EditionId {
  return edition ?? '10th';
}

export function limitsOf(roster: Pick<Roster, 'edition'>): ArmyLimits {
  return ARMY_LIMITS[editionOfRoster(roster)];
}

/** The smallest size that holds the roster's limit, or else the largest. */
export function battleSizeOf(roster: Pick<Roster, 'edition' | 'pointsLimit'>): BattleSize {
  const { sizes } = limitsOf(roster);
  return sizes.find(({ points }) => points >= (roster.pointsLimit ?? Infinity)) ?? sizes.at(-1) ?? sizes[0];
}
