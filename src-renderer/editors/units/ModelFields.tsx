import type { ReactElement } from 'react';
import { roundBase, type Base } from '#shared/tabletop/army/base';
import type { ModelKind, Stats } from '#shared/tabletop/army/roster';
import { STAT_COLUMNS } from '#shared/tabletop/army/roster-text';
import { Check, Labelled, Select } from '../../ui/Choice';
import { NumberField, optionsOf } from '../form/Fields';
import { asOnly, at, change, narrowed, optional, set, type Part } from '../form/part';

const NO_SAVE = 7;
const WHEN_EMPTY: Partial<Record<keyof Stats, number | null>> = {
  move: null,
  save: NO_SAVE,
  leadership: null,
  control: null,
  invulnerable: null,
  feelNoPain: null,
};

export function StatFields({ part, owner }: { part: Part<Stats>; owner: string }): ReactElement {
  return (
    <div className="stat-fields">
      {STAT_COLUMNS.map(({ stat, short, name, mark }) => {
        const none = WHEN_EMPTY[stat];
        return (
          <Labelled key={stat} caption={short}>
            <NumberField
              label={`${name} of ${owner}`}
              title={name}
              part={at(part, stat)}
              mark={mark}
              {...(none !== undefined && { none })}
            />
          </Labelled>
        );
      })}
    </div>
  );
}

const SHAPES = { round: 'Round', oval: 'Oval', hull: 'Hull' };

function reshaped(base: Base, shape: Base['shape']): Base {
  if (shape === 'round') return base.shape === 'round' ? base : roundBase(base.width);
  if (base.shape !== 'round') return { ...base, shape };
  return shape === 'oval' ? { shape, length: 75, width: 42 } : { shape, length: 120, width: 80 };
}

function BaseFields({ part, owner }: { part: Part<Base>; owner: string }): ReactElement {
  const { value } = part;
  return (
    <Labelled caption="Base">
      <div className="row base-fields">
        <Select
          label={`Base of ${owner}`}
          value={value.shape}
          options={optionsOf(SHAPES)}
          onChange={(shape) => change(part, (base) => reshaped(base, shape))}
        />
        {value.shape === 'round' ? (
          <>
            <NumberField label={`Base diameter of ${owner}`} part={at(narrowed(part, value), 'diameter')} mark=" mm" />
            <span title="A flying stem or hover stand. A Vehicle on one pays to pivot.">
              <Check
                checked={value.stem === true}
                onChange={(is) => set(optional(narrowed(part, value), 'stem'), is || null)}
              >
                Stem
              </Check>
            </span>
          </>
        ) : (
          <>
            <NumberField label={`Base length of ${owner}`} part={at(narrowed(part, value), 'length')} mark=" mm" />×
            <NumberField label={`Base width of ${owner}`} part={at(narrowed(part, value), 'width')} mark=" mm" />
          </>
        )}
      </div>
    </Labelled>
  );
}

type Body = Pick<ModelKind, 'name' | 'base' | 'stature'>;

export function BodyFields<T extends Body>({ part: whole }: { part: Part<T> }): ReactElement {
  const part = asOnly<Body, T>(whole);
  const { name } = part.value;
  return (
    <>
      <BaseFields part={at(part, 'base')} owner={name} />
      <Labelled caption="Height">
        <NumberField
          label={`Height of ${name}`}
          title="How tall it stands, for line of sight. Left empty, it follows from the keywords."
          part={optional(whole, 'stature')}
          mark='"'
          none={null}
          placeholder="auto"
        />
      </Labelled>
    </>
  );
}
