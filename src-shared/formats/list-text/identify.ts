import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../lists';
import type { Datasheet, SheetKind } from '../../tabletop/army/datasheet';
import type { Doubt } from './draft';
import { readCounted, splitItems } from './lines';
import { keyOf, nearest, words } from './names';
import { sortOf, type Arm, type Recall, type Shelf } from './shelf';
import { ruleKey } from './wargear';
import type { WrittenItem } from './written';

/** What an item in a list turns out to be. */
export type Thing = WrittenItem &
  (({ is: 'weapon' } & Pick<Arm, 'profiles' | 'sort'>) | { is: 'gear' | 'enhancement' });

export interface Armourer {
  identify(items: readonly WrittenItem[], kind: SheetKind | null): Thing[];
  doubts: Doubt[];
}

/** A weapon's ranged and melee sides share a name. The model's own profile comes before another model's. */
function sidesOf(namesakes: readonly Arm[], kind: SheetKind | null): Arm[] {
  const own = namesakes.filter((arm) => arm.kind === kind);
  return groupBy(own.length > 0 ? own : namesakes, ({ sort }) => Number(sort === 'melee')).map(([first]) => first);
}

/** "2 flare pods and rake (2x Flare pod, Rake)" and "Rake and salt shield" each stand for several things. */
function partsOf({ name, count }: WrittenItem): WrittenItem[] {
  const bracketed = /^[^()]+\((.*\p{L}.*)\)$/u.exec(name)?.[1];
  const texts = bracketed ? splitItems(bracketed) : name.split(/,? (?:and|&|with|w\/) |, /i);
  return texts.map((text) => {
    const part = readCounted(text.replace(/^(\d{1,2}) (?!x )/, '$1x ').replace(/^two /i, '2x '));
    return { name: part.name, count: count * (part.count ?? 1), points: null };
  });
}

/** One slip of the pen in a long name, or a last word that one source leaves off. */
function isRespelling(name: string, arm: Arm): boolean {
  const [key, written] = [keyOf(name), words(name)];
  if (key.length >= 7 && distance(key, arm.key) <= 1) return true;
  const [shorter = [], longer = []] = [written, arm.words].toSorted((a, b) => a.length - b.length);
  return arm.isDefault && shorter.length > 0 && longer.slice(0, -1).join() === shorter.join();
}

/** `echoes` are the names of the unit and its models, which New Recruit repeats among their wargear. */
export function armourer(sheet: Datasheet | null, echoes: readonly string[], shelf: Shelf, recall: Recall): Armourer {
  const arms = sheet ? shelf.armsOf(sheet) : [];
  const echoKeys = new Set([...echoes, ...(sheet?.models ?? []).map(({ name }) => name)].map(keyOf));
  const rules = [...(sheet?.reminders ?? []), ...(sheet?.effects ?? [])];
  const ruleKeys = new Set(rules.map(({ name }) => ruleKey(name)));
  const doubts: Doubt[] = [];

  const armsNamed = (name: string): Arm[] => {
    const key = keyOf(name);
    const whole = arms.filter((arm) => arm.key === key);
    return whole.length > 0 ? whole : arms.filter((arm) => arm.profileKeys.includes(key));
  };

  /** New Recruit may print a weapon's profiles beside its name, or in place of it. They are not more weapons. */
  function withoutSpareProfiles(items: readonly WrittenItem[]): WrittenItem[] {
    const keys = items.map(({ name }) => keyOf(name));
    return items.filter((_, index) => {
      const key = keys[index] ?? '';
      const arm = arms.some((arm) => arm.key === key) ? undefined : arms.find((arm) => arm.profileKeys.includes(key));
      if (!arm) return true;
      return !keys.includes(arm.key) && keys.find((other) => arm.profileKeys.includes(other)) === key;
    });
  }

  function identifyOne(item: WrittenItem, kind: SheetKind | null, listed: ReadonlySet<string>): Thing[] {
    const asWeapons = (found: readonly Pick<Arm, 'profiles' | 'sort'>[]): Thing[] =>
      found.map(({ profiles, sort }) => ({ ...item, is: 'weapon', profiles, sort }));
    const exact = armsNamed(item.name);
    if (exact.length > 0) return asWeapons(sidesOf(exact, kind));
    if (echoKeys.has(keyOf(item.name)) || /^invulnerable save/i.test(item.name)) return [];
    if (item.points !== null && item.count === 1 && !ruleKeys.has(keyOf(item.name)))
      return [{ ...item, is: 'enhancement' }];
    if (!sheet || ruleKeys.has(keyOf(item.name))) return [{ ...item, is: 'gear' }];

    const parts = partsOf(item);
    const isKnown = ({ name }: WrittenItem): boolean => armsNamed(name).length > 0;
    if (parts.some(isKnown) && parts.every(({ name }) => name !== '' && name.length < item.name.length))
      return parts.flatMap((part) => (listed.has(keyOf(part.name)) ? [] : identifyOne(part, kind, listed)));

    const question = { name: item.name, scope: `datasheet ${sheet.id}` };
    const spare = arms.filter((arm) => !listed.has(arm.key));
    const near = groupBy(spare, ({ key }) => key).map(
      (namesakes) => namesakes.find((arm) => arm.kind === kind) ?? namesakes[0],
    );
    const offers = nearest(item.name, near).map(({ name, profiles }) => {
      return { label: name, meaning: { is: 'weapon' as const, profiles } };
    });
    const other = shelf.borrowed(item.name, sheet.faction);
    if (other)
      offers.unshift({
        label: `${other.arm.name}, as on ${other.sheet.name}`,
        meaning: { is: 'weapon', profiles: other.arm.profiles },
      });
    const doubt = (text: string, answer: Doubt['answer']): void => {
      if (!doubts.some((known) => known.question.name === question.name))
        doubts.push({ question, text, offers, answer });
    };

    const answer = recall(question);
    const answered = answer?.is === 'weapon' ? answer.profiles.flatMap((id) => shelf.weapons.get(id) ?? []) : [];
    if (answer?.is === 'weapon' && answered[0]) {
      doubt(`“${item.name}” is ${answered[0].name}, as you said.`, answer);
      const onSheet = arms.find(({ profiles }) => profiles[0] === answer.profiles[0]);
      if (onSheet) return asWeapons(sidesOf(armsNamed(onSheet.name), kind));
      return asWeapons([{ profiles: answered.map(({ id }) => id), sort: sortOf(answered[0]) }]);
    }
    if (answer?.is === 'wargear' || answer?.is === 'enhancement') {
      doubt(`“${item.name}” is ${answer.is === 'wargear' ? 'wargear' : 'its enhancement'}, as you said.`, answer);
      return [{ ...item, is: answer.is === 'wargear' ? 'gear' : 'enhancement' }];
    }

    const [respelt, rival] = near.filter((arm) => isRespelling(item.name, arm));
    if (respelt && !rival && !other) {
      doubt(`“${item.name}” is read as ${respelt.name}.`, null);
      return asWeapons(sidesOf(armsNamed(respelt.name), kind));
    }
    const hint = offers[0] ? ` It may be ${offers[0].label}.` : '';
    doubt(`“${item.name}” is not on the datasheet, so it is only a reminder.${hint}`, null);
    return [{ ...item, is: 'gear' }];
  }

  return {
    doubts,
    identify(items, kind) {
      const listed = new Set(items.map(({ name }) => keyOf(name)));
      return withoutSpareProfiles(items.filter(({ count }) => count > 0)).flatMap((item) =>
        identifyOne(item, kind, listed),
      );
    },
  };
}
