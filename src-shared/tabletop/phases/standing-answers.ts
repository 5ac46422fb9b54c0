import type { Game, StandingAnswer } from './game';
import type { Side } from './pieces';

export interface StandingChoice {
  key: string;
  name: string;
  /** The first holds until the player picks another. */
  answers: [StandingAnswer, ...StandingAnswer[]];
}

export const SLIGHT_OVERWATCH = 'overwatch-light';

/** Offers that would come with nearly every shot or move start switched off, so that a turn is not interrupted. */
export const STANDING_CHOICES: StandingChoice[] = [
  { key: 'overwatch', name: 'Fire Overwatch', answers: ['ask', 'never'] },
  { key: SLIGHT_OVERWATCH, name: 'Overwatch for under half a wound', answers: ['ask', 'never'] },
  { key: 'reroll-charge', name: 'Re-roll a failed charge', answers: ['ask', 'never', 'always'] },
  { key: 'reroll-test', name: 'Re-roll Hazardous or Desperate Escape', answers: ['ask', 'never', 'always'] },
  { key: 'reroll-major', name: 'Re-roll a die worth 3.5 damage or more', answers: ['never', 'ask', 'always'] },
  { key: 'reroll-minor', name: 'Re-roll any other attack die', answers: ['never', 'ask'] },
  { key: 'reroll-advance', name: 'Re-roll an Advance', answers: ['never', 'ask'] },
  { key: 'bravery', name: 'Insane Bravery', answers: ['ask', 'never', 'always'] },
  { key: 'ground', name: 'Go to Ground', answers: ['never', 'ask', 'always'] },
  { key: 'smoke', name: 'Smokescreen', answers: ['ask', 'never', 'always'] },
  { key: 'smoke-light', name: 'Smokescreen against under 2 wounds', answers: ['never', 'ask'] },
  { key: 'ingress', name: 'Rapid Ingress', answers: ['ask', 'never'] },
  { key: 'tank', name: 'Tank Shock', answers: ['ask', 'never', 'always'] },
  { key: 'heroic', name: 'Heroic Intervention', answers: ['ask', 'never'] },
  { key: 'challenge', name: 'Epic Challenge', answers: ['ask', 'never', 'always'] },
  { key: 'counter', name: 'Counter-offensive', answers: ['ask', 'never'] },
  { key: 'army', name: 'The army’s defensive stratagems', answers: ['never', 'ask'] },
  {
    key: 'discount',
    name: 'Offer reactions when 1 CP short, for an ability that makes one free',
    answers: ['never', 'ask'],
  },
  { key: 'charge', name: 'Accept the proposed Charge move', answers: ['ask', 'always'] },
  { key: 'pile-in', name: 'Accept the proposed pile-in', answers: ['ask', 'always'] },
  { key: 'consolidate', name: 'Accept the proposed consolidation', answers: ['ask', 'always'] },
  { key: 'idle-move', name: 'Stop for a pile-in or consolidation that gains nothing', answers: ['never', 'ask'] },
  { key: 'surge', name: 'Accept the proposed surge', answers: ['ask', 'always'] },
];

export function standingAnswer({ standing, muted }: Game, side: Side, key: string): StandingAnswer {
  if (muted[side].includes(key)) return 'never';
  return standing[side][key] ?? STANDING_CHOICES.find((choice) => choice.key === key)?.answers[0] ?? 'ask';
}
