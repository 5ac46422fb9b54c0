import type { ReactElement } from 'react';
import type { Board } from '#shared/tabletop/phases/board';
import { isLobbed, type Shot } from '#shared/tabletop/phases/shot';
import { choosesToLob } from '#shared/tabletop/phases/targeting';
import type { Breakdown } from '#shared/tabletop/tactics/breakdown';
import { Check } from '../../ui/Choice';
import { changeOrders } from '../table-ui';

interface WayOfShootingProps {
  board: Board;
  breakdown: Breakdown;
  splitShots: readonly Shot[];
}

/** 11-WPN-INDIRECT */
export function WayOfShooting({ board, breakdown, splitShots }: WayOfShootingProps): ReactElement | null {
  const { unit } = breakdown;
  if (!choosesToLob(board, unit)) return null;
  return (
    <div className="section">
      <Check
        checked={[breakdown, ...splitShots].some(isLobbed)}
        onChange={(isIndirect) => changeOrders(unit.id, () => ({ isIndirect }))}
      >
        Shoot indirectly, with every Indirect weapon
      </Check>
    </div>
  );
}
