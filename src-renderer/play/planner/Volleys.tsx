import type { ReactElement } from 'react';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import { percent } from '#shared/text';
import { destroyText, meanText } from '../../ui/shot-words';
import { UnitName } from '../panel/UnitName';
import { shortName } from '../unit-name';
import type { Findings, Volley } from './answer';
import { pointAt } from './planner-ui';

const NAME_LENGTH = 24;
/** Less than this is not worth a mention. */
const NOTABLE = 0.05;

function factsOf({ odds, freed, isProven }: Volley, overkill: Findings['overkill'][string] | undefined): string {
  return [
    odds.slain.length > 2
      ? `${meanText(odds.meanSlain, 1)} of ${odds.slain.length - 1} slain`
      : `${meanText(odds.meanWoundsLost, 1)} of ${odds.woundsLost.length - 1} wounds`,
    ...(overkill ? [`overkill ${overkill.exact ? '' : '≈'}${meanText(overkill.damage, 1)}`] : []),
    ...(freed >= NOTABLE ? [`frees ${freed.toFixed(1)} units`] : []),
    ...(isProven ? [] : ['best order found']),
  ].join(' · ');
}

interface VolleysProps {
  board: Board;
  volleys: readonly Volley[];
  overkill: Findings['overkill'] | undefined;
  isFresh: boolean;
}

/** Each target, with its shooters in order and the chance that it is destroyed once each has fired. */
export function Volleys({ board, volleys, overkill, isFresh }: VolleysProps): ReactElement {
  return (
    <ol className="volleys figures" aria-label="Plan" aria-busy={!isFresh} onPointerLeave={() => pointAt({})}>
      {volleys.map((volley) => {
        const { targetId, steps, odds } = volley;
        const target = unitById(board, targetId);
        return (
          <li key={targetId} onPointerEnter={() => pointAt({ targetId })}>
            <p className="row">
              <UnitName name={target?.name ?? ''} className={`sided side-${target?.side}`} />
              <b>{destroyText(odds)} to destroy</b>
              <span className="spacer" />
              <span className="muted">{factsOf(volley, overkill?.[targetId])}</span>
            </p>
            <p className="steps">
              {steps.map(({ unitId, finishedBy }, place) => (
                <span key={unitId}>
                  {place > 0 && <span className="muted">then </span>}
                  {shortName(unitById(board, unitId)?.name ?? '', NAME_LENGTH)}
                  {steps.length > 1 && finishedBy >= NOTABLE && (
                    <span className="muted"> {percent(finishedBy, false)}</span>
                  )}{' '}
                </span>
              ))}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
