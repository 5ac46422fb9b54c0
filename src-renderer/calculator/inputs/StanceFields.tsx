import type { ReactElement } from 'react';
import { Check } from '../../ui/Choice';
import { useRule } from '../form/editions';
import type { AttackerForm } from '../form/form';
import { setField, type Binding } from './binding';
import { Entry } from './Entry';

/** What Heavy and Indirect Fire ask about a unit, where an edition on show asks it. */
export function StanceFields({ unit }: { unit: Binding<AttackerForm> }): ReactElement | null {
  const { states, isBlind, isSpotted, isUnsteady, moved } = unit.value;
  const countsInches = useRule(({ heavyMove }) => heavyMove > 0);
  const needsSpotter = useRule(({ revisions }) => 'indirect-fire' in revisions);
  if (!countsInches && moved === '') return null;
  return (
    <div className="fields roomy">
      {!states.includes('stationary') && (
        <>
          <span>Moved</span>
          <Entry of={unit} field="moved" label="Inches moved" className="short" placeholder="far" />
        </>
      )}
      {countsInches && (
        <Check checked={isUnsteady} onChange={setField(unit, 'isUnsteady')}>
          Engaged, or just set up
        </Check>
      )}
      {needsSpotter && isBlind && (
        <Check checked={isSpotted} onChange={setField(unit, 'isSpotted')}>
          A friend sees it
        </Check>
      )}
    </div>
  );
}
