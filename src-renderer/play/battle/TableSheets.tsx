import './battle.css';
import { memo, type ReactElement } from 'react';
import type { Board } from '#shared/tabletop/phases/board';
import { useActions } from '../../app/actions';
import { useIsLinked, useLanWait } from '../../lan/lan-state';
import { useOurSides } from '../seating';
import { FormationsForm } from '../setup/FormationsForm';
import { playAgain } from '../setup/start-table';
import { tableGames } from '../table-game';
import { useTableUi } from '../table-ui';
import { battleActions } from './battle-actions';
import { putResultAside, sideToDeclare, useBattleUi } from './battle-ui';
import { EndScreen } from './EndScreen';

const { useGames } = tableGames;

/** What lies over the table before and after a battle: the formations, and the result. It brings the battle's actions. */
export const TableSheets = memo(function TableSheets({
  board,
  onNew,
}: {
  board: Board;
  onNew: () => void;
}): ReactElement | null {
  const { game } = board;
  const mine = useOurSides();
  const selectedId = useTableUi(({ unitId }) => unitId);
  const isAside = useBattleUi(({ isResultAside }) => isResultAside);
  const id = useGames(({ open }) => open?.id);
  const mayDeclare = useLanWait(id) === null;
  // Another game would be at this screen alone, with the other player left behind.
  const isLinked = useIsLinked(id);
  const verdict = game.mission && game.verdict;
  useActions([
    ...battleActions(board, selectedId, mine),
    {
      id: 'result',
      name: isAside ? 'Show the result' : 'Put the result aside',
      disabled: !verdict,
      run: () => putResultAside(!isAside),
    },
    { id: 'play-again', name: 'Play again with the same set-up', disabled: !game.mission || isLinked, run: playAgain },
  ]);
  if (verdict) return isAside ? null : <EndScreen board={board} verdict={verdict} onNew={isLinked ? null : onNew} />;
  const side = sideToDeclare(game, mine);
  return side === undefined ? null : <FormationsForm key={side} board={board} side={side} isHidden={!mayDeclare} />;
});
