import { create } from 'zustand';
import { undeclaredSides } from '#shared/tabletop/phases/authority';
import type { Game } from '#shared/tabletop/phases/game';
import type { Side } from '#shared/tabletop/phases/pieces';
import { tableGames } from '../table-game';
import { useTableUi } from '../table-ui';

export type BattleControl =
  'score' | 'tally' | 'stratagems' | 'standing' | 'wounds' | 'mortal-wounds' | 'surge' | 'points';

interface BattleUi {
  /** The control that the Battle page is to unfold and focus. */
  wanted: BattleControl | null;
  isResultAside: boolean;
}

export const useBattleUi = create<BattleUi>(() => ({ wanted: null, isResultAside: false }));

tableGames.useGames.subscribe(({ open }, { open: before }) => {
  if (open?.id !== before?.id || open?.state.phase !== before?.state.phase)
    useBattleUi.setState({ isResultAside: false });
});

export function showControl(wanted: BattleControl): void {
  useTableUi.setState({ page: 'battle' });
  useBattleUi.setState({ wanted });
}

export const putResultAside = (isResultAside: boolean): void => useBattleUi.setState({ isResultAside });

export function sideToDeclare(game: Game, mine: readonly Side[]): Side | undefined {
  return undeclaredSides(game).find((side) => mine.includes(side));
}
