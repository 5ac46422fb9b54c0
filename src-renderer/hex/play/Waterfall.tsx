import type { ReactElement } from 'react';
import type { WaterfallStep } from '#shared/hex/damage/spread';

interface WaterfallProps {
  steps: readonly WaterfallStep[];
  /** Where each factor comes from, in a few words. */
  reasons: Partial<Record<WaterfallStep['name'], string>>;
}

/** From base to final damage: each factor's bar spans what it adds or takes away. */
export function Waterfall({ steps, reasons }: WaterfallProps): ReactElement {
  const most = Math.max(1, ...steps.map(({ after }) => after));
  const share = (damage: number): string => `${(100 * damage) / most}%`;
  return (
    <table className="waterfall figures" aria-label="From base to final damage">
      <tbody>
        {steps.map(({ name, text, before, after }) => {
          const isTotal = name === 'Base' || name === 'Final';
          const change = isTotal || after === before ? '' : after > before ? 'gain' : 'loss';
          const [low, high] = isTotal ? [after, after] : [Math.min(before, after), Math.max(before, after)];
          return (
            <tr key={name} className={isTotal ? 'total' : change || 'neutral'}>
              <th scope="row">{name}</th>
              <td className="factor">{isTotal ? text : `× ${text}`}</td>
              <td className="reason clip" title={reasons[name]}>
                {reasons[name]}
              </td>
              <td className="fall">
                <span className="kept" style={{ width: share(low) }} />
                <span className="change" style={{ width: share(high - low) }} />
              </td>
              <td className="running">{Number(after.toFixed(1))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
