import type { ReactElement } from 'react';
import { BATTLE_SIZES } from '#shared/tabletop/army/legality';
import type { Roster } from '#shared/tabletop/army/roster';
import { FactionField } from '../form/FactionField';
import { Line, NumberField, Section, TextField } from '../form/Fields';
import { at, set, type Part } from '../form/part';
import { RulesEditor } from '../rules/RulesEditor';

export function ArmyForm({ part }: { part: Part<Roster> }): ReactElement {
  const limit = at(part, 'pointsLimit');
  return (
    <>
      <Section title="Army">
        <Line caption="Faction">
          <FactionField part={at(part, 'faction')} />
        </Line>
        <Line caption="Detachment">
          <TextField label="Detachment" part={at(part, 'detachment')} />
        </Line>
        <Line caption="Limit">
          <NumberField label="Points limit" part={limit} mark=" pts" none={null} />
          {Object.entries(BATTLE_SIZES).map(([name, points]) => (
            <button
              key={name}
              className="chip"
              aria-pressed={limit.value === points}
              onClick={() => set(limit, points)}
            >
              {name} {points}
            </button>
          ))}
        </Line>
      </Section>
      <RulesEditor title="Rules for the whole army" part={part} holder="army" />
    </>
  );
}
