import './handling.css';
import { Shapes, X } from 'lucide-react';
import { memo, useId, useRef, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { unitById, unitIdOf, type Board } from '#shared/tabletop/phases/board';
import type { RulerEnd } from '#shared/tabletop/tactics/rulers';
import { inches } from '#shared/text';
import { shortcutText, useActions, type Action } from '../../app/actions';
import { IconButton } from '../../ui/Button';
import { Check } from '../../ui/Choice';
import { useTableUi } from '../table-ui';
import { formationActions, measureActions, SNAP_ACTION, useHandlingKeys } from './handling-actions';
import { LARGEST_RING, pin, unpin, useHandling, type Measure } from './handling-ui';

function nameOf(board: Board, measure: Measure): string {
  const endName = (end: RulerEnd): string =>
    ('modelIds' in end && unitById(board, unitIdOf(end.modelIds[0] ?? ''))?.name) || 'a point';
  if ('radius' in measure) return `${inches(measure.radius, 2)} round ${endName(measure)}`;
  return `From ${endName(measure.from)} to ${endName(measure.to)}`;
}

/** Formations, rulers, rings and snapping, behind one button. */
export const HandlingMenu = memo(function HandlingMenu({
  board,
  children,
}: {
  board: Board;
  children: ReactNode;
}): ReactElement {
  const unitId = useTableUi((ui) => ui.unitId);
  const modelIds = useTableUi((ui) => ui.modelIds);
  const snaps = useHandling((state) => state.snaps);
  const measures = useHandling((state) => state.measures);
  const [radius, setRadius] = useState('6');
  const menuId = useId();
  const menu = useRef<HTMLDivElement>(null);
  const radiusField = useRef<HTMLInputElement>(null);
  const [formations, rulers] = [formationActions(board, unitId), measureActions(board, unitId)];
  const hasModels = modelIds.some((id) => board.game.poses[id] && !board.game.slain[id]);

  function askForRing(): void {
    menu.current?.showPopover();
    radiusField.current?.focus();
    radiusField.current?.select();
  }
  function addRing(event: FormEvent): void {
    event.preventDefault();
    pin({ modelIds, radius: Number(radius) });
    menu.current?.hidePopover();
  }
  const clear: Action = {
    id: 'clear-measures',
    name: 'Clear all rulers and rings',
    keys: ['Shift+j'],
    disabled: measures.length === 0,
    run: () => useHandling.setState({ measures: [] }),
  };
  const ring = { id: 'pin-ring', name: 'Pin a ring round the selection', keys: ['o'], disabled: !hasModels };
  useActions([...formations, ...rulers, { ...ring, run: askForRing }, clear, SNAP_ACTION]);
  useHandlingKeys();

  const item = ({ id, name, keys, disabled, run }: Action): ReactElement => (
    <button
      key={id}
      className="menu-item"
      disabled={disabled}
      onClick={() => {
        menu.current?.hidePopover();
        run();
      }}
    >
      {name.replace('Formation: ', '')}
      {keys?.[0] && <kbd aria-hidden>{shortcutText(keys[0])}</kbd>}
    </button>
  );
  return (
    <>
      <IconButton icon={Shapes} label="Formations, rulers and snapping" popoverTarget={menuId} />
      <div ref={menu} id={menuId} popover="auto" className="game-menu handling-menu">
        <small className="muted">{unitId ? 'Formation' : 'Formation: select a unit first'}</small>
        {formations.map(item)}
        <small className="muted">Measure</small>
        {rulers.map(item)}
        <form className="row" onSubmit={addRing}>
          <span className="spacer">Ring round the selection</span>
          <input
            ref={radiusField}
            type="number"
            aria-label="Radius of the ring, in inches"
            required
            min={0.1}
            max={LARGEST_RING}
            step="any"
            disabled={!hasModels}
            value={radius}
            onChange={(event) => setRadius(event.target.value)}
          />
          <button className="button" disabled={!hasModels}>
            Pin
          </button>
        </form>
        {measures.map((measure, place) => (
          <div key={place} className="row muted">
            <span className="clip spacer">{nameOf(board, measure)}</span>
            <IconButton icon={X} label={`Unpin: ${nameOf(board, measure)}`} onClick={() => unpin(measure)} />
          </div>
        ))}
        {measures.length > 0 && item(clear)}
        <div className="row handling-snap">
          <Check checked={snaps} onChange={SNAP_ACTION.run}>
            Snap to what matters
          </Check>
          <span className="spacer" />
          <small className="muted">hold {shortcutText('$mod')} for none</small>
        </div>
        {children}
      </div>
    </>
  );
});
