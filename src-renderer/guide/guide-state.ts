import { z } from 'zod';
import { create } from 'zustand';
import { readJson } from '#shared/fields';
import type { Action } from '../app/actions';
import { request } from '../app/client';
import { reported } from '../app/notices';

const progressSchema = z.object({ gameId: z.string(), step: z.number().int().min(0) });
export type Progress = z.infer<typeof progressSchema>;

export const useGuide = create<{ isOffered: boolean; progress: Progress | null }>(() => ({
  isOffered: false,
  progress: null,
}));

function store(progress: Progress | null): void {
  void request('draft.save', { screen: 'guide', text: JSON.stringify(progress) });
}

/** Null ends the guide, and leaves its game as it stands. */
export function setProgress(progress: Progress | null): void {
  useGuide.setState({ progress, isOffered: false });
  store(progress);
}

/** Takes up a guide that was left half way. With nothing stored this is the first run, the only one with an offer. */
export async function loadGuide(): Promise<void> {
  const stored = await request('draft.load', { screen: 'guide' });
  if (!stored.ok) return;
  if (stored.value !== null) return useGuide.setState({ progress: readJson(progressSchema, stored.value) ?? null });
  useGuide.setState({ isOffered: true });
  store(null);
}

export const START_GUIDE: Action = {
  id: 'guide',
  name: 'Guided game: learn the table in two minutes',
  everywhere: true,
  run: async () => reported(await (await import('./start-guide')).startGuide()),
};
