import type { ReactElement, ReactNode } from 'react';
import type { Condition, Effect } from '#shared/tabletop/army/effect';
import type { EffectHolder } from '#shared/tabletop/army/effect-text';
import { Check, Select } from '../../ui/Choice';
import { Words } from '../form/Chips';
import { AddButton, Line, NumberField, OneOf, optionsOf, RemoveButton, TextField } from '../form/Fields';
import { knownKeywords } from '../form/known';
import { append, at, byPlace, change, narrowed, present, removeAt, set, type Part } from '../form/part';
import { ChangeFields } from './ChangeFields';
import { CHANGES, testOf, TESTS, withTest } from './effect-choices';

const AURAS = { friendly: 'Friendly units within…', enemy: 'Enemy units within…' };
const WHOM: Record<Exclude<EffectHolder, 'stratagem'>, Record<string, string>> = {
  weapon: { bearer: 'This weapon', ...AURAS },
  datasheet: { bearer: 'These models', unit: 'Their whole unit', ...AURAS },
  enhancement: { bearer: 'The bearer', unit: 'The whole unit', ...AURAS },
  army: { bearer: 'Each unit', ...AURAS },
};
const ATTACKS = { all: 'in all attacks', ranged: 'in ranged attacks', melee: 'in melee attacks' };
const UNTIL = {
  always: 'Always on',
  phase: 'A switch, for a phase',
  turn: 'A switch, for a turn',
  round: 'A switch, for a round',
  'switched-off': 'A switch, until switched off',
};

const STRATAGEM_UNTIL = { phase: 'The phase ends', turn: 'The turn ends', round: 'The round ends' };

function ConditionFields({ part }: { part: Part<Condition> }): ReactElement {
  const { value } = part;
  return (
    <>
      {value.type === 'foe-within' ? (
        'The enemy'
      ) : (
        <OneOf label="Whose" part={at(narrowed(part, value), 'whose')} names={{ own: 'The unit', foe: 'The enemy' }} />
      )}
      <Select
        label="Condition"
        value={testOf(value)}
        options={optionsOf(TESTS)}
        onChange={(test) => change(part, (condition) => withTest(condition, test))}
      />
      {value.type === 'foe-within' && (
        <NumberField label="Distance" part={at(narrowed(part, value), 'range')} mark='"' />
      )}
      {value.type === 'keyword' && (
        <Words label="Or keyword" part={at(narrowed(part, value), 'keywords')} known={knownKeywords} />
      )}
    </>
  );
}

function Clause({ remove, children }: { remove: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="clause">
      <div className="row wrap">{children}</div>
      {remove}
    </div>
  );
}

function WhoFields({ part, holder }: { part: Part<Effect['who']>; holder: keyof typeof WHOM }): ReactElement {
  const { value } = part;
  const chosen = value.type === 'aura' ? value.side : value.type;
  const whoOf = (id: string): Effect['who'] =>
    id === 'friendly' || id === 'enemy'
      ? { type: 'aura', side: id, range: value.type === 'aura' ? value.range : 6 }
      : { type: id === 'unit' ? 'unit' : 'bearer' };
  return (
    <>
      <Select
        label="For whom"
        value={chosen in WHOM[holder] ? chosen : 'bearer'}
        options={optionsOf(WHOM[holder])}
        onChange={(id) => set(part, whoOf(id))}
      />
      {value.type === 'aura' && <NumberField label="Aura range" part={at(narrowed(part, value), 'range')} mark='"' />}
    </>
  );
}

/** When, for whom, what changes and until when. */
export function EffectForm({ part, holder }: { part: Part<Effect>; holder: EffectHolder }): ReactElement {
  const [when, changes, flip] = [at(part, 'when'), at(part, 'changes'), at(part, 'switch')];
  // A stratagem has a name of its own, and is switched on by paying for it.
  const isStratagem = holder === 'stratagem';
  const switched = isStratagem ? null : present(flip);
  return (
    <div className="stack effect-form">
      {part.value.text && <p className="muted rule-text">{part.value.text}</p>}
      {!isStratagem && (
        <Line caption="Name">
          <TextField label="Name of the effect" part={at(part, 'name')} data-effect-name={part.value.id} />
        </Line>
      )}
      <Line caption="When">
        {byPlace(when).map((condition, place) => (
          <Clause key={place} remove={<RemoveButton what="the condition" onClick={() => removeAt(when, place)} />}>
            <ConditionFields part={condition} />
          </Clause>
        ))}
        <AddButton onClick={() => append(when, { type: 'state', whose: 'own', state: 'stationary' })}>
          Add a condition
        </AddButton>
      </Line>
      <Line caption="For">
        {isStratagem ? 'The unit' : <WhoFields part={at(part, 'who')} holder={holder} />}
        <OneOf label="Which attacks" part={at(part, 'attacks')} names={ATTACKS} />
      </Line>
      <Line caption="What">
        {byPlace(changes).map((each, place) => (
          <Clause
            key={place}
            remove={
              changes.value.length > 1 && <RemoveButton what="the change" onClick={() => removeAt(changes, place)} />
            }
          >
            <ChangeFields part={each} />
          </Clause>
        ))}
        <AddButton onClick={() => append(changes, CHANGES.reroll.first)}>Add a change</AddButton>
      </Line>
      <Line caption="Until">
        <Select
          label="Until when"
          value={flip.value?.until ?? (isStratagem ? 'phase' : 'always')}
          options={isStratagem ? optionsOf(STRATAGEM_UNTIL) : optionsOf(UNTIL)}
          onChange={(until) =>
            set(flip, until === 'always' ? null : { until, onceABattle: flip.value?.onceABattle ?? false })
          }
        />
        {switched && (
          <Check checked={switched.value.onceABattle} onChange={(once) => set(at(switched, 'onceABattle'), once)}>
            Once a battle
          </Check>
        )}
      </Line>
    </div>
  );
}
