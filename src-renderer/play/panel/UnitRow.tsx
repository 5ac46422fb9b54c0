import { Anchor, GripVertical, Minus, Plus } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { whollyWithin } from '#shared/geometry/gap';
import { modelCount } from '#shared/tabletop/army/roster';
import { isRanged } from '#shared/tabletop/army/weapon';
import {
  hasCharged,
  isStationary,
  passengersIn,
  unitById,
  type Board,
  type BoardUnit,
} from '#shared/tabletop/phases/board';
import type { Member } from '#shared/tabletop/phases/muster';
import { sideToPlay } from '#shared/tabletop/phases/game';
import { isInCoherency, isJumbled } from '#shared/tabletop/phases/standing';
import { groupBy, sum } from '#shared/lists';
import { inches } from '#shared/text';
import { Badges } from '../../ui/Badges';
import { IconButton } from '../../ui/Button';
import { isFreeSetUp } from '../relocation';
import { isOurs } from '../seating';
import { setUpActions } from '../table-actions';
import { send } from '../table-game';
import { carryFromRoster } from '../table-input';
import { selectUnit, useTableUi } from '../table-ui';
import { isArriving } from '../turn/phase-flow';
import { shortName } from '../unit-name';
import { Switches } from './Rules';
import { UnitName } from './UnitName';

/** One element for all the rows, which React then need not draw again after each command. */
const STATIONARY = <Anchor size={13} className="sided" role="img" aria-label="Stationary" aria-hidden={false} />;

function standingText(board: Board, unit: BoardUnit): string {
  const { game } = board;
  if (unit.members.length === 0) return 'no stat line';
  const { aboard, reserve, isShocked, hasFought } = unit.status;
  if (game.mission && unit.models.length === 0) {
    if (unit.slainCount === unit.members.length) return 'destroyed';
    if (aboard) return `in ${shortName(unitById(board, aboard)?.name ?? '', 16)}`;
    return reserve === 'deep-strike' ? 'Deep Strike' : reserve ? 'in Reserves' : 'to deploy';
  }
  if (unit.models.length === 0) return unit.slainCount > 0 ? 'destroyed' : 'off the table';
  if (unit.models.length + unit.slainCount < unit.members.length) return 'partly set up';
  if (unit.models.some(({ outline }) => !whollyWithin(outline, board.ground.edge))) return 'over the edge';
  if (isJumbled(unit)) return 'bases overlap';
  if (!isInCoherency(board, unit)) return 'out of coherency';
  if (isShocked) return 'Battle-shocked';
  if (hasFought && game.phase === 'fight') return 'has fought';
  if (hasCharged(unit)) return 'charged';
  if (game.mode === 'game' && (game.phase === 'setup' || unit.side !== sideToPlay(game))) return '';
  if (game.mode === 'game' && unit.status.hasShot) return 'has shot';
  return {
    undecided: '',
    stayed: 'stayed',
    moved: game.mode === 'game' ? 'moved' : '',
    advanced: 'Advanced',
    'fell-back': 'Fell Back',
  }[unit.status.movement];
}

function KindLine({ members }: { members: [Member, ...Member[]] }): ReactElement {
  const [{ kind, stats, weapons }] = members;
  const saves = `${stats.save}+${stats.invulnerable ? `/${stats.invulnerable}++` : ''}`;
  return (
    <li>
      {members.length} × {kind.name}{' '}
      <span className="muted">
        M{stats.move === null ? '-' : inches(stats.move)} T{stats.toughness} Sv{saves} W{stats.wounds}
      </span>
      <ul className="carried">
        {weapons
          .flatMap(({ count, profiles }) => profiles.map((weapon) => ({ count, weapon })))
          .map(({ count, weapon }, place) => (
            <li key={place} className="row wrap">
              {count > 1 && `${count} × `}
              {weapon.name} · {isRanged(weapon) ? inches(weapon.range, 2) : 'melee'}{' '}
              <Badges abilities={weapon.abilities} />
            </li>
          ))}
      </ul>
    </li>
  );
}

function WoundsEditor({ board, unit }: { board: Board; unit: BoardUnit }): ReactElement {
  return (
    <details>
      <summary className="muted">Change wounds by hand</summary>
      {unit.members
        .filter(({ id }) => board.game.poses[id])
        .map(({ id, kind, stats }) => {
          const model = unit.models.find((each) => each.id === id);
          const left = model ? stats.wounds - model.woundsLost : 0;
          const set = (to: number) => (): unknown => send({ type: 'set-wounds', modelId: id, left: to });
          return (
            <div key={id} className="row tight">
              <span className="clip spacer">{kind.name}</span>
              <IconButton icon={Minus} label={`Wound ${kind.name}`} disabled={left === 0} onClick={set(left - 1)} />
              <span className="figures">
                {left}/{stats.wounds}
              </span>
              <IconButton
                icon={Plus}
                label={`Heal ${kind.name}`}
                disabled={left === stats.wounds}
                onClick={set(left + 1)}
              />
            </div>
          );
        })}
    </details>
  );
}

export function UnitRow({ board, unit }: { board: Board; unit: BoardUnit }): ReactElement {
  const isSelected = useTableUi(({ unitId }) => unitId === unit.id);
  // It stays folded while it is carried, so the list does not shift under the pointer.
  const isCarried = useTableUi(({ tool }) => tool.is === 'placing') || isArriving(board, unit);
  const isRefereeing = useTableUi(({ dragMode }) => dragMode === 'referee') && unit.models.length === 0;
  const canCarry = (isFreeSetUp(board) && isOurs(unit.side)) || isArriving(board, unit) || isRefereeing;
  const aboard = sum(passengersIn(board, unit), ({ members, slainCount }) => members.length - slainCount);
  const isAway = unit.models.length === 0;
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  return (
    <li className={isSelected ? 'unit-row selected' : 'unit-row'}>
      <button
        className={canCarry ? 'unit-button can-carry' : 'unit-button'}
        ref={row}
        aria-pressed={isSelected}
        onPointerDown={({ button, clientX: x, clientY: y }) =>
          canCarry && button === 0 && carryFromRoster(unit, { x, y })
        }
        onClick={() => selectUnit(unit)}
      >
        {canCarry && <GripVertical size={14} className="muted" />}
        <UnitName name={unit.name} className={isAway ? 'muted' : ''} />
        {isStationary(board, unit) && !isAway && STATIONARY}
        <span className="spacer" />
        <small className="muted">
          {[aboard > 0 && `${aboard} aboard`, standingText(board, unit)].filter(Boolean).join(' · ')}
        </small>
        <span className="figures">
          {unit.slainCount > 0 && `${unit.models.length}/`}
          {sum(unit.sheets, modelCount)}
        </span>
      </button>
      {isSelected && !isCarried && (
        <div className="unit-detail stack">
          <ul className="stack">
            {groupBy(unit.members, ({ sheet, kind }) => `${sheet.id}:${kind.id}`).map((members) => (
              <KindLine key={members[0].id} members={members} />
            ))}
          </ul>
          {unit.members.length === 0 && <p className="muted">Give each of its models a stat line under Rosters.</p>}
          <Switches board={board} unit={unit} />
          {(!isAway || unit.slainCount > 0) && <WoundsEditor board={board} unit={unit} />}
          <div className="row wrap">
            {setUpActions(board, unit)
              .filter(({ disabled }) => !disabled)
              .map(({ id, name, run }) => (
                <button key={id} className="button" onClick={run}>
                  {name}
                </button>
              ))}
          </div>
        </div>
      )}
    </li>
  );
}
