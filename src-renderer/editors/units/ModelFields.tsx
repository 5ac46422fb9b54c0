import type { ReactElement } from 'react';
import { roundBase, type Base } from '#shared/tabletop/army/base';
import type { Stats } from '#shared/tabletop/army/roster';
import { STAT_COLUMNS } from '#shared/tabletop/army/roster-text';
import { Labelled, Select } from '../../ui/Choice';
import { NumberField, optionsOf } from '../form/Fields';
import { at, change, narrowed, type Part } from '../form/part';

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

export function BaseFields({ part, owner }: { part: Part<Base>; owner: string }): ReactElement {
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
          <NumberField label={`Base diameter of ${owner}`} part={at(narrowed(part, value), 'diameter')} mark=" mm" />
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
