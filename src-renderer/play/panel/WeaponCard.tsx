import { memo, useCallback, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { hasTrait } from '#shared/tabletop/abilities/ability';
import { groupPlace, groupsOf } from '#shared/tabletop/attack/explain';
import { whyIdle } from '#shared/tabletop/phases/shooting';
import type { WeaponLine } from '#shared/tabletop/phases/shot';
import type { Breakdown } from '#shared/tabletop/tactics/breakdown';
import { Badges } from '../../ui/Badges';
import { useTableUi, wantWeapon } from '../table-ui';
import { Funnel } from '../../ui/Funnel';

/** Asking for a weapon drops the wish for its rivals: its other profiles, and Pistols against the other guns. */
function choose({ unit, lines }: Breakdown, { weapon }: WeaponLine, fires: boolean): void {
  const isSidearm = hasTrait(weapon.abilities, 'sidearm');
  const rivals = new Set(
    [
      ...unit.models
        .flatMap(({ weapons }) => weapons)
        .flatMap(({ profiles }) => (profiles.some(({ id }) => id === weapon.id) ? profiles : [])),
      ...lines.map((line) => line.weapon).filter(({ abilities }) => hasTrait(abilities, 'sidearm') !== isSidearm),
    ].map(({ id }) => id),
  );
  wantWeapon(unit.id, weapon.id, fires, [...rivals]);
}

interface FireBoxProps {
  name: string;
  fires: boolean;
  canFire: boolean;
  onChoose: (fires: boolean) => void;
}

/** Kept apart, since React rewrites an input's attributes each time that it draws one, and the page then restyles it. */
const FireBox = memo(function FireBox({ name, fires, canFire, onChoose }: FireBoxProps): ReactElement {
  return (
    <input
      type="checkbox"
      aria-label={`Fire ${name}`}
      checked={fires}
      disabled={!canFire}
      onChange={({ target }) => onChoose(target.checked)}
    />
  );
});

export function WeaponCard({
  breakdown,
  line,
  children,
}: {
  breakdown: Breakdown;
  line: WeaponLine;
  children: ReactNode;
}): ReactElement {
  const { plan, odds } = breakdown;
  const { weapon, carried, idle } = line;
  const volley = line.volley === null ? undefined : plan.volleys[line.volley];
  const groups = line.volley === null ? [] : groupsOf(plan, line.volley);
  const canFire = idle === null || idle === 'held' || idle === 'passed-over';
  const gainsInside = groups.some(({ group }) => group.trace.some(({ byHalfRange }) => byHalfRange));
  const latest = useRef({ breakdown, line });
  useLayoutEffect(() => {
    latest.current = { breakdown, line };
  });
  const onChoose = useCallback((fires: boolean) => choose(latest.current.breakdown, latest.current.line, fires), []);
  return (
    <section
      className={volley ? 'section weapon-card' : 'section weapon-card idle'}
      aria-label={weapon.name}
      onPointerEnter={() => useTableUi.setState({ litWeaponId: weapon.id })}
      onPointerLeave={() => useTableUi.setState({ litWeaponId: null })}
    >
      <header className="row wrap">
        <FireBox name={weapon.name} fires={volley !== undefined} canFire={canFire} onChoose={onChoose} />
        <h3>{weapon.name}</h3>
        <Badges
          abilities={weapon.abilities}
          appliedSources={groups.flatMap(({ group }) => group.trace.map(({ source }) => source))}
        />
        {children}
      </header>
      {volley ? (
        <p className="muted">
          {volley.inRange} of {carried} in range ·{' '}
          <span className={gainsInside ? 'half' : ''}>{volley.inHalfRange} in half range</span>
        </p>
      ) : (
        <p className="muted">
          {carried} carried · {whyIdle(line)}
        </p>
      )}
      {groups.map(({ group, index }, row) => {
        const means = odds.stages[index];
        const place = groupPlace(plan, group);
        return (
          <div key={row}>
            {place && (
              <p className={group.halfRange === 'inside' ? 'group-place half' : 'group-place muted'}>
                {group.weapons} {place}
              </p>
            )}
            {means && <Funnel plan={plan} group={group} means={means} />}
          </div>
        );
      })}
    </section>
  );
}
