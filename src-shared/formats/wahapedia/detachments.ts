import { validate } from '../../fields';
import { groupBy } from '../../lists';
import { detachmentSchema, type Detachment } from '../../tabletop/army/detachment';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { MAX_STRATAGEMS, type ArmyStratagem } from '../../tabletop/army/stratagem';
import type { EditionId } from '../../tabletop/rules/edition';
import { clipped } from '../../text';
import { asName } from '../bsdata/catalogue';
import { idFrom } from '../community-library-draft';
import { nameKey } from '../roster-file/names';
import { titleCase, type Vocabulary } from '../rule-text/keywords';
import { readStratagemEffect, readTargets, readTiming } from '../rule-text/stratagem';
import type { Row } from './tables';

const MAX_DETACHMENTS = 2000;

interface Setting {
  edition: EditionId;
  vocabulary: Vocabulary;
  factionOf: (row: Row) => string;
  warn: (message: string) => void;
}

function stratagemOf(row: Row, vocabulary: Vocabulary): ArmyStratagem {
  const name = titleCase(asName(row('name'))) || 'Unnamed';
  const [id, text] = [`stratagem-${idFrom(row('id') || name)}`, clipped(row('description'), MAX_RULE_LENGTH)];
  const effect = readStratagemEffect(name, text, vocabulary);
  return {
    id,
    name,
    cost: Number(/^\d+/.exec(row('cp_cost'))?.[0]),
    text,
    ...readTiming(row('turn'), row('phase')),
    keywords: readTargets(text, vocabulary),
    effect: effect ? { id, ...effect } : null,
  };
}

/** Rows with no detachment are the core stratagems, which every army has. */
export function readDetachments(rows: readonly Row[], { edition, vocabulary, factionOf, warn }: Setting): Detachment[] {
  const idOf = (row: Row): string => idFrom(`${edition}-${row('faction_id')}-${nameKey(asName(row('detachment')))}`);
  const groups = groupBy(
    rows.filter((row) => row('detachment') !== ''),
    idOf,
  );
  if (groups.length > MAX_DETACHMENTS) warn(`Only the first ${MAX_DETACHMENTS} detachments’ stratagems are kept.`);
  return groups.slice(0, MAX_DETACHMENTS).flatMap((group) => {
    const [first] = group;
    const name = asName(first('detachment'));
    const stratagems = groupBy(group, (row) => row('id') || row('name'))
      .slice(0, MAX_STRATAGEMS + 1)
      .map(([row]) => stratagemOf(row, vocabulary));
    const read = validate(detachmentSchema, { id: idOf(first), name, faction: factionOf(first), edition, stratagems });
    if (!read.ok) warn(`The stratagems of ${name} are left out: ${read.refusal.message}.`);
    return read.ok ? [read.value] : [];
  });
}
