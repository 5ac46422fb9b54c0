import './unit-returns.css';
import type { ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { UnitReturn } from '#shared/tabletop/opponent/ledger';
import type { Side } from '#shared/tabletop/phases/pieces';
import { plural } from '#shared/text';
import { UnitName } from '../play/panel/UnitName';
import { Gauge } from './Gauge';

const returnOf = ({ destroyed, paid }: UnitReturn): number => (paid > 0 ? destroyed / paid : -1);

interface UnitReturnsProps {
  /** Both armies, so that their bars share a scale. `games` is given where the figures are means. */
  units: readonly (UnitReturn & { games?: number })[];
  side: Side;
  heading?: string;
}

/** What each unit of one army destroyed, against its price: the best return first. */
export function UnitReturns({ units, side, heading = SIDE_NAMES[side] }: UnitReturnsProps): ReactElement {
  const most = Math.max(1, ...units.flatMap(({ paid, destroyed }) => [paid, destroyed]));
  const army = units.filter((unit) => unit.side === side).toSorted((a, b) => returnOf(b) - returnOf(a));
  return (
    <table className={`unit-returns figures side-${side}`} aria-label={`${SIDE_NAMES[side]} units`}>
      <thead>
        <tr>
          <th className="clip sided">{heading}</th>
          <th>Destroyed</th>
          <th>Paid</th>
          <th>Return</th>
        </tr>
      </thead>
      <tbody>
        {army.map((unit) => (
          <tr key={unit.unitId + unit.name} title={unit.games ? `In ${plural(unit.games, 'game')}` : undefined}>
            <th scope="row">
              <UnitName name={unit.name} />
              <Gauge to={unit.destroyed / most} mark={unit.paid / most} />
            </th>
            <td>{Math.round(unit.destroyed)}</td>
            <td className="muted">{unit.paid || '–'}</td>
            <td className={returnOf(unit) >= 1 ? 'repaid' : ''}>
              {unit.paid > 0 ? `${returnOf(unit).toFixed(2)}×` : '–'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
