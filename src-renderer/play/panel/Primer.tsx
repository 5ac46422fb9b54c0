import { ChartColumn, Crosshair, Keyboard, Layers, MousePointer2, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Board } from '#shared/tabletop/phases/board';
import { useIsWide } from '../../ui/use-is-wide';
import { ScoreTable } from '../battle/Score';

const STEPS: [LucideIcon, string, string][] = [
  [MousePointer2, 'Select a unit', 'Its ranges are drawn as rings, with half range in orange.'],
  [ChartColumn, 'Point at an enemy', 'The odds appear here, stage by stage, with the reasons for them.'],
  [Crosshair, 'Click it twice to attack', 'Every die goes into the log, and Undo takes it back.'],
  [Layers, 'Shade the table', 'The overlays show where a unit can go, see, shoot and be shot.'],
  [Keyboard, 'Press ? for the keys', 'The last button of the rail finds any command by name.'],
];

/** What the breakdown's place holds until there is an attack to show. In a wide window that is long enough for the score. */
export function Primer({ board, note }: { board: Board; note: string | null }): ReactElement {
  const showsScore = useIsWide() && board.game.mission !== null;
  return (
    <>
      {note && <p className="section">{note}</p>}
      {showsScore && (
        <div className="section">
          <ScoreTable board={board} label="Score so far" />
        </div>
      )}
      <ol className="primer">
        {STEPS.map(([Icon, name, text]) => (
          <li key={name}>
            <Icon size={16} />
            <b>{name}</b>
            <span className="muted">{text}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
