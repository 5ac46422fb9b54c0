import { create } from 'zustand';
import { clamp, times } from '#shared/lists';
import type { LabChoices, LabGame, LabPlan } from '#shared/tabletop/opponent/lab';
import { createCrew } from '../app/crew';
import { BEST_LEVEL } from '../play/computer/levels';
import type { Share } from './matchup.worker';

/** Each holds a whole game in memory. */
const MOST_WORKERS = 6;

export interface MatchupForm extends Pick<LabChoices, 'mission' | 'edition' | 'level' | 'seed'> {
  /** Null until the player picks: then those of a quick game. */
  armies: Pick<LabChoices, 'rosterIds' | 'tableId'> | null;
  games: string;
}

/** Kept outside the screen, so that a run goes on, and its results stay, while the player edits or plays. */
export const useMatchupForm = create<MatchupForm>(() => ({
  armies: null,
  mission: 'take-and-hold',
  edition: '10th',
  level: BEST_LEVEL,
  games: '40',
  seed: '1',
}));

export const useMatchup = create<{ plan: LabPlan | null; games: LabGame[]; isRunning: boolean }>(() => ({
  plan: null,
  games: [],
  isRunning: false,
}));

const crew = createCrew<Share, LabGame>(
  () => new Worker(new URL('./matchup.worker.ts', import.meta.url), { type: 'module' }),
  () => useMatchup.setState({ isRunning: false }),
);

export const stopMatchup = crew.stop;

/** One core is left to the page. */
export function runMatchup(plan: LabPlan): void {
  const stride = clamp((navigator.hardwareConcurrency || 2) - 1, 1, Math.min(MOST_WORKERS, plan.games));
  crew.start(
    times(stride, (first) => ({ plan, first, stride })),
    (game) => {
      const games = [...useMatchup.getState().games, game];
      useMatchup.setState({ games });
      if (games.length === plan.games) crew.stop();
    },
  );
  useMatchup.setState({ plan, games: [], isRunning: true });
}
