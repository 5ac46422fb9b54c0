import { memo, type ReactElement } from 'react';
import { useCarried } from './table-ui';

/** The name of a unit that is dragged from the list, until the table draws its models. */
export const CarriedUnit = memo(function CarriedUnit(): ReactElement | null {
  const carried = useCarried((state) => state.carried);
  if (!carried) return null;
  const { unit, x, y } = carried;
  return (
    <div className={`carried-unit row side-${unit.side}`} role="status" style={{ translate: `${x}px ${y}px` }}>
      <span className="swatch" />
      <b className="clip">{unit.name}</b>
      <small className="muted">{unit.members.length > 0 ? 'Drop it on the table' : 'has no stat line'}</small>
    </div>
  );
});
