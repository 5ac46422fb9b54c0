import { create } from 'zustand';
import { WAITING } from '#shared/api/lan';
import type { Result } from '#shared/result';

export interface Notice {
  tone: 'info' | 'problem';
  text: string;
  details?: string[];
  actions?: { name: string; run: () => void }[];
}

const MOST_SHOWN = 3;
const SHOWN_MS = 6000;

export const useNotices = create<{ notices: (Notice & { id: number })[] }>(() => ({ notices: [] }));

let lastId = 0;

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

export function dismissAllButProblems(): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter(({ tone }) => tone === 'problem') }));
}

/** Problems stay until they are dismissed or pushed out, and so does anything with more to read or do. */
export function notify(notice: Notice): void {
  const id = ++lastId;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), { ...notice, id }].slice(-MOST_SHOWN),
  }));
  const choices = notice.actions?.length ?? 0;
  const lingers = notice.tone === 'problem' || (notice.details?.length ?? 0) > 0 || choices > 1;
  if (!lingers) setTimeout(() => dismiss(id), SHOWN_MS * (1 + choices));
}

/** Tells the player about a refusal that has no field or pointer to stand beside. */
export function reported<T>(result: Result<T>): Result<T> {
  // What the player abandoned is no news to them.
  if (!result.ok && result.refusal.code !== 'abandoned')
    notify({ tone: result.refusal.code === WAITING ? 'info' : 'problem', text: result.refusal.message });
  return result;
}
