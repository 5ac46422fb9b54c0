import { useEffect, useMemo } from 'react';
import { unitById, unitIdOf } from '#shared/tabletop/phases/board';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import type { Poses } from '#shared/tabletop/phases/pieces';
import { isTyping, useActions } from '../../app/actions';
import type { Scene } from '../scene';
import { ordersFor, usePointer, useTableUi } from '../table-ui';
import { OVERLAY_IDS, OVERLAYS, pointedUnitId, toggleOverlay, useOverlayUi, useShownOverlay } from './overlay-ui';
import { probe, rehearse, survey, type Question } from './surveyor';

/** Late enough that loading the worker does not slow the table's first frames. */
const WARM_UP_AFTER_MS = 2000;

const ACTIONS = OVERLAY_IDS.map((id) => ({
  id: `overlay-${id}`,
  name: `Overlay: ${OVERLAYS[id].name}`,
  keys: [OVERLAYS[id].keys],
  once: true,
  run: () => toggleOverlay(id),
}));

/** The key for sight is held, which an action cannot tell, so it is caught on its way to them. */
function listenForSight(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const isSightKey = ({ key }: KeyboardEvent): boolean => key.toLowerCase() === OVERLAYS.sight.keys;
  const stop = (): void => useOverlayUi.setState({ isPeeking: false });
  const press = (event: KeyboardEvent): void => {
    const isElsewhere = isTyping(event.target) || document.querySelector('dialog[open], :popover-open');
    if (!isSightKey(event) || event.ctrlKey || event.metaKey || event.altKey || isElsewhere) return;
    event.preventDefault();
    useOverlayUi.setState({ isPeeking: true });
  };
  window.addEventListener('keydown', press, options);
  window.addEventListener('keyup', (event) => isSightKey(event) && stop(), options);
  window.addEventListener('blur', stop, { signal: listening.signal });
  return () => {
    listening.abort();
    stop();
  };
}

/** Keeps the worker asked about what is shown, and about the place under the pointer. Null while nothing is. */
export function useOverlay({ stored, board, ui, breakdown, melee }: Scene): Question | null {
  const overlay = useShownOverlay();
  const pinnedId = useOverlayUi((state) => (overlay && OVERLAYS[overlay].pins ? state.pinnedId : null));
  const ownId = ui.tool.is === 'placing' ? ui.tool.unitId : ui.unitId;
  const pointedId = usePointer(({ modelId }) => (overlay === 'sight' && !ownId && modelId ? unitIdOf(modelId) : null));
  const unitId = unitById(stored, pinnedId)?.id ?? ownId ?? pointedId;
  const isChoice = overlay === 'stay-or-move';
  const targetId = (isChoice && (breakdown ?? melee)?.target.id) || null;
  const orders = isChoice ? ordersFor(ui, unitId) : NO_ORDERS;
  const asked = overlay === 'sight' ? board : stored;
  const question = useMemo(
    () => (overlay && unitId ? { overlay, unitId, targetId, orders, board: asked } : null),
    [overlay, unitId, targetId, orders, asked],
  );

  useActions(ACTIONS);
  useEffect(listenForSight, []);
  useEffect(() => {
    const timer = setTimeout(rehearse, WARM_UP_AFTER_MS, stored);
    return () => clearTimeout(timer);
  }, [stored]);
  useEffect(() => () => survey(null), []);
  useEffect(() => survey(question, useTableUi.getState().tool.is === 'dragging'), [question]);
  useEffect(() => {
    if (!question) return;
    const [was, now] = [unitById(stored, question.unitId), unitById(board, question.unitId)];
    const held = now && now !== was ? now.models : [];
    const poses: Poses = Object.fromEntries(
      held.map(({ id, z, outline: { x, y, facing } }) => [id, { x, y, facing, z }]),
    );
    const ask = (): void => {
      const { tool } = useTableUi.getState();
      const at = tool.is === 'placing' ? tool.at : usePointer.getState().at;
      const pointed = unitById(stored, pointedUnitId());
      const foeId = pointed && pointed.side !== was?.side ? pointed.id : null;
      const isOwnPlace = pointed?.id === question.unitId && question.overlay === 'exposure';
      if (at) probe({ at, targetId: foeId, poses: held.length > 0 || isOwnPlace ? poses : null });
    };
    ask();
    return usePointer.subscribe(ask);
  }, [question, stored, board]);
  return question;
}
