import './overlays.css';
import { memo, type ReactElement } from 'react';
import { unitById } from '#shared/tabletop/phases/board';
import { toScreen } from '../../board/camera';
import type { Label } from '../../board/Labels';
import { tableLens } from '../table-game';
import { Legend } from './Legend';
import { useReading } from './OverlayDrawings';
import { useShownOverlay } from './overlay-ui';
import { useFindings, type Question } from './surveyor';

const { useLens } = tableLens;

/** The room, in pixels, that the figure needs beside the pointer before it goes to the other side. */
const ROOM = { x: 330, y: 130 };

function PointerFigure({ question }: { question: Question }): ReactElement | null {
  const { camera, view } = useLens();
  const read = useReading(question);
  if (!read) return null;
  const { title, tone = '', lines } = read.reading;
  const { x, y } = toScreen(camera, read.probe.at);
  // Away from the unit where there is room, so as not to hide the way from it.
  const unit = unitById(question.board, question.unitId);
  const from = unit?.models.length ? toScreen(camera, unit.extent) : { x: 0, y: view.height };
  const isLeft = x + ROOM.x > view.width || (x < from.x && x > ROOM.x);
  const isBelow = y < ROOM.y || (y > from.y && y + ROOM.y < view.height);
  const across = isLeft ? `calc(${x - 26}px - 100%)` : `${x + 26}px`;
  const down = isBelow ? `${y + 22}px` : `calc(${y - 22}px - 100%)`;
  return (
    <output className="overlay-figure" aria-label="Under the pointer" style={{ translate: `${across} ${down}` }}>
      <b className={`tone-${tone}`}>{title}</b>
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </output>
  );
}

/** So slight that a figure still lies over the point that it is true of. */
const NUDGES = [0, -0.5, 0.5].flatMap((x) => [0, -0.5, 0.5].map((y) => ({ x, y })));

/** The figures on an overlay's patches. As labels they give way to names and models. */
export function useCaptions(question: Question | null): Label[] {
  const captions = useFindings((found) => (found.question === question ? found.picture?.captions : undefined));
  return (captions ?? []).map(({ at: { x, y }, text, tone }, place) => ({
    id: `caption-${place}`,
    text,
    tone: `overlay-caption ${tone}`,
    perches: NUDGES.map((side) => ({ x, y, side })),
  }));
}

/** The page elements of an overlay, above the canvas. */
export const OverlayWords = memo(function OverlayWords({
  question,
}: {
  question: Question | null;
}): ReactElement | null {
  const overlay = useShownOverlay();
  if (!overlay) return null;
  return (
    <div>
      <Legend overlay={overlay} question={question} />
      {question && <PointerFigure question={question} />}
    </div>
  );
});
