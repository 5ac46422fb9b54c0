import './setup.css';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Roster } from '#shared/tabletop/army/roster';
import { titleOf } from '#shared/tabletop/army/roster-edits';
import { pointsOf, unitsOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Formations } from '#shared/tabletop/phases/commands';
import type { Side } from '#shared/tabletop/phases/pieces';
import { boardLedBy, tryFormations, usualFormations } from '#shared/tabletop/phases/setup/formations';
import { reserveAllowances } from '#shared/tabletop/phases/setup/reserves';
import { useActions } from '../../app/actions';
import { Check, Select } from '../../ui/Choice';
import { UnitName } from '../panel/UnitName';
import { send } from '../table-game';
import { ALONE, hostsFor, placeOf, placesFor, withHost, withHover, withPlace } from './formation-edits';

const ALLOWANCE_NAMES = { strategic: 'Strategic points', units: 'Units in Reserves', points: 'Points in Reserves' };

interface Editing {
  formations: Formations;
  onChange: (formations: Formations) => void;
}

function Leaders({
  roster,
  side,
  formations,
  onChange,
}: Editing & { roster: Roster; side: Side }): ReactElement | null {
  const leaders = roster.units
    .map((leader) => ({ leader, hosts: hostsFor(roster, leader) }))
    .filter(({ hosts }) => hosts.length > 0);
  if (leaders.length === 0) return null;
  return (
    <>
      <h3>Leaders</h3>
      {leaders.map(({ leader, hosts }) => {
        const [id, name] = [`${side}:${leader.id}`, titleOf(roster, leader)];
        const options = hosts.map((host) => ({ id: `${side}:${host.id}`, name: `Leads ${titleOf(roster, host)}` }));
        return (
          <div key={id} className="row">
            <UnitName name={name} className="spacer" />
            <Select
              label={`${name} leads`}
              value={formations.leaders[id] ?? ALONE}
              options={[{ id: ALONE, name: 'Stands alone' }, ...options]}
              onChange={(hostId) => onChange(withHost(formations, id, hostId))}
            />
          </div>
        );
      })}
    </>
  );
}

function Whereabouts({ led, unit, formations, onChange }: Editing & { led: Board; unit: BoardUnit }): ReactElement {
  const { id, name, sheets } = unit;
  return (
    <div className="row">
      <UnitName name={name} className="spacer" />
      {sheets[0].core.hover && led.edition.movement.hoverIsDeclared && (
        <Check
          checked={formations.hoveringIds.includes(id)}
          onChange={(hovers) => onChange(withHover(formations, id, hovers))}
        >
          <span className="unseen">{name}: </span>Hover
        </Check>
      )}
      <small className="muted figures">{pointsOf(unit)}</small>
      <Select
        label={`${name} starts`}
        value={placeOf(formations, id)}
        options={placesFor(led, unit)}
        onChange={(place) => onChange(withPlace(formations, id, place))}
      />
    </div>
  );
}

function focusOnMount(button: HTMLButtonElement | null): void {
  // Later than the set-up screen, which hands the focus back as it closes.
  if (button) requestAnimationFrame(() => button.focus());
}

/** Enter would otherwise give the usual answer, and drop what has been chosen. A button keeps its own Enter. */
function useEnter(run: (() => void) | null): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!run || event.key !== 'Enter' || document.querySelector('dialog[open], :popover-open')) return;
      if (event.target instanceof Element && event.target.matches('button, summary, input:not([type=checkbox])'))
        return;
      event.preventDefault();
      if (!event.repeat) run();
    }
    document.addEventListener('keydown', onKeyDown, true);
    return () => document.removeEventListener('keydown', onKeyDown, true);
  }, [run]);
}

/** MIS-1: one side's leaders, passengers and Reserves, judged as they are chosen. */
export function FormationsForm({
  board,
  side,
  isHidden,
}: {
  board: Board;
  side: Side;
  isHidden: boolean;
}): ReactElement | null {
  const [isFolded, setIsFolded] = useState(false);
  const usual = useMemo(() => usualFormations(board, side), [board, side]);
  const [edited, setEdited] = useState<Formations | null>(null);
  const formations = edited ?? usual;
  const led = useMemo(() => boardLedBy(board, side, formations), [board, side, formations]);
  const tried = useMemo(() => tryFormations(board, side, formations), [board, side, formations]);
  const lost = tried.ok ? tried.value.flatMap((event) => (event.type === 'lost' ? event.name : [])) : [];
  const roster = board.rosters[side];
  const editing = { formations, onChange: setEdited };
  const declare = (): void => void send({ type: 'formations', side, formations });
  useActions([{ id: 'declare-formations', name: 'Declare these formations', disabled: isHidden, run: declare }]);
  useEnter(isHidden ? null : declare);
  if (isHidden) return null;
  return (
    <section
      className={`table-sheet formations side-${side} ${isFolded ? 'folded' : ''}`}
      aria-label={`${SIDE_NAMES[side]} formations`}
    >
      <h2 className="clip">
        <span className="sided">{roster?.name ?? SIDE_NAMES[side]}</span>: formations
      </h2>
      <div className="formation-rows">
        {roster && !board.edition.units.staysAttached && <Leaders roster={roster} side={side} {...editing} />}
        <h3>Where each unit starts</h3>
        {unitsOf(led, side).map((unit) => (
          <Whereabouts key={unit.id} led={led} unit={unit} {...editing} />
        ))}
      </div>
      <ul className="allowances" aria-label="Limits on Reserves">
        {reserveAllowances(led, side, formations).map(({ of, used, most }) => (
          <li key={of} className={used > most ? 'problem-text' : ''}>
            <small className="muted">{ALLOWANCE_NAMES[of]}</small>{' '}
            <b className="figures">
              {used} of {Math.floor(most)}
            </b>
          </li>
        ))}
      </ul>
      <small className="formation-problem" aria-live="polite">
        {!tried.ok && <span className="problem-text">{tried.refusal.message}</span>}
        {lost.length > 0 && <span className="warn">An empty Dedicated Transport is lost: {lost.join(', ')}</span>}
      </small>
      <div className="row">
        <button className="button quiet" onClick={() => setIsFolded(!isFolded)}>
          {isFolded ? 'Back to the form' : 'Look at the table'}
        </button>
        <span className="spacer" />
        {edited && !tried.ok && (
          <button
            className="button quiet"
            onClick={() => send({ type: 'waive', command: { type: 'formations', side, formations } })}
          >
            Waive
          </button>
        )}
        {edited && (
          <button className="button quiet" onClick={() => setEdited(null)}>
            Reset
          </button>
        )}
        {/* The next side's button takes this one's place, so a double click would answer for both. */}
        <button
          ref={focusOnMount}
          className="button primary"
          disabled={!tried.ok}
          onClick={({ detail }) => detail !== 2 && declare()}
        >
          Declare
        </button>
      </div>
    </section>
  );
}
