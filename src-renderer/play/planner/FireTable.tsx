import { useState, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import type { Board, BoardUnit } from '#shared/tabletop/phases/board';
import { arrowOf } from '../../ui/arrows';
import { destroyText, meanText } from '../../ui/shot-words';
import { UnitName } from '../panel/UnitName';
import type { Cell, Volley } from './answer';
import { nextPriority, pointAt, PRIORITIES, togglePick, usePlanner } from './planner-ui';

/** Past these counts, names are set on end and rows close up. */
const MOST_LEVEL_COLUMNS = 6;
const MOST_ROOMY_ROWS = 10;

/** The arrow keys go to the nearest button that way. One with none in line is reached from the row before. */
function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const step = arrowOf(event);
  if (!step) return;
  event.preventDefault();
  const placeOf = (button: Element): [number, number] => [
    button.closest('tr')?.rowIndex ?? 0,
    button.closest<HTMLTableCellElement>('td, th')?.cellIndex ?? 0,
  ];
  const [row, column] = placeOf(event.target as Element);
  const [nearest] = [...event.currentTarget.querySelectorAll('button')]
    .map((button) => {
      const [down, across] = [placeOf(button)[0] - row, placeOf(button)[1] - column];
      return { button, ahead: down * step.y + across * step.x, aside: Math.abs(down * step.x + across * step.y) };
    })
    .filter(({ ahead, aside }) => ahead > 0 && (step.y !== 0 || aside === 0))
    .toSorted((a, b) => a.ahead - b.ahead || a.aside - b.aside);
  nearest?.button.focus();
}

export function cellText({ odds, points }: Cell): string {
  const slain = odds.slain.length > 2 ? `${meanText(odds.meanSlain, 1)} slain, ` : '';
  return `${meanText(odds.meanWoundsLost, 1)} wounds, ${slain}${destroyText(odds)} to destroy, ${Math.round(points)} points`;
}

function figureOf({ odds: { meanWoundsLost } }: Cell): string {
  return meanWoundsLost < 0.05 ? '<.1' : meanWoundsLost.toFixed(meanWoundsLost < 9.95 ? 1 : 0);
}

/** A whole percentage that fits a narrow column. */
function briefChance({ odds }: Volley): string {
  const chance = odds.slain.at(-1) ?? 0;
  if (chance > 0.99) return '>99';
  return chance > 0 && chance < 0.01 ? '<1' : (100 * chance).toFixed(0);
}

interface FireTableProps {
  board: Board;
  cells: readonly Cell[];
  /** Null while the plan is out of date. */
  volleys: readonly Volley[] | null;
  isFresh: boolean;
}

export function FireTable({ board, cells, volleys, isFresh }: FireTableProps): ReactElement {
  const { pinned, priorities, pointed } = usePlanner();
  const [focused, setFocused] = useState('');
  const byPair = new Map(cells.map((cell) => [`${cell.unitId} ${cell.targetId}`, cell]));
  const shooters = board.units.filter(({ id }) => cells.some(({ unitId }) => unitId === id));
  const targets = board.units.filter(({ id }) => cells.some(({ targetId }) => targetId === id));
  const planned = new Set(volleys?.flatMap(({ steps }) => steps.map((step) => `${step.unitId} ${step.targetId}`)));
  const worthOf = (cell: Cell): number => cell.points * (priorities[cell.targetId] ?? 1);
  const most = Math.max(1, ...cells.map(worthOf));
  const isLevel = targets.length <= MOST_LEVEL_COLUMNS;
  // The table is one stop for the Tab key.
  const stop = byPair.has(focused) ? focused : [...byPair.keys()][0];

  function cellOf(unit: BoardUnit, target: BoardUnit): ReactElement {
    const key = `${unit.id} ${target.id}`;
    const cell = byPair.get(key);
    if (!cell) return <td key={key} />;
    const pair = { unitId: unit.id, targetId: target.id };
    const isPinned = pinned[unit.id] === target.id;
    return (
      <td key={key}>
        <button
          className={isPinned ? 'pinned' : undefined}
          style={{ '--heat': `${Math.round((50 * worthOf(cell)) / most)}%` } as CSSProperties}
          tabIndex={key === stop ? 0 : -1}
          aria-label={`${unit.name} at ${target.name}: ${cellText(cell)}`}
          aria-pressed={isPinned || planned.has(key)}
          onClick={() => togglePick(pair, planned.has(key))}
          onPointerEnter={() => pointAt(pair)}
          onFocus={() => {
            setFocused(key);
            pointAt(pair);
          }}
        >
          {figureOf(cell)}
        </button>
      </td>
    );
  }

  return (
    <table
      className={`fire-table figures ${isLevel ? 'level' : 'upright'} ${shooters.length > MOST_ROOMY_ROWS ? 'close' : ''}`}
      style={{ '--columns': targets.length } as CSSProperties}
      role="grid"
      aria-label="Expected wounds"
      aria-busy={!isFresh}
      onKeyDown={moveFocus}
      onPointerLeave={() => pointAt({})}
      onBlur={() => pointAt({})}
    >
      <thead>
        <tr>
          <td className="muted">Expected wounds</td>
          {targets.map(({ id, name, side }) => (
            <th
              key={id}
              scope="col"
              className={id === pointed.targetId ? 'lit' : ''}
              onPointerEnter={() => pointAt({ targetId: id })}
            >
              <UnitName name={name} className={`sided side-${side}`} />
            </th>
          ))}
        </tr>
        <tr className="priorities">
          <th scope="row" className="muted">
            Priority
          </th>
          {targets.map(({ id, name }) => {
            const priority = PRIORITIES.find(({ weight }) => weight === priorities[id]) ?? PRIORITIES[0];
            const label = `Priority of ${name}: ${priority.name}`;
            return (
              <td key={id}>
                <button
                  className={priority.name}
                  tabIndex={-1}
                  title={label}
                  aria-label={label}
                  onClick={() => nextPriority(id)}
                  onPointerEnter={() => pointAt({ targetId: id })}
                >
                  {priority.mark}
                </button>
              </td>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {shooters.map((unit) => (
          <tr key={unit.id}>
            <th
              scope="row"
              className={unit.id === pointed.unitId ? 'lit' : ''}
              onPointerEnter={() => pointAt({ unitId: unit.id })}
            >
              <UnitName name={unit.name} />
            </th>
            {targets.map((target) => cellOf(unit, target))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" className="muted">
            To destroy{isLevel ? '' : ', %'}
          </th>
          {targets.map(({ id }) => {
            const volley = volleys?.find(({ targetId }) => targetId === id);
            return <td key={id}>{volley && (isLevel ? destroyText(volley.odds) : briefChance(volley))}</td>;
          })}
        </tr>
      </tfoot>
    </table>
  );
}
