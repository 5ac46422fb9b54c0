import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import { validate, wholeNumber } from '#shared/fields';
import type { Result } from '#shared/result';
import {
  carriedWeaponSchema,
  MAX_MODELS_IN_UNIT,
  pointsSchema,
  statsSchema,
  type CarriedWeapon,
  type ModelKind,
  type Stats,
} from '#shared/tabletop/army/roster';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { weaponText, withWeaponField, type WeaponField } from '#shared/tabletop/army/weapon-text';
import { newId } from '../app/library';
import { IconButton } from '../ui/Button';
import { Labelled } from '../ui/Choice';
import { Field } from '../ui/Field';
import type { Review, ReviewedUnit } from './use-army-review';
import { figuresOf, WeaponFinder } from './WeaponFinder';

const STAT_FIELDS: [keyof Stats, caption: string, label: string][] = [
  ['move', 'M', 'Move'],
  ['toughness', 'T', 'Toughness'],
  ['save', 'Sv', 'Save'],
  ['wounds', 'W', 'Wounds'],
  ['leadership', 'Ld', 'Leadership'],
  ['control', 'OC', 'Objective Control'],
  ['invulnerable', 'Inv', 'Invulnerable save'],
  ['feelNoPain', 'FNP', 'Feel No Pain'],
];
const WEAPON_FIELDS: [WeaponField, caption: string][] = [
  ['range', 'Range'],
  ['attacks', 'A'],
  ['skill', 'Skill'],
  ['strength', 'S'],
  ['ap', 'AP'],
  ['damage', 'D'],
  ['abilities', 'Abilities'],
];
const MODEL_COUNT = wholeNumber('The number of models', 1, MAX_MODELS_IN_UNIT);

/** Where typing a stat line starts from. */
const PLAIN_STATS: Stats = {
  move: 6,
  toughness: 4,
  save: 4,
  wounds: 1,
  leadership: 7,
  control: 1,
  invulnerable: null,
  feelNoPain: null,
};

interface NumberFieldProps<T> {
  label: string;
  value: T;
  schema: z.ZodType<T>;
  onChange: (value: T) => void;
}

function NumberField<T extends number | null>({ label, value, schema, onChange }: NumberFieldProps<T>): ReactElement {
  function edit(text: string): Result<unknown> {
    const digits = text.replace(/["+]/g, '').trim();
    const read = validate(schema, /^-?$/.test(digits) ? null : Number(digits));
    if (read.ok) onChange(read.value);
    return read;
  }
  return <Field label={label} inputMode="numeric" value={`${value ?? ''}`} onEdit={edit} />;
}

function Figures({ weapon, review }: { weapon: WeaponProfile; review: Review }): ReactElement {
  function edit(field: WeaponField, text: string): Result<unknown> {
    const edited = withWeaponField(weapon, field, text);
    if (edited.ok) review.editWeapon(edited.value);
    return edited;
  }
  const text = weaponText(weapon);
  return (
    <div className="review-figures">
      <span>{weapon.name}</span>
      {review.brought.includes(weapon) ? (
        WEAPON_FIELDS.map(([field]) => (
          <Field
            key={field}
            label={`${weapon.name} ${field}`}
            value={text[field]}
            onEdit={(typed) => edit(field, typed)}
          />
        ))
      ) : (
        <span className="muted fixed">{figuresOf(weapon)}</span>
      )}
    </div>
  );
}

interface EditorProps {
  entry: ReviewedUnit;
  review: Review;
}

function KindEditor({ kind, entry, review }: EditorProps & { kind: ModelKind }): ReactElement {
  const [isFinding, setIsFinding] = useState(false);
  const { unit } = entry;
  const { stats, weapons } = kind;
  const replace = (...kinds: ModelKind[]): void =>
    review.editUnit({ ...unit, models: unit.models.flatMap((old) => (old === kind ? kinds : [old])) });
  const rearm = (old: CarriedWeapon, ...others: CarriedWeapon[]): void =>
    replace({ ...kind, weapons: weapons.flatMap((weapon) => (weapon === old ? others : [weapon])) });
  return (
    <fieldset className="review-kind" aria-label={kind.name}>
      <div className="review-stats">
        <NumberField
          label="Models"
          value={kind.count}
          schema={MODEL_COUNT}
          onChange={(count) => replace({ ...kind, count })}
        />
        <b>{kind.name}</b>
        {stats ? (
          STAT_FIELDS.map(([key, caption, label]) => (
            <Labelled key={key} caption={caption}>
              <NumberField<number | null>
                label={label}
                value={stats[key]}
                schema={statsSchema.shape[key]}
                onChange={(value) => replace({ ...kind, stats: { ...stats, [key]: value } })}
              />
            </Labelled>
          ))
        ) : (
          <button className="button" onClick={() => replace({ ...kind, stats: PLAIN_STATS })}>
            Type a stat line
          </button>
        )}
      </div>
      {review.brought.some(({ id }) => weapons.some(({ profiles }) => profiles.includes(id))) && (
        <div className="review-figures figure-names" aria-hidden>
          <span />
          {WEAPON_FIELDS.map(([field, caption]) => (
            <span key={field}>{caption}</span>
          ))}
        </div>
      )}
      {weapons.map((weapon, index) => {
        const profiles = weapon.profiles.flatMap((id) => review.weapon(id) ?? []);
        const name = profiles[0]?.name ?? '';
        return (
          <div key={`${index} ${weapon.profiles.join()}`} className="review-arm">
            <NumberField
              label={`${name} on each model`}
              value={weapon.count}
              schema={carriedWeaponSchema.shape.count}
              onChange={(count) => rearm(weapon, { ...weapon, count })}
            />
            <div>
              {profiles.map((profile) => (
                <Figures key={profile.id} weapon={profile} review={review} />
              ))}
            </div>
            <IconButton icon={X} label={`Remove ${name}`} onClick={() => rearm(weapon)} />
          </div>
        );
      })}
      <div className="row">
        <button className="chip" onClick={() => setIsFinding(true)}>
          Add a weapon…
        </button>
        {kind.count > 1 && (
          <button
            className="chip"
            onClick={() => replace({ ...kind, count: kind.count - 1 }, { ...kind, id: newId(), count: 1 })}
          >
            Arm one differently
          </button>
        )}
        {unit.models.length > 1 && (
          <button className="chip" onClick={() => replace()}>
            Remove {kind.count > 1 ? 'these models' : 'this model'}
          </button>
        )}
      </div>
      {isFinding && (
        <WeaponFinder
          entry={entry}
          review={review}
          onPick={(profiles) => replace({ ...kind, weapons: [...weapons, { count: 1, profiles }] })}
          onClose={() => setIsFinding(false)}
        />
      )}
    </fieldset>
  );
}

export function UnitEditor({ entry, review }: EditorProps): ReactElement {
  const { unit } = entry;
  return (
    // Escape in a field puts its text back, and must not close the whole review.
    <div className="stack" onKeyDown={(event) => event.key === 'Escape' && event.preventDefault()}>
      {unit.models.map((kind) => (
        <KindEditor key={kind.id} kind={kind} entry={entry} review={review} />
      ))}
      <div className="row review-price">
        <NumberField
          label="Points"
          value={unit.points}
          schema={pointsSchema}
          onChange={(points) => review.editUnit({ ...unit, points })}
        />
        <span aria-hidden>points</span>
      </div>
    </div>
  );
}
