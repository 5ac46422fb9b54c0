import { ChartColumn, Dices, Signpost } from 'lucide-react';
import type { ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import { unitById } from '#shared/tabletop/phases/board';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpShot } from '#shared/tabletop/phases/shot';
import type { Course, Decision } from '#shared/tabletop/review/finding';
import type { Replay } from '#shared/tabletop/review/replay';
import type { TurningPoint } from '#shared/tabletop/review/review';
import { percent } from '#shared/text';
import { sum } from '#shared/lists';
import { openInCalculator } from '../calculator/open';
import { IconButton } from '../ui/Button';
import { atLeastText, ChanceChart } from '../ui/ChanceChart';
import { whenText } from './words';

/** What a list of findings needs from the screen. */
export interface Browser {
  replay: Replay;
  shown: TurningPoint | null;
  show(finding: TurningPoint): void;
  playFrom(moment: number): void;
}

function CourseRow({ replay, decision, course }: { replay: Replay; decision: Decision; course: Course }): ReactElement {
  const place = replay.ends[decision.before] ?? 0;
  const isShot = course.targetId !== undefined && replay.states[place]?.phase === 'shooting';
  function calculate(): void {
    const board = replay.boardAt(place);
    const [unit, target] = [unitById(board, decision.unitIds[0]), unitById(board, course.targetId)];
    if (unit && target) void openInCalculator(lineUpShot(board, unit, target, NO_ORDERS).situation, board.edition.id);
  }
  return (
    <li className={course === decision.better ? 'row course better' : 'row course'}>
      <span className="spacer">
        {course === decision.better && <b>Better: </b>}
        {course.text}
        <small className="muted">{course.figures}</small>
      </span>
      {isShot && <IconButton icon={ChartColumn} label={`Open in the calculator: ${course.text}`} onClick={calculate} />}
    </li>
  );
}

function rarityOf({ chances, got }: { chances: number[]; got: number }, isHigh: boolean): string {
  if (isHigh) return `It does as well ${atLeastText(chances, got)} of the time`;
  return `It does as badly ${percent(sum(chances.slice(0, got + 1), (chance) => chance))} of the time`;
}

interface FindingCardProps {
  browser: Browser;
  finding: TurningPoint;
  number?: number;
}

export function FindingCard({ browser, finding, number }: FindingCardProps): ReactElement {
  const { replay, shown, show, playFrom } = browser;
  const { kind, side, favours, points, title, text, before } = finding;
  const isShown = shown?.kind === kind && shown.place === finding.place && shown.title === title;
  const [Icon, label] = kind === 'luck' ? [Dices, 'Luck'] : [Signpost, 'Decision'];
  const attack = finding.kind === 'luck' ? finding.attack : undefined;
  return (
    <li className={`finding side-${favours}`} aria-current={isShown}>
      <button className="finding-title" title="Show it on the table" onClick={() => show(finding)}>
        <span className="row">
          {number !== undefined && <span className="pin">{number}</span>}
          <span className={`row finding-kind ${kind}`}>
            <Icon size={13} /> {label}
          </span>
          <small className="muted clip spacer">{whenText(replay.states[finding.place] ?? replay.start)}</small>
          <b className={`sided side-${side} figures`}>
            {SIDE_NAMES[side]} {side === favours ? '+' : '−'}
            {Math.round(points)}
          </b>
        </span>
        <b>{title}</b>
        {kind === 'luck' && (
          <span className="muted">
            {text}.{attack && ` ${rarityOf(attack, side === favours)}.`}
          </span>
        )}
      </button>
      {finding.kind === 'decision' && (
        <ul>
          <CourseRow replay={replay} decision={finding} course={finding.played} />
          <CourseRow replay={replay} decision={finding} course={finding.better} />
        </ul>
      )}
      {isShown && attack && (
        <ChanceChart label="wounds" chances={attack.chances} killFrom={attack.chances.length - 1} />
      )}
      <button className="button" onClick={() => playFrom(before)}>
        Play on from here
      </button>
    </li>
  );
}
