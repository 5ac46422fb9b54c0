import { printAbility, worksIn } from '../tabletop/abilities/ability';
import type { Edition } from '../tabletop/rules/edition';
import type { Matchup, MatchupEntry, MatchupUnit } from './matchup-schema';

/** Something in a matchup that was read and does not do what its writer may expect. */
export interface MatchupWarning {
  field: string;
  message: string;
}

type Warn = (field: string, message: string) => void;

function otherEdition({ id }: Edition): string {
  return `It belongs to the other edition, and does nothing in ${id}`;
}

function checkEntry({ abilities, modifiers, skill, strength }: MatchupEntry, edition: Edition, warn: Warn): void {
  const has = (wanted: string): boolean => abilities.some(({ id }) => id === wanted);
  for (const ability of abilities) {
    const name = `“${printAbility(ability)}”`;
    if (ability.id === 'unrecognised') {
      warn('abilities', `${name} is not an ability of ${edition.id} edition that Halfrange knows, so it does nothing`);
    } else if (!worksIn(ability, edition)) {
      warn('abilities', `${name} belongs to the other edition, and does nothing in ${edition.id}`);
    }
  }
  if (has('torrent') && has('precision') && !edition.attack.torrentCanBePrecise) {
    warn('abilities', `In ${edition.id} edition a Torrent weapon cannot have Precision, so that does nothing`);
  }
  if (skill === null && !has('torrent')) {
    warn('skill', 'With no skill every attack hits, though the weapon does not have Torrent');
  }
  if (strength.count > 0) warn('strength', 'A random Strength is not rolled: its average, rounded, is used');
  if (modifiers.lethal !== undefined && !edition.attack.lethalIsOptional) {
    warn('modifiers.lethal', otherEdition(edition));
  }
}

function checkUnit({ attacks, situation }: MatchupUnit, edition: Edition, warn: Warn): void {
  attacks.forEach((entry, place) =>
    checkEntry(entry, edition, (field, message) => warn(`attacks[${place}].${field}`, message)),
  );
  const { heavyMove, revisions } = edition.attack;
  if (typeof situation.moved === 'number' && heavyMove === 0) warn('situation.moved', otherEdition(edition));
  if (situation.spotted && !revisions['indirect-fire']) warn('situation.spotted', otherEdition(edition));
}

export function warningsOf(matchup: Matchup, edition: Edition): MatchupWarning[] {
  const warnings: MatchupWarning[] = [];
  const warn: Warn = (field, message) => warnings.push({ field, message });
  checkUnit(matchup, edition, warn);
  matchup.moreUnits.forEach((unit, place) =>
    checkUnit(unit, edition, (field, message) => warn(`moreUnits[${place}].${field}`, message)),
  );
  const { hasCoverOption, inPools } = edition.attack;
  if (matchup.options.cover !== undefined && !hasCoverOption) warn('options.cover', otherEdition(edition));
  matchup.target.leaders.forEach(({ toughness }, place) => {
    if (toughness !== undefined && !inPools) warn(`target.leaders[${place}].toughness`, otherEdition(edition));
  });
  return warnings;
}
