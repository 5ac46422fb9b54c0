import { memo, type ReactElement } from 'react';
import type { UnitReturn } from '#shared/tabletop/opponent/ledger';
import { SIDES } from '#shared/tabletop/phases/pieces';
import { UnitReturns } from './UnitReturns';
import { Waiting } from './pages';

export const UnitsPage = memo(function UnitsPage({ ledger }: { ledger: UnitReturn[] | undefined }): ReactElement {
  if (!ledger) return <Waiting>Adding up…</Waiting>;
  return (
    <>
      {SIDES.map((side) => (
        <section key={side} className="section">
          <UnitReturns units={ledger} side={side} />
        </section>
      ))}
      <p className="section muted">The tick is the price paid. Holding markers and taking fire earn nothing here.</p>
    </>
  );
});
