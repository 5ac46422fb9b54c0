import { memo, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import type { Result } from '#shared/result';
import type { MatchupCell } from '#shared/tabletop/tactics/matchups';
import type { Fighter } from '#shared/tabletop/tactics/pairing';
import { arrowOf } from '../../ui/arrows';
import { meanText } from '../../ui/shot-words';
import { MEASURES } from '../export-rows';
import type { GridForm } from '../form/form';
import { openMatchup } from '../form/from-library';
import { destroyedText } from '../results/WhatIfs';
import type { Grid } from '../work/jobs';

const MOST_ROOMY = 8;

function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const arrow = arrowOf(event);
  const cell = (event.target as Element).closest('td');
  const row = cell?.closest('tr');
  if (!arrow || !cell || !row) return;
  event.preventDefault();
  event.currentTarget.rows[row.rowIndex + arrow.y]?.cells[cell.cellIndex + arrow.x]?.querySelector('button')?.focus();
}

function detailOf(cell: Result<MatchupCell>): string {
  if (!cell.ok) return cell.refusal.message;
  const { meanWoundsLost, meanSlain, pointsRatio } = cell.value;
  const points = pointsRatio === null ? 'no points given' : `${meanText(pointsRatio)} points removed per point`;
  return `${destroyedText(cell.value)} to destroy, ${meanText(meanSlain)} slain, ${meanText(meanWoundsLost)} wounds lost, ${points}`;
}

function figureOf(cell: MatchupCell, measure: GridForm['measure']): string {
  if (measure === 'destroyed') return destroyedText(cell);
  return cell.pointsRatio === null ? '?' : `${cell.exact ? '' : '≈'}${meanText(cell.pointsRatio)}`;
}

/** The figure that gets the fullest colour. */
export function hottest({ cells }: Grid['table'], measure: GridForm['measure']): number {
  if (measure === 'destroyed') return 1;
  return cells.flat().reduce((most, cell) => Math.max(most, cell.ok ? (cell.value.pointsRatio ?? 0) : 0), 0) || 1;
}

/** Why a whole row has no figures, if it has none. */
function whyEmpty(row: readonly Result<MatchupCell>[] = []): string | undefined {
  const [first] = row;
  return first?.ok === false && row.every(({ ok }) => !ok) ? first.refusal.message : undefined;
}

function UnitName({ unit: { name, points }, note }: { unit: Fighter; note?: string | undefined }): ReactElement {
  return (
    <>
      <span title={name}>{name}</span>
      <small className="muted">
        {points ? `${points} pts` : 'no points'}
        {note && ` · ${note}`}
      </small>
    </>
  );
}

export const HeatMap = memo(function HeatMap({
  table,
  measure,
}: {
  table: Grid['table'];
  measure: GridForm['measure'];
}): ReactElement {
  const { attackers, targets, meeting } = table.question;
  const top = hottest(table, measure);
  return (
    <table
      className={Math.max(attackers.length, targets.length) > MOST_ROOMY ? 'heat-map many figures' : 'heat-map figures'}
      onKeyDown={moveFocus}
    >
      <thead>
        <tr>
          <th className="muted corner">Attacker ↓ Target →</th>
          {targets.map((target) => (
            <th key={target.id} scope="col" className="sided side-1">
              <UnitName unit={target} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {attackers.map((attacker, row) => (
          <tr key={attacker.id}>
            <th scope="row" className="sided side-0">
              <UnitName unit={attacker} note={whyEmpty(table.cells[row])} />
            </th>
            {targets.map((target, column) => {
              const cell = table.cells[row]?.[column];
              if (!cell) return null;
              const heat = cell.ok ? (MEASURES[measure].of(cell.value) ?? 0) / top : 0;
              const story = `${attacker.name} against ${target.name}: ${detailOf(cell)}`;
              return (
                <td key={target.id}>
                  <button
                    className={cell.ok ? 'heat' : 'muted'}
                    style={{ '--heat': heat } as CSSProperties}
                    title={story}
                    aria-label={story}
                    tabIndex={row + column === 0 ? 0 : -1}
                    onClick={() => openMatchup(attacker, target, meeting)}
                  >
                    {cell.ok ? figureOf(cell.value, measure) : '–'}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
});
