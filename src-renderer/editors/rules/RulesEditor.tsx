import './rules.css';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Effect } from '#shared/tabletop/army/effect';
import { effectText, type EffectHolder } from '#shared/tabletop/army/effect-text';
import type { UnitRules } from '#shared/tabletop/army/unit-rules';
import { newId } from '../../app/library';
import { AddButton, RemoveButton, Section, TextArea, TextField } from '../form/Fields';
import { append, asOnly, at, byId, byPlace, change, removeAt, type Part } from '../form/part';
import { focusField } from '../focus';
import { newEffect } from './effect-choices';
import { EffectForm } from './EffectForm';
import { Standing } from './RuleList';

interface CardProps {
  name: string;
  text: string;
  isApplied: boolean;
  isOpen: boolean;
  onToggle: () => void;
  onRemove: () => unknown;
  children: ReactNode;
}

export function RuleCard({ name, text, isApplied, isOpen, onToggle, onRemove, children }: CardProps): ReactElement {
  return (
    <div className="card rule-card" role="group" aria-label={name}>
      <div className="rule-head">
        <button className="rule-title" aria-expanded={isOpen} onClick={onToggle}>
          {isOpen ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
          <span className="row">
            <b className="clip">{name}</b>
            <Standing isApplied={isApplied} />
          </span>
          {(isApplied || !isOpen) && <span className={isApplied ? 'rule-words' : 'rule-words muted clip'}>{text}</span>}
        </button>
        <RemoveButton what={name} onClick={onRemove} />
      </div>
      {isOpen && children}
    </div>
  );
}

type Opening = [open: string | null, setOpen: (key: string | null) => void];

function EffectCards({
  part,
  holder,
  opening: [open, setOpen],
}: {
  part: Part<Effect[]>;
  holder: EffectHolder;
  opening: Opening;
}): ReactNode {
  return byId(part).map((effect) => {
    const { id, name } = effect.value;
    return (
      <RuleCard
        key={id}
        name={name}
        text={effectText(effect.value, holder)}
        isApplied
        isOpen={open === id}
        onToggle={() => setOpen(open === id ? null : id)}
        onRemove={() => change(part, (effects) => effects.filter((other) => other.id !== id))}
      >
        <EffectForm part={effect} holder={holder} />
      </RuleCard>
    );
  });
}

function AddEffect({ part, onAdded }: { part: Part<Effect[]>; onAdded: (id: string) => void }): ReactElement {
  async function add(): Promise<void> {
    const id = newId();
    onAdded(id);
    await focusField(`[data-effect-name="${id}"]`, append(part, newEffect(id)));
  }
  return <AddButton onClick={add}>Add an effect</AddButton>;
}

/** For a weapon or an enhancement, which has effects and no list of reminders. */
export function EffectsEditor({ part, holder }: { part: Part<Effect[]>; holder: EffectHolder }): ReactElement {
  const opening = useState<string | null>(null);
  return (
    <>
      <EffectCards part={part} holder={holder} opening={opening} />
      <div>
        <AddEffect part={part} onAdded={opening[1]} />
      </div>
    </>
  );
}

type Rules = Pick<UnitRules, 'effects' | 'reminders'>;

export function RulesEditor<T extends Rules>(props: {
  title: string;
  part: Part<T>;
  holder: EffectHolder;
}): ReactElement {
  const { title, holder } = props;
  const part = asOnly<Rules, T>(props.part);
  const [effects, reminders] = [at(part, 'effects'), at(part, 'reminders')];
  const opening = useState<string | null>(null);
  const [open, setOpen] = opening;

  async function addReminder(): Promise<void> {
    setOpen(`reminder:${reminders.value.length}`);
    await focusField('[data-reminder-name]', append(reminders, { name: 'New reminder', text: '' }));
  }

  async function automate(place: number, { name, text }: Rules['reminders'][number]): Promise<void> {
    const effect = newEffect(newId(), name, text);
    const moved = (rules: Rules): Rules => ({
      ...rules,
      effects: [...rules.effects, effect],
      reminders: rules.reminders.toSpliced(place, 1),
    });
    if (await change(part, moved)) setOpen(effect.id);
  }

  return (
    <Section
      title={title}
      aside={
        <span className="row tight">
          <AddEffect part={effects} onAdded={setOpen} />
          <AddButton onClick={addReminder}>Add a reminder</AddButton>
        </span>
      }
    >
      {effects.value.length + reminders.value.length === 0 && (
        <p className="muted">An effect is applied to the dice and the odds. A reminder is only shown.</p>
      )}
      <EffectCards part={effects} holder={holder} opening={opening} />
      {byPlace(reminders).map((reminder, place) => {
        const key = `reminder:${place}`;
        return (
          <RuleCard
            key={key}
            {...reminder.value}
            isApplied={false}
            isOpen={open === key}
            onToggle={() => setOpen(open === key ? null : key)}
            onRemove={() => removeAt(reminders, place).then(() => open?.startsWith('reminder:') && setOpen(null))}
          >
            <div className="stack effect-form">
              <TextField label="Name of the reminder" part={at(reminder, 'name')} data-reminder-name />
              <TextArea label="What the rule says" part={at(reminder, 'text')} />
              <div>
                <button className="button" onClick={() => automate(place, reminder.value)}>
                  Rewrite as an effect
                </button>
              </div>
            </div>
          </RuleCard>
        );
      })}
    </Section>
  );
}
