import { SIDE_NAMES } from '#shared/session/sides';
import { unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import type { Side } from '#shared/tabletop/phases/pieces';
import type { Action } from '../../app/actions';
import { send } from '../table-game';
import { showControl, type BattleControl } from './battle-ui';

type Ruling = Action & { short: string };

/** The referee's changes that need no number. */
export function unitRulings({ game }: Board, { id: unitId, name, status }: BoardUnit): Ruling[] {
  const ruling = (short: string, long: string, command: Command): Ruling => ({
    id: command.type,
    short,
    name: `Referee: ${long}`,
    run: () => send(command),
  });
  return [
    ruling('Test shock', `test ${name} for Battle-shock`, { type: 'test-shock', unitId }),
    status.isShocked
      ? ruling('End shock', `end the Battle-shock of ${name}`, { type: 'set-shock', unitId, isShocked: false })
      : ruling('Shock', `Battle-shock ${name}`, { type: 'set-shock', unitId, isShocked: true }),
    ...(game.mission ? [ruling('To Reserves', `send ${name} to Reserves`, { type: 'to-reserves', unitId })] : []),
  ];
}

function showing(control: BattleControl, name: string, isOffered: boolean): Action {
  return { id: `show-${control}`, name, disabled: !isOffered, run: () => showControl(control) };
}

export function battleActions(board: Board, selectedId: string | null, mine: readonly Side[]): Action[] {
  const { mission, phase } = board.game;
  const hasMission = mission !== null;
  const mayRule = mine.length > 0 && phase !== 'over';
  const unit = unitById(board, selectedId);
  return [
    showing('score', 'Show the score and the markers', hasMission),
    showing('tally', 'Add secondary points', hasMission && mine.length > 0),
    showing('stratagems', 'Use a stratagem', hasMission && mayRule),
    showing('standing', 'Change standing answers', hasMission && mayRule),
    showing('wounds', 'Referee: set wounds or return a model', mayRule),
    showing('mortal-wounds', 'Referee: deal mortal wounds', mayRule && unit?.models.length !== 0),
    showing('surge', 'Referee: make a surge move', hasMission && mayRule && unit?.models.length !== 0),
    showing('points', 'Referee: set command points', hasMission && mayRule),
    ...(mayRule && unit?.models.length ? unitRulings(board, unit) : []),
    ...(hasMission && mayRule ? mine : []).flatMap((side) => [
      {
        id: `gain-point-${side}`,
        name: `Gain an extra CP for ${SIDE_NAMES[side]}`,
        run: () => send({ type: 'gain-point', side }),
      },
      { id: `concede-${side}`, name: `Concede for ${SIDE_NAMES[side]}`, run: () => send({ type: 'concede', side }) },
    ]),
  ];
}
