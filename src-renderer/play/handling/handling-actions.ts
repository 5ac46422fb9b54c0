import { useEffect } from 'react';
import { centreOf, plus, type Vec } from '#shared/geometry/vector';
import { enemiesOf, unitById, type Board } from '#shared/tabletop/phases/board';
import { homeOf } from '#shared/tabletop/phases/solver/home';
import { likeliestTarget, prospectsOf } from '#shared/tabletop/tactics/breakdown';
import type { Formation } from '#shared/tabletop/tactics/formations';
import { isTyping, type Action } from '../../app/actions';
import { isOurs } from '../seating';
import { proposalOn } from '../steering';
import { currentBoard } from '../table-game';
import { feedTool } from '../table-input';
import { usePointer, useTableUi } from '../table-ui';
import { FORMATION_NAMES } from './forming';
import { pin, useHandling } from './handling-ui';

const FORMATION_KEYS = { block: 'Shift+b', line: 'Shift+i', screen: 'Shift+z', ring: 'Shift+o', along: 'Shift+d' };

/** Puts the selected unit in hand in a formation. A second call gives it back its own shape. */
function form(type: Formation['type']): void {
  const [board, { tool, unitId }] = [currentBoard(), useTableUi.getState()];
  const unit = board && unitById(board, unitId);
  if (!unit) return;
  const inHand = tool.is === 'dragging' ? tool.slide : tool.is === 'placing' ? tool : null;
  const formation: Formation = type === 'along' ? { type, points: [] } : { type };
  if (inHand?.formation?.type === type)
    return feedTool(tool.is === 'placing' && unit.models.length > 0 ? { type: 'cancel' } : { type: 'form' });
  if (!inHand || (type === 'along' && tool.is === 'dragging')) {
    const middle = unit.models.length > 0 ? centreOf(unit.models.map(({ outline }) => outline)) : null;
    feedTool({ type: 'carry', unitId: unit.id, at: middle ?? usePointer.getState().at ?? homeOf(board, unit) });
  }
  feedTool({ type: 'form', formation });
}

export function formationActions(board: Board, unitId: string | null): Action[] {
  const unit = unitById(board, unitId);
  return (Object.keys(FORMATION_KEYS) as Formation['type'][]).map((type) => ({
    id: `form-${type}`,
    name: `Formation: ${FORMATION_NAMES[type]}`,
    keys: [FORMATION_KEYS[type]],
    once: true,
    disabled: !unit || !isOurs(unit.side) || proposalOn(board).length > 0,
    run: () => form(type),
  }));
}

/** True if a unit is carried, and so has taken the step without being put down. */
export function carryBy(by: Vec): boolean {
  const { tool } = useTableUi.getState();
  if (tool.is === 'placing') feedTool({ type: 'carry', unitId: tool.unitId, at: plus(tool.at, by) });
  return tool.is === 'placing';
}

function pinToTarget(board: Board): void {
  const { unitId, modelIds, pointedId, aimedId, lastPointedId } = useTableUi.getState();
  const unit = unitById(board, unitId);
  const chosen = unitById(board, pointedId ?? aimedId ?? lastPointedId);
  const target = chosen ?? (unit && likeliestTarget(unit, prospectsOf(board, unit)));
  if (target) pin({ from: { modelIds }, to: { modelIds: target.members.map(({ id }) => id) } });
}

export function measureActions(board: Board, unitId: string | null): Action[] {
  const unit = unitById(board, unitId);
  return [
    { id: 'ruler', name: 'Draw a ruler', keys: ['i'], once: true, run: () => feedTool({ type: 'measure' }) },
    {
      id: 'ruler-to-target',
      name: 'Pin a ruler to the target',
      keys: ['j'],
      once: true,
      disabled: !unit?.models.length || enemiesOf(board, unit).length === 0,
      run: () => pinToTarget(board),
    },
  ];
}

export const SNAP_ACTION: Action = {
  id: 'snap',
  name: 'Switch snapping on or off',
  run: () => useHandling.setState(({ snaps }) => ({ snaps: !snaps })),
};

/** A held key is more than an action can tell, and Enter must reach a unit in hand before it reaches the prompt. */
export function useHandlingKeys(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const loosen = (isLoose: boolean): void => {
      if (isLoose !== useHandling.getState().isLoose) useHandling.setState({ isLoose });
    };
    for (const type of ['keydown', 'keyup', 'pointermove'] as const)
      window.addEventListener(type, ({ ctrlKey, metaKey }) => loosen(ctrlKey || metaKey), options);
    window.addEventListener(
      'keydown',
      (event) => {
        const { tool } = useTableUi.getState();
        const isElsewhere = isTyping(event.target) || document.querySelector('dialog[open], :popover-open');
        if (event.key !== 'Enter' || tool.is !== 'placing' || !tool.formation || isElsewhere) return;
        event.preventDefault();
        feedTool({ type: 'release' });
      },
      options,
    );
    return () => listening.abort();
  }, []);
}
