import { X } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { centreOf } from '#shared/geometry/vector';
import { unitById, type BoardUnit } from '#shared/tabletop/phases/board';
import { ringAt } from '#shared/tabletop/tactics/rings';
import { useActions, type Action } from '../app/actions';
import { toScreen } from '../board/camera';
import { openImport } from '../import/import-flow';
import type { Scene } from '../play/scene';
import { PLAY_THE_COMPUTER, QUICK_GAME } from '../play/setup/start-table';
import { tableLens } from '../play/table-game';
import { RING_SLACK_PIXELS } from '../play/table-labels';
import { usePointer } from '../play/table-ui';
import { ActionButton, IconButton } from '../ui/Button';
import { setProgress, type Progress } from './guide-state';
import { LESSONS, stepAfter } from './lessons';

const { useLens } = tableLens;

/** Inches from the middle of a unit that take in either of the two that are pointed out. */
const BEACON_RADIUS = 3.4;

function Beacon({ unit }: { unit: BoardUnit }): ReactElement | null {
  const { camera, view } = useLens();
  const { x, y } = toScreen(camera, centreOf(unit.models.map(({ outline }) => outline)));
  const radius = BEACON_RADIUS * camera.scale;
  const isInView = x >= radius && y >= radius && x + radius <= view.width && y + radius <= view.height;
  return isInView ? <span className="guide-beacon" style={{ left: x, top: y, width: 2 * radius }} /> : null;
}

function useNoticing({ stored: board, rings, ui }: Scene, progress: Progress): void {
  const { unitId: selectedId, aimedId } = ui;
  const slack = useLens(({ camera }) => RING_SLACK_PIXELS / camera.scale);
  const pointedRing = usePointer(({ at }) => (at ? ringAt(rings, at, slack)?.kind : undefined));
  const step = useMemo(
    () => stepAfter(progress.step, { board, selectedId, aimedId, pointedRing }),
    [progress, board, selectedId, aimedId, pointedRing],
  );
  useEffect(() => {
    if (step !== progress.step) setProgress({ ...progress, step });
  }, [step, progress]);
}

function endWith(next: () => unknown): () => void {
  return () => {
    setProgress(null);
    next();
  };
}

export function GuideCard({ scene, progress }: { scene: Scene; progress: Progress }): ReactElement {
  const { step } = progress;
  const lesson = LESSONS[step];
  const unit = unitById(scene.stored, lesson?.unitId);
  useNoticing(scene, progress);
  const leave: Action = { id: 'leave-guide', name: 'Leave the guide', run: () => setProgress(null) };
  const skip: Action = {
    id: 'skip-lesson',
    name: 'Skip this step',
    disabled: !lesson,
    run: () => setProgress({ ...progress, step: step + 1 }),
  };
  useActions([skip, leave]);
  return (
    <>
      {unit && unit.models.length > 0 && !scene.held && <Beacon key={step} unit={unit} />}
      <section className="guide-card stack" aria-label="Guide">
        <IconButton icon={X} label={leave.name} onClick={() => leave.run()} />
        <div className="stack" aria-live="polite">
          <h2>{lesson?.title ?? 'That is the table'}</h2>
          <p className="muted">
            {lesson?.why ??
              'The log shows each die and why it counted. Anything can be undone. For the shortcuts, press the ? key.'}
          </p>
          <p className="guide-task">{lesson?.task ?? 'Now bring your own army, or play a whole mission.'}</p>
        </div>
        {lesson ? (
          <div className="row">
            <progress aria-label="Steps done" value={step} max={LESSONS.length} />
            <small className="muted figures spacer">
              {step + 1} of {LESSONS.length}
            </small>
            <ActionButton action={skip} />
          </div>
        ) : (
          <div className="row">
            <button className="button primary" onClick={endWith(openImport)}>
              Import a list
            </button>
            {[PLAY_THE_COMPUTER, QUICK_GAME].map(({ id, name, run }) => (
              <button key={id} className="button" onClick={endWith(run)}>
                {name}
              </button>
            ))}
          </div>
        )}
      </section>
    </>
  );
}
