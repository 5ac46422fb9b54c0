import { ok, refuse, type Result } from '../../result';
import type { Roster } from '../../tabletop/army/roster';
import type { RosterTree } from './tree';

const SYSTEM_IDS = new Map([
  ['sys-352e-adc2-7639-d6a9', '10th'],
  ['sys-352e-adc2-7639-d610', '11th'],
]);

/** The whole name must fit, because the names of other games also begin "Warhammer 40,000". */
const SYSTEM_NAME = /^(?:warhammer|wh) ?40(?:[,. ]?000|k)[-:, (]*(?:(\d+(?:st|nd|rd|th))(?: ed(?:ition|\.)?)?\)?)?$/i;

const WHAT_IS_PLAYED = 'Halfrange reads Warhammer 40,000 armies of the 10th and 11th editions.';

/** Null where the file does not say. Another game or edition is refused by name. */
export function editionOf(
  { gameSystemId, gameSystemName }: Pick<RosterTree, 'gameSystemId' | 'gameSystemName'>,
  what: string = 'a roster',
): Result<Roster['edition']> {
  const named = SYSTEM_NAME.exec(gameSystemName);
  const edition = named?.[1]?.toLowerCase() ?? SYSTEM_IDS.get(gameSystemId);
  if (edition === '10th' || edition === '11th') return ok(edition);
  if (edition) return refuse('edition', `It is ${what} for the ${edition} edition. ${WHAT_IS_PLAYED}`);
  if (named || gameSystemName === '') return ok(null);
  return refuse('other-game', `It is ${what} for another game, “${gameSystemName}”. ${WHAT_IS_PLAYED}`);
}
