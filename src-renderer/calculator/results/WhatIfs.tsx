import type { ReactElement } from 'react';
import type { RerollAdvice } from '#shared/tabletop/attack/odds/best-reroll';
import type { Yield } from '#shared/tabletop/tactics/what-if';
import { clipped, percent } from '#shared/text';
import { Badges } from '../../ui/Badges';
import { meanText } from '../../ui/shot-words';
import type { Report } from '../work/jobs';

const ROUNDING = 1e-9;

export function destroyedText({ destroyed, isCertain, exact }: Yield): string {
  return `${exact ? '' : '≈'}${percent(destroyed, isCertain)}`;
}

export function WhatIfs({ base, rows }: Report['whatIfs']): ReactElement {
  const gainOf = ({ meanWoundsLost }: Yield): number => meanWoundsLost - base.meanWoundsLost;
  const most = Math.max(ROUNDING, ...rows.map(gainOf));
  return (
    <table className="figure-table what-ifs figures">
      <thead>
        <tr>
          <th />
          <th>Slain</th>
          <th>Destroyed</th>
          <th>Wounds lost</th>
        </tr>
      </thead>
      <tbody>
        <tr className="muted">
          <th scope="row">As it stands</th>
          <td>{meanText(base.meanSlain)}</td>
          <td>{destroyedText(base)}</td>
          <td>{meanText(base.meanWoundsLost)}</td>
        </tr>
        {rows
          .toSorted((a, b) => gainOf(b) - gainOf(a))
          .map((row) => {
            const gain = gainOf(row);
            const isLevel = Math.abs(gain) < ROUNDING;
            return (
              <tr key={row.name} className={isLevel ? 'muted' : ''}>
                <th scope="row">{row.name}</th>
                <td>{meanText(row.meanSlain)}</td>
                <td>{destroyedText(row)}</td>
                <td className="meter gain">
                  <span style={{ width: `${(100 * Math.max(0, gain)) / most}%` }} />
                  {isLevel ? 'no change' : `${gain > 0 ? '+' : '-'}${meanText(Math.abs(gain))}`}
                </td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}

function Verdict({ advice }: { advice: RerollAdvice | null }): ReactElement {
  if (!advice) return <td className="muted">no roll</td>;
  const { better, failed, nonCritical } = advice;
  const [best, other] = better === 'failed' ? [failed, nonCritical] : [nonCritical, failed];
  return (
    <td>
      <b className={better === 'failed' ? '' : 'fish'}>{better === 'failed' ? 'Failures' : 'Fish'}</b>{' '}
      <span className="muted">
        {meanText(best)} vs {meanText(other)}
      </span>
    </td>
  );
}

export function Advice({ advice }: { advice: Report['advice'] }): ReactElement {
  return (
    <>
      <table className="figure-table advice figures">
        <thead>
          <tr>
            <th />
            <th>Hit rolls</th>
            <th>Wound rolls</th>
          </tr>
        </thead>
        <tbody>
          {advice.map(({ weapon, abilities, hits, wounds }, place) => (
            <tr key={place}>
              <th scope="row">
                <span className="badge-list">
                  {weapon} <Badges abilities={abilities} />
                </span>
              </th>
              <Verdict advice={hits} />
              <Verdict advice={wounds} />
            </tr>
          ))}
        </tbody>
      </table>
      <small className="muted">
        With a full re-roll you can take just the failures, or fish: re-roll all but the criticals. The figures are the
        wounds lost to that weapon alone, the better way first.
      </small>
    </>
  );
}

export function LethalChoices({ advice }: { advice: Report['advice'] }): ReactElement {
  return (
    <table className="figure-table figures">
      <thead>
        <tr>
          <th />
          <th>Take the wound</th>
          <th>Roll for it</th>
          <th>Better</th>
        </tr>
      </thead>
      <tbody>
        {advice.map(
          ({ weapon, lethal }, place) =>
            lethal && (
              <tr key={place}>
                <th scope="row">{clipped(weapon, 24)}</th>
                <td>{meanText(lethal.take)}</td>
                <td>{meanText(lethal.decline)}</td>
                <td>
                  <b>{lethal.better === 'take' ? 'Take' : 'Roll'}</b>
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
