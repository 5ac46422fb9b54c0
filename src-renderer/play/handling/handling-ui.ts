import { create } from 'zustand';
import type { Ruler } from '#shared/tabletop/tactics/rulers';
import { notify } from '../../app/notices';
import { tableGames } from '../table-game';

const MOST_MEASURES = 24;
export const LARGEST_RING = 120;

export interface PinnedRing {
  modelIds: readonly string[];
  radius: number;
}

export type Measure = Ruler | PinnedRing;

interface HandlingUi {
  snaps: boolean;
  /** While the key that turns snapping off is down. */
  isLoose: boolean;
  measures: readonly Measure[];
}

export const useHandling = create<HandlingUi>(() => ({ snaps: true, isLoose: false, measures: [] }));

tableGames.useGames.subscribe(({ open }, { open: before }) => {
  if (open?.id !== before?.id) useHandling.setState({ measures: [] });
});

export function pin(measure: Measure): void {
  const { measures } = useHandling.getState();
  if (measures.some((each) => JSON.stringify(each) === JSON.stringify(measure))) return;
  if (measures.length < MOST_MEASURES) useHandling.setState({ measures: [...measures, measure] });
  else notify({ tone: 'info', text: `A table holds ${MOST_MEASURES} rulers and rings: unpin one first` });
}

export function unpin(measure: Measure): void {
  useHandling.setState(({ measures }) => ({ measures: measures.filter((each) => each !== measure) }));
}
