import { memo, type ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { UnitReturn } from '#shared/tabletop/opponent/ledger';
import { SIDES } from '#shared/tabletop/phases/pieces';
import { UnitName } from '../play/panel/UnitName';
import { Waiting } from './pages';

export const UnitsPage = memo(function UnitsPage({ ledger }: { ledger: UnitReturn[] | undefined }): ReactElement {
  if (!ledger) return <Waiting>Adding up…</Waiting>;
  const most = Math.max(1, ...ledger.flatMap(({ paid, destroyed }) => [paid, destroyed]));
  return (
    <>
      {SIDES.map((side) => (
        <section key={side} className={`section side-${side}`}>
          <table className="unit-returns figures" aria-label={`${SIDE_NAMES[side]} units`}>
            <thead>
              <tr>
                <th className="sided">{SIDE_NAMES[side]}</th>
                <th>Destroyed</th>
                <th>Paid</th>
                <th>Return</th>
              </tr>
            </thead>
            <tbody>
              {ledger
                .filter((unit) => unit.side === side)
                .toSorted((a, b) => b.destroyed - a.destroyed)
                .map(({ unitId, name, paid, destroyed }) => (
                  <tr key={unitId}>
                    <th>
                      <UnitName name={name} />
                      <span className="unit-return-bar" aria-hidden>
                        <span style={{ width: `${(100 * destroyed) / most}%` }} />
                        <i style={{ left: `${(100 * paid) / most}%` }} />
                      </span>
                    </th>
                    <td>{Math.round(destroyed)}</td>
                    <td className="muted">{paid}</td>
                    <td className={destroyed >= paid && paid > 0 ? 'repaid' : ''}>
                      {paid > 0 ? `${Math.round((100 * destroyed) / paid)}%` : '–'}
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
        </section>
      ))}
      <p className="section muted">The tick is the price paid. Holding markers and taking fire earn nothing here.</p>
    </>
  );
});
