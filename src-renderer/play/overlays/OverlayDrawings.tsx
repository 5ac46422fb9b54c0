import { memo, type ReactElement } from 'react';
import type { Table } from '#shared/tabletop/table/table';
import type { Probe, Reading } from '#shared/tabletop/tactics/overlays/survey';
import { Drawing } from '../../board/Drawing';
import { useColours } from '../../ui/theme';
import { usePointer, useTableUi } from '../table-ui';
import { paintPicture, paintReading } from './paint';
import { useFindings, type Question } from './surveyor';

const AFTERIMAGE_OPACITY = 0.6;

interface Asked {
  question: Question | null;
}

/** Belongs in the layer of the ground, which a drag does not redraw. */
export const OverlayShades = memo(function OverlayShades({
  question,
  table,
}: Asked & { table: Table }): ReactElement | null {
  const colours = useColours();
  const picture = useFindings((found) => (found.question === question ? found.picture : null));
  const afterimage = useFindings((found) => (question ? found.afterimage : null));
  const shown = picture ?? afterimage;
  return shown && <Drawing paint={paintPicture(shown, table, colours, picture ? 1 : AFTERIMAGE_OPACITY)} />;
});

/** The latest answer about the pointer, with the place that it is for, while the pointer is over the table. */
export function useReading(question: Question | null): { probe: Probe; reading: Reading } | null {
  const read = useFindings((found) => (question && found.question === question ? found.read : null));
  const isPointing = usePointer(({ at }) => at !== null);
  const isPlacing = useTableUi(({ tool }) => tool.is === 'placing');
  if (!question || !read?.reading || !(isPointing || isPlacing)) return null;
  const { x, y } = read.probe.at;
  const { width, height } = question.board.table;
  return x < 0 || y < 0 || x > width || y > height ? null : { probe: read.probe, reading: read.reading };
}

export const OverlayMarks = memo(function OverlayMarks({ question }: Asked): ReactElement | null {
  const colours = useColours();
  const read = useReading(question);
  return read && <Drawing paint={paintReading(read.reading, colours)} />;
});
