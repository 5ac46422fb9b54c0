import type { ReactElement } from 'react';
import { clamp, sum } from '#shared/lists';
import { ok } from '#shared/result';
import type { Datasheet, SheetKind } from '#shared/tabletop/army/datasheet';
import { MAX_MODELS_IN_UNIT } from '#shared/tabletop/army/roster';
import { plural } from '#shared/text';
import { newId } from '../../app/library';
import { Labelled } from '../../ui/Choice';
import { FactionField } from '../form/FactionField';
import { AddButton, Line, NumberField, RemoveButton, Section, TextField } from '../form/Fields';
import { at, byId, byPlace, change, removeAt, type Part } from '../form/part';
import { freeName } from '../item-edits';
import { focusField } from '../focus';
import { BodyFields, StatFields } from './ModelFields';
import { sheetPart } from './sheet-edits';
import { UnitRulesFields } from './UnitRulesFields';
import { Wargear } from './Wargear';

/** The least number of models, which takes the most up with it. */
function leastOf(part: Part<SheetKind>): Part<number> {
  return {
    ...at(part, 'min'),
    update: (edit, field) =>
      part.update((kind) => {
        const min = edit(kind.min);
        return min.ok ? ok({ ...kind, min: min.value, max: Math.max(min.value, kind.max) }) : min;
      }, field),
  };
}

function KindCard({ part, onRemove }: { part: Part<SheetKind>; onRemove: (() => unknown) | null }): ReactElement {
  const { id, name } = part.value;
  return (
    <div className="card stack" role="group" aria-label={name}>
      <div className="row top">
        <TextField label="Name of the model" className="model-name" part={at(part, 'name')} data-model-name={id} />
        <span className="row">
          <NumberField label={`Least of ${name}`} part={leastOf(part)} />
          <span className="muted">to</span>
          <NumberField label={`Most of ${name}`} part={at(part, 'max')} />
          <span className="muted">in a unit</span>
        </span>
        <span className="spacer" />
        {onRemove && <RemoveButton what={name} onClick={onRemove} />}
      </div>
      <div className="model-line">
        <StatFields part={at(part, 'stats')} owner={name} />
        <BodyFields part={part} />
      </div>
      <Line caption="Wargear">
        <Wargear label="Add a weapon" part={at(part, 'weapons')} />
      </Line>
      <Line caption="Options">
        <Wargear label="Add an option" part={at(part, 'options')} />
      </Line>
    </div>
  );
}

/** The smallest unit first, then the largest, then steps of the smallest, each priced like the last. */
function withNextSize(sheet: Datasheet): Datasheet {
  const least = Math.max(
    1,
    sum(sheet.models, ({ min }) => min),
  );
  const most = sum(sheet.models, ({ max }) => max);
  const last = sheet.sizes.at(-1);
  const models = clamp(!last ? least : last.models < most ? most : last.models + least, 1, MAX_MODELS_IN_UNIT);
  const points = last ? Math.round((last.points * models) / last.models) : 0;
  return { ...sheet, sizes: [...sheet.sizes, { models, points }] };
}

function Sizes({ part }: { part: Part<Datasheet> }): ReactElement {
  const sizes = at(part, 'sizes');
  async function add(): Promise<void> {
    await focusField(`[data-size="${sizes.value.length}"]`, change(part, withNextSize));
  }
  return (
    <div className="row wrap">
      {byPlace(sizes).map((size, place) => (
        <span key={place} className="row unit-size">
          <NumberField label={`Models of size ${place + 1}`} part={at(size, 'models')} />
          <span className="muted">for</span>
          <NumberField
            label={`Points for ${plural(size.value.models, 'model')}`}
            part={at(size, 'points')}
            mark=" pts"
            data-size={place}
          />
          <RemoveButton what={`size ${place + 1}`} onClick={() => removeAt(sizes, place)} />
        </span>
      ))}
      <AddButton onClick={add}>Add a size</AddButton>
    </div>
  );
}

export function DatasheetForm({ sheet }: { sheet: Datasheet }): ReactElement {
  const part = sheetPart(sheet);
  const models = at(part, 'models');

  async function addKind(): Promise<void> {
    const id = newId();
    const likeFirst = (kinds: SheetKind[]): SheetKind[] => [
      ...kinds,
      ...kinds.slice(0, 1).map((kind) => ({ ...kind, id, name: freeName('Champion', kinds), min: 1, max: 1 })),
    ];
    await focusField(`[data-model-name="${id}"]`, change(models, likeFirst));
  }

  return (
    <div className="form-page">
      <div className="form-section sheet-top">
        <Labelled caption="Faction">
          <FactionField part={at(part, 'faction')} />
        </Labelled>
        <Labelled caption="Unit sizes and points">
          <Sizes part={part} />
        </Labelled>
      </div>
      <div className="form-columns">
        <Section title="Models" aside={<AddButton onClick={addKind}>Add a kind of model</AddButton>}>
          {byId(models).map((kind, place) => (
            <KindCard
              key={kind.value.id}
              part={kind}
              onRemove={sheet.models.length > 1 ? () => removeAt(models, place) : null}
            />
          ))}
        </Section>
        <div>
          <UnitRulesFields part={part} />
        </div>
      </div>
    </div>
  );
}
