import { formatDice } from '../../dice/expression';
import { groupBy, sum } from '../../lists';
import type { LogLine, ShownDie } from '../../session/log';
import { plural, signed } from '../../text';
import { modifiersOf } from '../rules/modifier';
import { groupPlace, groupsOf, volleyTitle } from './explain';
import { damageOf, type AttackGroup, type AttackPlan, type RollPlan } from './plan';
import { againstToughness } from './plan-pools';
import type { AttackStep, DamageStep, Die, StepOf } from './steps';

function plain(faces: readonly number[]): ShownDie[] {
  return faces.map((face) => ({ face, result: 'plain' }));
}

function against(faces: readonly number[], needed: number): ShownDie[] {
  return faces.map((face) => ({ face, result: face >= needed ? 'pass' : 'fail' }));
}

function withFirst(die: ShownDie, first: number | undefined): ShownDie {
  return first === undefined ? die : { ...die, first };
}

/** Highest first, as players sort them. A critical stands out only where a rule makes something of it. */
function judged(dice: readonly Die[], roll: RollPlan, criticalsCount: boolean): ShownDie[] {
  return dice
    .toSorted((a, b) => b.face - a.face)
    .map((die) => ({
      ...die,
      result:
        criticalsCount && die.face >= roll.criticalOn ? 'critical' : die.face >= roll.succeedsOn ? 'pass' : 'fail',
    }));
}

/** MH-7, MH-14: each rule's line, once for the weapon, and only if it applied to one of its groups. */
function volleyHeading(plan: AttackPlan, volley: number): LogLine[] {
  const groups = groupsOf(plan, volley).map(({ group }) => group);
  const rules = groups.flatMap(({ trace }) =>
    trace.flatMap(({ log, byHalfRange }): LogLine[] =>
      log ? [{ tone: byHalfRange ? 'half-range' : 'rule', text: log }] : [],
    ),
  );
  const title = plan.volleys[volley];
  return [
    { tone: 'heading', text: title ? volleyTitle(title) : '' },
    ...groupBy(rules, ({ text }) => text).map(([first]) => first),
  ];
}

function attackLines(plan: AttackPlan, group: AttackGroup, { faces, attacks }: StepOf<'attacks'>): LogLine[] {
  const isFirst = plan.groups.find(({ volley }) => volley === group.volley) === group;
  const place = groupPlace(plan, group);
  const lines = isFirst ? volleyHeading(plan, group.volley) : [];
  if (place) lines.push({ tone: 'note', text: `${group.weapons} ${place}` });
  if (faces.length > 0) {
    const label = `Attacks ${group.attacks.map(formatDice).join('+')}`;
    lines.push({ tone: 'roll', label, dice: plain(faces), text: plural(attacks, 'attack') });
  }
  return lines;
}

function hitLines(group: AttackGroup, { dice, extraFaces, extraHits, hits }: StepOf<'hits'>): LogLine[] {
  if (!group.hit) return [{ tone: 'roll', label: 'Hit', text: `${plural(hits, 'hit')}, without a roll` }];
  const shown = judged(dice, group.hit, group.lethal || group.extraHits !== null);
  const text = `${plural(hits, 'hit')}${extraHits > 0 ? `, ${extraHits} of them extra` : ''}`;
  const lines: LogLine[] = [{ tone: 'roll', label: `Hit ${group.hit.succeedsOn}+`, dice: shown, text }];
  if (extraFaces.length > 0) lines.push({ tone: 'roll', label: 'Extra hits', dice: plain(extraFaces), text: '' });
  return lines;
}

function woundLines(
  group: AttackGroup,
  { dice, toughness, automatic, toSave, devastating }: StepOf<'wounds'>,
): LogLine[] {
  const { wound } = toughness === undefined ? group : againstToughness(group, toughness);
  if (dice.length + automatic === 0) return [];
  const kinds = [
    ...(automatic > 0 ? [`${automatic} automatic`] : []),
    ...(devastating > 0 ? [`${devastating} devastating`] : []),
  ];
  const text = [plural(toSave + devastating, 'wound'), ...kinds].join(', ');
  return [
    {
      tone: 'roll',
      label: `Wound ${wound.succeedsOn}+${toughness === undefined ? '' : ` (now T${toughness})`}`,
      dice: judged(dice, wound, group.devastating),
      text,
    },
  ];
}

/** The changes to Damage that a group owes to half range, such as "Melta 2: +2 damage". */
function halfRangeBonus(group: AttackGroup): string[] {
  const changes = modifiersOf(group.trace, 'damage').filter(({ byHalfRange }) => byHalfRange);
  const dice = modifiersOf(group.trace, 'damage-dice').filter(({ byHalfRange }) => byHalfRange);
  return [...changes.map(({ value }) => signed(value)), ...dice.map(({ value }) => `+${formatDice(value)}`)].map(
    (bonus) => `${bonus} damage`,
  );
}

/** MH-5: what the defender is handed, with the bonus and the attacks from each side of the line. */
function savesDueLine(plan: AttackPlan, step: StepOf<'saves-due'>): LogLine {
  const parts = step.groups.flatMap((part) => {
    const group = plan.groups[part.group];
    return group ? [{ ...part, group }] : [];
  });
  const due = `${plan.targetName} must save ${plural(
    sum(parts, ({ toSave }) => toSave),
    'wound',
  )} at AP ${parts[0]?.group.ap}`;
  const [bonus] = parts.flatMap(({ group }) => halfRangeBonus(group));
  if (!bonus) return { tone: 'note', text: `${due}, Damage ${parts[0]?.group.damage.text}` };
  // Attacks with a bonus to Damage are in a pool of their own.
  if (parts[0]?.group.pool !== undefined) {
    return { tone: 'half-range', text: `${due}, Damage ${parts[0].group.damage.text} (${bonus} for half range)` };
  }
  const tally = (isInside: boolean): string => {
    const side = parts.filter(({ group }) => (group.halfRange === 'inside') === isInside);
    const attacks = plural(
      sum(side, (part) => part.attacks),
      'attack',
    );
    const wounds = side[0] ? ` (${sum(side, ({ toSave }) => toSave)} to save, ${side[0].group.damage.text})` : '';
    return `${attacks} from ${isInside ? `inside half range with ${bonus}` : 'outside'}${wounds}`;
  };
  return { tone: 'half-range', text: `${due}: ${tally(true)}, ${tally(false)}` };
}

function harmText(who: string, harms: readonly DamageStep[]): string {
  const slain = harms.filter((harm) => harm.slain).length;
  const wasted = sum(harms, (harm) => harm.wasted);
  const lost = plural(
    sum(harms, (harm) => harm.lost),
    'wound',
  );
  const result =
    slain === 0 ? `${who} loses ${lost}` : `${lost} lost, ${slain === 1 ? who : `${slain} × ${who}`} slain`;
  return wasted > 0 ? `${result}, ${wasted} wasted` : result;
}

type Run = [StepOf<'allocated'>, ...StepOf<'allocated'>[]];

/** Attacks that were allocated one after another to models of one kind, with their saves gathered on one line. */
function allocationLines(plan: AttackPlan, group: AttackGroup, run: Run): LogLine[] {
  const [{ devastating, defender: index }] = run;
  const defender = plan.defenders[index];
  const save = group.saves[index];
  if (!defender || !save) return [];
  const harms = run.flatMap(({ damage }) => damage ?? []);
  const faces = run.flatMap(({ saveFace }) => saveFace ?? []);
  const weapon = plan.volleys[group.volley]?.name;
  const how = save.kind === 'invulnerable' ? ' invulnerable' : save.trace.map(({ source }) => ` (${source})`).join('');
  const lines: LogLine[] = [
    faces.length === 0
      ? {
          tone: 'roll',
          label: devastating ? `Devastating, ${weapon}` : 'Save',
          text: `no save against ${plural(run.length, 'wound')}`,
        }
      : {
          tone: 'roll',
          label: `Save ${save.passesOn}+${how}`,
          dice: against(faces, save.passesOn).map((die, place) => withFirst(die, run[place]?.firstSave)),
          text: `${harms.length} failed`,
        },
  ];
  const damage = damageOf(group, devastating);
  const label = `Damage ${damage.text}`;
  const bonus = halfRangeBonus(group)
    .map((text) => ` (${text} for half range)`)
    .join('');
  const feelNoPainOn = devastating ? defender.feelNoPainMortal : defender.feelNoPain;
  const batches = damage.count > 0 || damage.added ? harms.map((harm) => [harm]) : harms.length > 0 ? [harms] : [];
  for (const batch of batches) {
    const dice = batch.flatMap((harm) => harm.dice).map((die): ShownDie => ({ ...die, result: 'plain' }));
    const dealt = `deals ${sum(batch, (harm) => harm.dealt)}${bonus}`;
    const ignoring = batch.flatMap((harm) => harm.feelNoPain);
    const harm = harmText(defender.name, batch);
    if (ignoring.length === 0) {
      lines.push({ tone: 'loss', label, dice, text: `${dealt}: ${harm}` });
    } else {
      lines.push({ tone: 'roll', label, dice, text: dealt });
      lines.push({
        tone: 'loss',
        label: `Feel No Pain ${feelNoPainOn}+`,
        dice: against(ignoring, feelNoPainOn),
        text: harm,
      });
    }
  }
  return lines;
}

function gathered(steps: readonly AttackStep[]): (Exclude<AttackStep, { step: 'allocated' }> | Run)[] {
  const parts: ReturnType<typeof gathered> = [];
  for (const step of steps) {
    const last = parts.at(-1);
    if (step.step !== 'allocated') parts.push(step);
    else if (
      Array.isArray(last) &&
      last[0].group === step.group &&
      last[0].defender === step.defender &&
      last[0].devastating === step.devastating
    )
      last.push(step);
    else parts.push([step]);
  }
  return parts;
}

/** The dice log of an attack. */
export function explainDice(plan: AttackPlan, steps: readonly AttackStep[]): LogLine[] {
  return gathered(steps).flatMap((part) => {
    if (!Array.isArray(part) && part.step === 'saves-due') return [savesDueLine(plan, part)];
    const group = plan.groups[Array.isArray(part) ? part[0].group : part.group];
    if (!group) return [];
    if (Array.isArray(part)) return allocationLines(plan, group, part);
    if (part.step === 'attacks') return attackLines(plan, group, part);
    return part.step === 'hits' ? hitLines(group, part) : woundLines(group, part);
  });
}

export function attackOutcome(plan: AttackPlan, steps: readonly AttackStep[]): string {
  const harms = steps.flatMap((step) => (step.step === 'allocated' && step.damage) || []);
  const lost = sum(harms, (harm) => harm.lost);
  const slain = harms.filter((harm) => harm.slain).length;
  if (lost === 0) return 'No damage';
  const isDestroyed = slain === sum(plan.defenders, ({ modelIds }) => modelIds.length);
  return `${plural(lost, 'wound')} lost, ${isDestroyed ? 'unit destroyed' : `${slain || 'none'} slain`}`;
}
