import { Layers, Pin, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import { whyCannotMove, whyCannotStay } from '#shared/tabletop/phases/move-legality';
import type { OverlayId } from '#shared/tabletop/tactics/overlays/overlays';
import { woundsText, type Choice, type Option, type Shade } from '#shared/tabletop/tactics/overlays/survey';
import { percent } from '#shared/text';
import { IconButton } from '../../ui/Button';
import { UnitName } from '../panel/UnitName';
import { isOurs } from '../seating';
import { send, tableLens } from '../table-game';
import { usePointer } from '../table-ui';
import { titleOf } from '../unit-name';
import { legendPlaceFor } from './legend-place';
import { hideOverlay, OVERLAY_IDS, OVERLAYS, toggleOverlay, useOverlayUi } from './overlay-ui';
import { useFindings, type Question } from './surveyor';

const { useLens } = tableLens;

export function OverlayButton(): ReactElement {
  const isOn = useOverlayUi(({ chosen }) => chosen !== null);
  const toggle = (): void => (isOn ? hideOverlay() : toggleOverlay(useOverlayUi.getState().last));
  return <IconButton icon={Layers} label="Overlays: threat, sight and exposure" aria-pressed={isOn} onClick={toggle} />;
}

function Keys({ shades }: { shades: readonly Shade[] }): ReactElement {
  return (
    <ul className="overlay-keys">
      {shades
        .filter(({ name }) => name)
        .map(({ name, tone, strength }) => (
          <li key={name}>
            <span className={`tone-${tone}`}>
              <i style={{ opacity: strength }} />
            </span>
            {name}
          </li>
        ))}
    </ul>
  );
}

interface OptionProps {
  name: string;
  option: Option;
  isBetter: boolean;
  take: (() => unknown) | undefined;
}

function OptionCard({ name, option: { wounds, kills, reason }, isBetter, take }: OptionProps): ReactElement {
  return (
    <button className={isBetter ? 'overlay-option better' : 'overlay-option'} disabled={!take} onClick={take}>
      <span>{name}</span>
      <span>
        <b className="figures">{woundsText(wounds)}</b> wounds · {percent(kills)} kill
      </span>
      <small>{reason}</small>
    </button>
  );
}

async function placeAsMoved(unitId: string, { poses }: NonNullable<Choice['moving']>): Promise<void> {
  if (await send({ type: 'place', poses })) await send({ type: 'mark', unitId, as: 'moved' });
}

function Options({ board, unitId, choice }: { board: Board; unitId: string; choice: Choice }): ReactElement | null {
  const { staying, moving } = choice;
  const unit = unitById(board, unitId);
  if (!unit) return null;
  const isSandbox = board.game.mode === 'sandbox';
  const mayStay = isSandbox || (isOurs(unit.side) && !whyCannotStay(board, unit));
  const mayMove = isSandbox || (isOurs(unit.side) && !whyCannotMove(board, unit));
  const stay = (): unknown =>
    send(isSandbox ? { type: 'mark', unitId, as: 'stayed' } : { type: 'remain-stationary', unitId });
  const move = (): unknown =>
    moving && (isSandbox ? placeAsMoved(unitId, moving) : send({ type: 'move', unitId, paths: moving.paths }));
  return (
    <div className="overlay-options">
      <OptionCard name="Stay" option={staying} isBetter={!moving} take={mayStay ? stay : undefined} />
      {moving ? (
        <OptionCard name="Best move" option={moving} isBetter take={mayMove ? move : undefined} />
      ) : (
        <p className="overlay-option muted">No move found deals more.</p>
      )}
    </div>
  );
}

export function Legend({ overlay, question }: { overlay: OverlayId; question: Question | null }): ReactElement {
  const { camera, view } = useLens();
  const isCurrent = useFindings((found) => found.question === question);
  const picture = useFindings((found) => (isCurrent ? found.picture : null));
  const isDone = useFindings((found) => isCurrent && found.isDone);
  const failure = useFindings((found) => (isCurrent ? found.failure : null));
  const isPinned = useOverlayUi(({ pinnedId }) => pinnedId !== null && OVERLAYS[overlay].pins);
  const unit = question && unitById(question.board, question.unitId);
  const waiting = question ? 'Working it out…' : 'Select a unit.';
  const place = useMemo(() => question && legendPlaceFor(question, camera, view), [question, camera, view]);
  const legend = (
    <section
      className={place?.isCrowded ? 'overlay-legend aside' : 'overlay-legend'}
      style={place?.isCrowded ? undefined : place?.style}
      aria-label={OVERLAYS[overlay].name}
      aria-busy={question !== null && !isDone && !failure}
      data-drawn={picture !== null}
      onPointerDown={(event) => event.stopPropagation()}
      onPointerMove={(event) => event.buttons === 0 && event.stopPropagation()}
      onPointerEnter={() => usePointer.setState({ at: null, modelId: null })}
    >
      <div className="row tight">
        {OVERLAY_IDS.map((id) => {
          const { icon, name, keys } = OVERLAYS[id];
          return (
            <IconButton
              key={id}
              icon={icon}
              label={name}
              keys={keys}
              aria-pressed={id === overlay}
              onClick={() => toggleOverlay(id)}
            />
          );
        })}
        <span className="spacer" />
        <IconButton icon={X} label="Hide the overlay" onClick={hideOverlay} />
      </div>
      <h3 className="row">
        <span>{OVERLAYS[overlay].name}</span>
        {unit && <UnitName name={titleOf(unit)} className={`sided side-${unit.side}`} />}
        {isPinned && <Pin size={12} role="img" aria-label="Pinned to this unit" aria-hidden={false} />}
      </h3>
      {question && picture?.choice && (
        <Options board={question.board} unitId={question.unitId} choice={picture.choice} />
      )}
      {picture && <Keys shades={picture.shades} />}
      <p className={failure ? 'problem-text' : 'muted'}>
        {failure ? `This could not be worked out: ${failure}` : (picture?.note ?? waiting)}
      </p>
    </section>
  );
  return place?.isCrowded ? createPortal(legend, document.body) : legend;
}
