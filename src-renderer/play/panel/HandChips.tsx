import { memo, useState, type ReactElement } from 'react';
import { HAND_MODIFIER_IDS, HAND_MODIFIERS, type HandModifier } from '#shared/tabletop/phases/hand-modifiers';
import { changeOrders } from '../table-ui';

const NAMES: Record<HandModifier, string> = {
  'hit+1': '+1 hit',
  'hit-1': '-1 hit',
  'hit-ones': 'Re-roll hit 1s',
  'hit-failed': 'Re-roll misses',
  'hit-fish': 'Fish for critical hits',
  'hit-critical-5': 'Critical hits 5+',
  'wound+1': '+1 wound',
  'wound-1': '-1 wound',
  'wound-ones': 'Re-roll wound 1s',
  'wound-failed': 'Re-roll failed wounds',
  'wound-fish': 'Fish for critical wounds',
  'wound-critical-5': 'Critical wounds 5+',
  'ap-better': 'Better AP',
  'ap-worse': 'Worse AP',
  cover: 'Target in cover',
  'damage-1': '-1 damage',
  'damage-halved': 'Half damage',
};

const ALWAYS_SHOWN: readonly HandModifier[] = ['hit+1', 'hit-1', 'hit-ones'];

function toggle(unitId: string, id: HandModifier): void {
  const { what } = HAND_MODIFIERS[id];
  // A roll has one re-roll policy at a time.
  const isRival = (other: HandModifier): boolean => what.endsWith('reroll') && HAND_MODIFIERS[other].what === what;
  changeOrders(unitId, ({ hand }) => ({
    hand: hand.includes(id) ? hand.filter((other) => other !== id) : [...hand.filter((other) => !isRival(other)), id],
  }));
}

export const HandChips = memo(function HandChips({
  unitId,
  hand,
}: {
  unitId: string;
  hand: readonly HandModifier[];
}): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div className="row wrap" role="group" aria-label="Modifiers by hand">
      {HAND_MODIFIER_IDS.filter((id) => showsAll || ALWAYS_SHOWN.includes(id) || hand.includes(id)).map((id) => (
        <button key={id} className="chip" aria-pressed={hand.includes(id)} onClick={() => toggle(unitId, id)}>
          {NAMES[id]}
        </button>
      ))}
      <button className="chip" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? 'Fewer' : 'More…'}
      </button>
    </div>
  );
});
