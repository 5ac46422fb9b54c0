import { Minus, Plus, Split } from 'lucide-react';
import type { ReactElement } from 'react';
import { ok } from '#shared/result';
import { kindFrom, type Datasheet } from '#shared/tabletop/army/datasheet';
import { PLAIN_STATS } from '#shared/tabletop/army/datasheet-edits';
import { modelCount, type ModelKind, type Unit } from '#shared/tabletop/army/roster';
import { countOfKind, resized, withCount, withOneApart, withoutRow } from '#shared/tabletop/army/roster-edits';
import { baseText, statsLine } from '#shared/tabletop/army/roster-text';
import { inches, plural } from '#shared/text';
import { newId } from '../../app/library';
import { IconButton } from '../../ui/Button';
import { AddButton, NumberField, RemoveButton, Section, TextField } from '../form/Fields';
import { append, at, attempt, byId, change, present, set, type Part } from '../form/part';
import { freeName } from '../item-edits';
import { BodyFields, StatFields } from '../units/ModelFields';
import { Wargear } from '../units/Wargear';

interface RowProps {
  unit: Part<Unit>;
  kind: Part<ModelKind>;
  sheet: Datasheet | undefined;
}

function Count({ unit, kind }: Omit<RowProps, 'sheet'>): ReactElement {
  const { id, name, count } = kind.value;
  const part: Part<number> = {
    ...at(kind, 'count'),
    update: (edit, field) =>
      unit.update((latest) => {
        const edited = edit(latest.models.find((row) => row.id === id)?.count ?? count);
        return edited.ok ? withCount(latest, id, edited.value) : edited;
      }, field),
  };
  const step = (by: number): unknown => attempt(part, (latest) => ok(latest + by));
  return (
    <span className="row tight stepper">
      <IconButton icon={Minus} label={`One fewer ${name}`} disabled={count === 1} onClick={() => step(-1)} />
      <NumberField label={`Number of ${name}`} part={part} />
      <IconButton icon={Plus} label={`One more ${name}`} onClick={() => step(1)} />
    </span>
  );
}

function OwnFigures({ kind }: { kind: Part<ModelKind> }): ReactElement {
  const { name } = kind.value;
  const stats = present(at(kind, 'stats'));
  return (
    <div className="model-line">
      {stats ? (
        <StatFields part={stats} owner={name} />
      ) : (
        <button className="button warn" onClick={() => set(at(kind, 'stats'), PLAIN_STATS)}>
          Give it a stat line
        </button>
      )}
      <BodyFields part={kind} />
    </div>
  );
}

function ModelRow({ unit, kind, sheet }: RowProps): ReactElement {
  const { id, name, count, stats, base, stature, sheetKindId } = kind.value;
  const sheetKind = sheet?.models.find((each) => each.id === sheetKindId);
  return (
    <div className="card stack" role="group" aria-label={name}>
      <div className="row top">
        <Count unit={unit} kind={kind} />
        {sheetKind ? (
          <b className="clip model-title">{name}</b>
        ) : (
          <TextField label="Name of the model" className="model-name" part={at(kind, 'name')} />
        )}
        <span className="spacer" />
        {count > 1 && (
          <button
            className="button quiet add"
            onClick={() => change(unit, (latest) => withOneApart(latest, id, newId()))}
          >
            <Split size={14} /> Arm one differently
          </button>
        )}
        {unit.value.models.length > 1 && (
          <RemoveButton what={`the row of ${name}`} onClick={() => attempt(unit, (latest) => withoutRow(latest, id))} />
        )}
      </div>
      {sheetKind && stats ? (
        <p className="muted figures">
          {statsLine(stats)} · {baseText(base)}
          {stature !== undefined && ` · ${inches(stature)} tall`}
        </p>
      ) : (
        <OwnFigures kind={kind} />
      )}
      <div className="row wrap">
        <Wargear
          label="Add a weapon"
          part={at(kind, 'weapons')}
          options={sheetKind ? [...sheetKind.weapons, ...sheetKind.options] : []}
        />
      </div>
    </div>
  );
}

export function UnitModels({ unit, sheet }: Omit<RowProps, 'kind'>): ReactElement {
  const models = at(unit, 'models');
  const size = modelCount(unit.value);
  const sizes = sheet && sheet.sizes.length > 1 && (
    <span className="row wrap">
      {sheet.sizes.map(({ models: count, points }, place) => (
        <button
          key={place}
          className="chip"
          aria-pressed={count === size}
          onClick={() => change(unit, (latest) => resized(latest, sheet, count, newId))}
        >
          {plural(count, 'model')} · {points}
        </button>
      ))}
    </span>
  );
  const absent = sheet?.models.filter(({ id }) => countOfKind(unit.value, id) === 0) ?? [];
  const withAnother = (kinds: ModelKind[]): ModelKind[] => [
    ...kinds,
    ...kinds.slice(0, 1).map((kind) => ({ ...kind, id: newId(), name: freeName('Champion', kinds), count: 1 })),
  ];
  return (
    <Section
      title="Models"
      aside={sheet ? sizes : <AddButton onClick={() => change(models, withAnother)}>Add a kind of model</AddButton>}
    >
      {byId(models).map((kind) => (
        <ModelRow key={kind.value.id} unit={unit} kind={kind} sheet={sheet} />
      ))}
      {absent.length > 0 && (
        <div className="row wrap">
          {absent.map((kind) => (
            <AddButton
              key={kind.id}
              onClick={() => append(models, { ...kindFrom(kind, Math.max(1, kind.min)), id: newId() })}
            >
              Add {kind.name}
            </AddButton>
          ))}
        </div>
      )}
    </Section>
  );
}
