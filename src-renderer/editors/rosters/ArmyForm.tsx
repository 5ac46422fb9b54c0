import type { ReactElement } from 'react';
import { battleSizeOf, editionOfRoster, limitsOf } from '#shared/tabletop/army/limits';
import type { Roster } from '#shared/tabletop/army/roster';
import type { EditionId } from '#shared/tabletop/rules/edition';
import { Segmented } from '../../ui/Choice';
import { FactionField } from '../form/FactionField';
import { Line, NumberField, optionsOf, Section, TextField } from '../form/Fields';
import { at, optional, set, type Part } from '../form/part';
import { RulesEditor } from '../rules/RulesEditor';
import { StratagemsEditor } from '../rules/StratagemsEditor';

const EDITIONS: Record<EditionId, string> = { '10th': '10th', '11th': '11th' };

export function ArmyForm({ part }: { part: Part<Roster> }): ReactElement {
  const limit = at(part, 'pointsLimit');
  const budget = battleSizeOf(part.value).detachmentPoints;
  return (
    <>
      <Section title="Army">
        <Line caption="Edition">
          <Segmented
            label="Edition"
            value={editionOfRoster(part.value)}
            options={optionsOf(EDITIONS)}
            onChange={(edition) => set(at(part, 'edition'), edition)}
          />
        </Line>
        <Line caption="Faction">
          <FactionField part={at(part, 'faction')} />
        </Line>
        <Line caption="Detachment">
          <TextField label="Detachment" part={at(part, 'detachment')} />
          {budget !== null && (
            <span className="row">
              <NumberField label="Detachment Points" part={optional(part, 'detachmentPoints')} none={null} />
              <span className="muted">of {budget} Detachment Points</span>
            </span>
          )}
        </Line>
        <Line caption="Limit">
          <NumberField label="Points limit" part={limit} mark=" pts" none={null} />
          {limitsOf(part.value).sizes.map(({ name, points }) => (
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
      <StratagemsEditor part={part} />
    </>
  );
}
