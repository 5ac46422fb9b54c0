import type { ReactElement } from 'react';
import { fixed, formatDice } from '#shared/dice/expression';
import {
  CORE_NAMES,
  coreAbilities,
  isDistance,
  type Core,
  type Transport,
  type UnitRules,
} from '#shared/tabletop/army/unit-rules';
import { readDice } from '#shared/tabletop/army/weapon-text';
import { Field } from '../../ui/Field';
import { Tip } from '../../ui/Tip';
import { Words } from '../form/Chips';
import { AddButton, Line, NumberField, RemoveButton, Section, TextField } from '../form/Fields';
import { knownKeywords, knownUnitNames } from '../form/known';
import {
  append,
  asOnly,
  at,
  byPlace,
  change,
  narrowed,
  present,
  removeAt,
  set,
  typeInto,
  within,
  type Part,
} from '../form/part';
import { RulesEditor } from '../rules/RulesEditor';

const FIRST_FIGURES: Core = { scouts: 6, firingDeck: 2, deadlyDemise: fixed(1), damaged: 4 };

/** Left empty, the distance is the rulebook's. */
function LoneDistance({ part, label }: { part: Part<Core>; label: string }): ReactElement {
  const read = ({ loneOperative }: Core): number | null => (typeof loneOperative === 'number' ? loneOperative : null);
  const distance = within(part, 'loneOperative', read(part.value), read, (core, range): Core => ({
    ...core,
    loneOperative: range ?? true,
  }));
  return <NumberField label={label} part={distance} mark='"' none={null} placeholder='12"' />;
}

function CoreFigure({ part, ability }: { part: Part<Core>; ability: keyof Core }): ReactElement | null {
  const value = part.value[ability];
  const label = `Figure of ${CORE_NAMES[ability]}`;
  if (ability === 'loneOperative' && value !== undefined) return <LoneDistance part={part} label={label} />;
  if (value === undefined || value === true) return null;
  if (typeof value === 'number')
    return (
      <NumberField label={label} part={narrowed(at(part, ability), value)} mark={isDistance(ability) ? '"' : ''} />
    );
  return (
    <span className="figure">
      <Field label={label} value={formatDice(value)} onEdit={(text) => typeInto(at(part, ability), readDice(text))} />
    </span>
  );
}

function CoreFields({ part }: { part: Part<Core> }): ReactElement[] {
  return (Object.keys(CORE_NAMES) as (keyof Core)[]).map((ability) => {
    const only: Core = { [ability]: FIRST_FIGURES[ability] ?? true };
    const isApplied = coreAbilities(only)[0]?.isApplied;
    const isOn = ability in part.value;
    const toggled = ({ [ability]: held, ...others }: Core): Core => (held ? others : { ...others, ...only });
    return (
      <span key={ability} className="row tight">
        <Tip text={isApplied ? 'Applied by the engine' : 'Shown as a reminder'}>
          <button className="chip" aria-pressed={isOn} onClick={() => change(part, toggled)}>
            {CORE_NAMES[ability]}
            {isOn && !isApplied && <small className="warn"> reminder</small>}
          </button>
        </Tip>
        <CoreFigure part={part} ability={ability} />
      </span>
    );
  });
}

function TransportFields({ part }: { part: Part<Transport | null> }): ReactElement {
  const transport = present(part);
  if (!transport)
    return (
      <Line caption="Carries">
        <AddButton onClick={() => set(part, { capacity: 10, keywords: ['Infantry'], barred: [], bulky: [] })}>
          Make it a transport
        </AddButton>
      </Line>
    );
  const bulky = at(transport, 'bulky');
  return (
    <>
      <Line caption="Carries">
        <NumberField label="Transport capacity" part={at(transport, 'capacity')} /> models that are
        <Words label="Add a passenger keyword" part={at(transport, 'keywords')} known={knownKeywords} />
        <RemoveButton what="the transport capacity" onClick={() => set(part, null)} />
      </Line>
      <Line caption="But not">
        <Words label="Add a barred keyword" part={at(transport, 'barred')} known={knownKeywords} />
      </Line>
      <Line caption="Bulky">
        {byPlace(bulky).map((each, place) => (
          <span key={place} className="row">
            <TextField label="Bulky keyword" part={at(each, 'keyword')} size={12} /> takes
            <NumberField label={`Places taken by ${each.value.keyword}`} part={at(each, 'places')} />
            <RemoveButton what={`bulky ${each.value.keyword}`} onClick={() => removeAt(bulky, place)} />
          </span>
        ))}
        <AddButton onClick={() => append(bulky, { keyword: 'Mounted', places: 2 })}>Add bulky models</AddButton>
      </Line>
    </>
  );
}

/** What a datasheet says of a whole unit. A roster's own unit is edited with the same fields. */
export function UnitRulesFields<T extends UnitRules>({ part: whole }: { part: Part<T> }): ReactElement {
  const part = asOnly<UnitRules, T>(whole);
  return (
    <>
      <RulesEditor title="Rules" part={part} holder="datasheet" />
      <Section title="Keywords and abilities">
        <Line caption="Keywords">
          <Words label="Add a keyword" part={at(part, 'keywords')} known={knownKeywords} />
        </Line>
        <Line caption="Core">
          <CoreFields part={at(part, 'core')} />
        </Line>
        <Line caption="May lead">
          <Words label="Add a unit to lead" part={at(part, 'leads')} known={knownUnitNames} />
        </Line>
        <TransportFields part={at(part, 'transport')} />
      </Section>
    </>
  );
}
