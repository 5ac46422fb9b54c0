// The 11th-edition attack sequence by plain enumeration of dice. It reads a matchup as written and shares no code
// with the product, so the two can be compared. Only small cases are within its reach.
import type { MatchupInput } from '#shared/formats/matchup';

/** Outcomes, each a list of numbers, with their chances. */
type Spread = [number[], number][];

function then(spread: Spread, next: (outcome: number[]) => Spread): Spread {
  const merged = new Map<string, [number[], number]>();
  for (const [outcome, chance] of spread) {
    for (const [result, share] of next(outcome)) {
      const known = merged.get(result.join());
      if (known) known[1] += chance * share;
      else merged.set(result.join(), [result, chance * share]);
    }
  }
  return [...merged.values()];
}

const sure = (...outcome: number[]): Spread => [[outcome, 1]];
const die = (sides = 6): Spread => Array.from({ length: sides }, (_, face) => [[face + 1], 1 / sides]);

function repeat(count: number, start: Spread, next: (outcome: number[]) => Spread): Spread {
  return count === 0 ? start : repeat(count - 1, then(start, next), next);
}

function plus(spread: Spread, dice: string | number): Spread {
  const [, count, sides, bonus] = /^(?:(\d*)D(\d))?\+?(\d*)$/.exec(`${dice}`)!;
  const rolled = repeat(sides ? Number(count || 1) : 0, spread, ([total]) =>
    then(die(+sides), ([f]) => sure(total + f)),
  );
  return then(rolled, ([total]) => sure(total + Number(bonus)));
}

/** Gives [0 for a failure, 1 for a success or 2 for a critical, single re-rolls left]. */
function test(needs: number, modifier: number, critical: number, reroll: string, spare: number): Spread {
  const net = Math.max(-1, Math.min(1, modifier));
  const grade = (face: number) => (face >= critical ? 2 : face > 1 && face + net >= needs ? 1 : 0);
  return then(die(), ([face]) => {
    const again = { ones: face === 1, failed: grade(face) === 0, nonCritical: grade(face) < 2 }[reroll];
    const spends = reroll === 'oneFailed' && spare > 0 && grade(face) === 0;
    return again || spends ? then(die(), ([second]) => sure(grade(second), spare - +spends)) : sure(grade(face), spare);
  });
}

export function enumerate11th({ attacks, situation = {}, target }: MatchupInput) {
  const models = [
    ...Array.from({ length: target.models }, () => ({ ...target, isLeader: false })),
    ...(target.leaders ?? []).map((leader) => ({ toughness: target.toughness, ...leader, isLeader: true })),
  ];
  const start = models.map(({ wounds }, place) => wounds - (place === 0 ? (target.woundsAlreadyLost ?? 0) : 0));
  const isA = (keyword: string) =>
    (target.keywords ?? []).includes(keyword.replace('non-', '')) !== keyword.startsWith('non-');

  /** 11-ATK-3, 11-ATK-8 */
  const nextHit = (left: number[], picked: number): number => {
    if (left[picked] > 0) return picked;
    const turn = (place: number) => 2 * +models[place].isLeader + +(left[place] === models[place].wounds);
    return [...left.keys()].filter((place) => left[place] > 0).toSorted((a, b) => turn(a) - turn(b))[0] ?? -1;
  };

  const pool = (entry, before: number[]): Spread => {
    const rules: string[] = (entry.abilities ?? []).flatMap((text) => {
      const [rule, keyword] = text.split(': ');
      return !keyword || isA(keyword) ? rule : [];
    });
    const has = (name: string) => rules.includes(name);
    const valueOf = (name: string) => rules.find((rule) => rule.startsWith(`${name} `))?.slice(name.length + 1) ?? 0;
    const {
      hit = 0,
      wound = 0,
      rerollHits = 'none',
      rerollWounds = 'none',
      criticalHit = 6,
      lethal,
    } = entry.modifiers ?? {};
    const isRanged = entry.range !== 'Melee';
    const isNear = isRanged && entry.distance <= entry.range / 2;
    const living = models.filter((_, place) => before[place] > 0);
    if (living.length === 0) return sure(...before);

    const perFive = (Number(valueOf('Blast')) || +has('Blast')) + Number(valueOf('Cleave'));
    const extra = perFive * Math.floor(models.length / 5);
    const shots = repeat(entry.count ?? 1, sure(0), (total) =>
      plus(plus(plus(sure(...total), entry.attacks), extra), isNear ? valueOf('Rapid Fire') : 0),
    );

    const hasCover = isRanged && (situation.cover || target.stealth) && !has('Ignores Cover') && !has('Psychic');
    const isHeavy =
      has('Heavy') && isRanged && (situation.moved === undefined ? situation.stationary : situation.moved <= 3);
    const toHit = (has('Psychic') ? Math.max(0, hit) : hit) + (isHeavy ? 1 : 0);
    const isLethal = has('Lethal Hits') && lethal !== 'decline';
    const hitDie = ([hits, automatic, spare]: number[]): Spread =>
      then(
        has('Torrent')
          ? sure(1, spare)
          : test(Math.min(6, entry.skill + +!!hasCover), toHit, criticalHit, rerollHits, spare),
        ([grade, left]) =>
          grade < 2
            ? sure(hits + grade, automatic, left)
            : then(plus(sure(hits + +!isLethal), valueOf('Sustained Hits')), ([all]) =>
                sure(all, automatic + +isLethal, left),
              ),
      );
    const scored = then(shots, ([count]) => repeat(count, sure(0, 0, 1), hitDie));

    const bodyguard = living.filter(({ isLeader }) => !isLeader);
    const toughness = Math.max(...(bodyguard.length > 0 ? bodyguard : living).map((model) => model.toughness));
    const ratio = entry.strength / toughness;
    const needs = ratio >= 2 ? 2 : ratio > 1 ? 3 : ratio === 1 ? 4 : ratio > 0.5 ? 5 : 6;
    const antis = rules.flatMap((rule) => {
      const match = /^Anti-(.+) (\d)\+$/.exec(rule);
      return match && isA(match[1]) ? Number(match[2]) : [];
    });
    const woundReroll = has('Twin-linked') && rerollWounds !== 'nonCritical' ? 'failed' : rerollWounds;
    const woundDie = ([saves, mortal, spare]: number[]): Spread =>
      then(test(needs, wound, Math.min(6, ...antis), woundReroll, spare), ([grade, left]) =>
        grade === 2 && has('Devastating Wounds')
          ? sure(saves, mortal + 1, left)
          : sure(saves + +(grade > 0), mortal, left),
      );
    const wounds = then(scored, ([hits, automatic]) =>
      then(repeat(hits, sure(automatic, 0, 1), woundDie), ([saves, mortal]) => sure(saves, mortal)),
    );

    const isPrecise = has('Precision') && !has('Torrent');
    const picked = isPrecise ? models.findIndex(({ isLeader }, place) => isLeader && before[place] > 0) : -1;
    const rolled = plus(plus(sure(0), entry.damage), isNear ? valueOf('Melta') : 0);
    const reduced = then(rolled, ([damage]) =>
      sure(Math.max(1, Math.ceil(damage / (target.halveDamage ? 2 : 1) - (target.damageReduction ?? 0)))),
    );
    const suffered = (damage: Spread, ignoresOn: number): Spread =>
      then(damage, ([points]) =>
        repeat(points, sure(0), ([lost]) => then(die(), ([f]) => sure(lost + +(f < ignoresOn)))),
      );
    const harms = models.map(({ feelNoPain, feelNoPainMortal }) => ({
      ordinary: suffered(reduced, feelNoPain ?? 7),
      mortal: suffered(rolled, Math.min(feelNoPain ?? 7, feelNoPainMortal ?? 7)),
    }));
    /** `face` is null for a Devastating wound. */
    const land = (left: number[], face: number | null): Spread => {
      const place = nextHit(left, picked);
      if (place < 0) return sure(...left);
      const { save, invulnerable } = models[place];
      if (face !== null && face > 1 && (face >= (invulnerable ?? 7) || face + entry.ap >= save)) return sure(...left);
      const harm = harms[place][face === null ? 'mortal' : 'ordinary'];
      return then(harm, ([lost]) => sure(...left.with(place, Math.max(0, left[place] - lost))));
    };
    const afterSaves: Spread[] = [];
    return then(wounds, ([saves, mortal]) => {
      afterSaves[saves] ??= then(
        repeat(saves, sure(), (faces) => then(die(), ([face]) => sure(...[...faces, face].toSorted()))),
        (faces) => faces.reduce((spread, face) => then(spread, (left) => land(left, face)), sure(...before)),
      );
      return repeat(mortal, afterSaves[saves], (left) => land(left, null));
    });
  };

  const ends = attacks.reduce((spread: Spread, entry) => then(spread, (left) => pool(entry, left)), sure(...start));
  const total = (list: number[]) => list.reduce((a, b) => a + b, 0);
  const slain = Array(models.length + 1).fill(0);
  const woundsLost = Array(total(start) + 1).fill(0);
  for (const [left, chance] of ends) {
    slain[left.filter((wounds) => wounds === 0).length] += chance;
    woundsLost[total(start) - total(left)] += chance;
  }
  return { slain, woundsLost };
}
