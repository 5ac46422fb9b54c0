import { memo, type ReactElement } from 'react';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { meanText } from '../../ui/shot-words';
import { editionFor, meanWounds, REFERENCE_TARGETS, type ReferenceTarget } from './reference-targets';

/** Bars keep one scale up to this many wounds, so that ordinary weapons can be compared by eye. */
const LEAST_SCALE = 3;

function defenceText({ toughness, save, invulnerable, wounds }: ReferenceTarget): string {
  return `T${toughness} · ${save}+${invulnerable ? ` · ${invulnerable}++` : ''} · W${wounds}`;
}

export const WeaponChart = memo(function WeaponChart({ weapon }: { weapon: WeaponProfile }): ReactElement {
  const rows = REFERENCE_TARGETS.map((target) => ({
    target,
    far: meanWounds(weapon, target, 1),
    near: meanWounds(weapon, target, 0.5),
  }));
  const differs = rows.some(({ far, near }) => Math.abs(far - near) > 1e-9);
  const scale = Math.max(LEAST_SCALE, ...rows.flatMap(({ far, near }) => [far, near]));
  const bar = (mean: number, tone: string): ReactElement => (
    <span className={`mean-bar ${tone}`}>
      <i style={{ width: `calc((100% - 40px) * ${mean / scale})` }} />
      {meanText(mean)}
    </span>
  );
  return (
    <figure className="weapon-chart figures">
      {rows.map(({ target, far, near }) => (
        <div
          key={target.name}
          className="chart-row"
          role="img"
          aria-label={`${target.name}: ${meanText(far)}${differs ? `, ${meanText(near)} in half range` : ''}`}
        >
          <span>
            {target.name}
            <small className="muted">{defenceText(target)}</small>
          </span>
          <span>
            {bar(far, '')}
            {differs && bar(near, 'half')}
          </span>
        </div>
      ))}
      <figcaption className="muted">
        One weapon in {editionFor(weapon).id} edition, after moving, in the open
        {weapon.range !== 'melee' && ', at full range'}
        {differs && <span className="half"> and at half range</span>}.
      </figcaption>
    </figure>
  );
});
