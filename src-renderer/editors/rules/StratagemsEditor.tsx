import { useState, type ReactElement } from 'react';
import { stratagemsOffered } from '#shared/formats/detachment-stratagems';
import type { Effect } from '#shared/tabletop/army/effect';
import type { Roster } from '#shared/tabletop/army/roster';
import { stratagemRule } from '#shared/tabletop/army/rule-standing';
import { STRATAGEM_PHASES, type ArmyStratagem } from '#shared/tabletop/army/stratagem';
import { capitalised, plural } from '#shared/text';
import { newId, useLibrary } from '../../app/library';
import { Check } from '../../ui/Choice';
import { focusField } from '../focus';
import { Words } from '../form/Chips';
import { AddButton, Line, NumberField, OneOf, Section, TextArea, TextField } from '../form/Fields';
import { knownKeywords } from '../form/known';
import { append, at, byId, change, present, within, type Part } from '../form/part';
import { newEffect } from './effect-choices';
import { EffectForm } from './EffectForm';
import { RuleCard } from './RulesEditor';

const TURNS = { own: 'Your turn', enemy: 'Enemy turn', either: 'Either turn' };

function effectFor({ id, name }: Pick<ArmyStratagem, 'id' | 'name'>): Effect {
  return { ...newEffect(id, name), who: { type: 'unit' } };
}

/** The odds and the log name an effect, so it follows its stratagem's name. */
function nameOf(part: Part<ArmyStratagem>): Part<string> {
  return within(
    part,
    'name',
    part.value.name,
    ({ name }) => name,
    (stratagem, name) => ({ ...stratagem, name, effect: stratagem.effect && { ...stratagem.effect, name } }),
  );
}

function StratagemForm({ part }: { part: Part<ArmyStratagem> }): ReactElement {
  const phases = at(part, 'phases');
  const effect = present(at(part, 'effect'));
  return (
    <>
      <div className="stack effect-form">
        <Line caption="Name">
          <TextField label="Name of the stratagem" part={nameOf(part)} data-stratagem-name={part.value.id} />
          <NumberField label="Cost in Command points" part={at(part, 'cost')} /> CP
        </Line>
        <Line caption="Used">
          <OneOf label="Whose turn" part={at(part, 'turn')} names={TURNS} />
          {STRATAGEM_PHASES.map((phase) => (
            <button
              key={phase}
              className="chip"
              aria-pressed={phases.value.includes(phase)}
              onClick={() =>
                change(phases, (held) =>
                  held.includes(phase) ? held.filter((each) => each !== phase) : [...held, phase],
                )
              }
            >
              {capitalised(phase)}
            </button>
          ))}
        </Line>
        <Line caption="On">
          {part.value.keywords.length === 0 && 'Any unit'}
          <Words label="Limit it to a keyword" part={at(part, 'keywords')} known={knownKeywords} />
        </Line>
        <TextArea label="A reminder of what it does" part={at(part, 'text')} />
        <Check
          checked={effect !== null}
          onChange={(has) => change(part, (latest) => ({ ...latest, effect: has ? effectFor(latest) : null }))}
        >
          Apply an effect to the unit
        </Check>
      </div>
      {effect && <EffectForm part={effect} holder="stratagem" />}
    </>
  );
}

export function StratagemsEditor({ part }: { part: Part<Roster> }): ReactElement {
  const read = ({ stratagems = [] }: Roster): ArmyStratagem[] => stratagems;
  const list = within(part, 'stratagems', read(part.value), read, (roster, stratagems) => ({ ...roster, stratagems }));
  const [open, setOpen] = useState<string | null>(null);

  const offered = stratagemsOffered(
    part.value,
    useLibrary(({ library }) => library.detachments),
  );

  async function add(): Promise<void> {
    const named = { id: newId(), name: 'New stratagem' };
    setOpen(named.id);
    const added = append(list, {
      ...named,
      cost: 1,
      text: '',
      turn: 'own',
      phases: ['shooting'],
      keywords: [],
      effect: effectFor(named),
    });
    await focusField(`[data-stratagem-name="${named.id}"]`, added);
  }

  return (
    <Section title="Stratagems" aside={<AddButton onClick={add}>Add a stratagem</AddButton>}>
      {list.value.length === 0 && (
        <p className="muted">Every army has the core stratagems. Add its detachment’s here.</p>
      )}
      {offered.length > 0 && (
        <div>
          <AddButton onClick={() => change(list, (all) => [...all, ...offered])}>
            Add the detachment’s {plural(offered.length, 'stratagem')}
          </AddButton>
        </div>
      )}
      {byId(list).map((stratagem) => {
        const { id } = stratagem.value;
        return (
          <RuleCard
            key={id}
            {...stratagemRule(stratagem.value)}
            isOpen={open === id}
            onToggle={() => setOpen(open === id ? null : id)}
            onRemove={() => change(list, (all) => all.filter((other) => other.id !== id))}
          >
            <StratagemForm part={stratagem} />
          </RuleCard>
        );
      })}
    </Section>
  );
}
