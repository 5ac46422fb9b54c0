import type { Catalogue, Game } from '#shared/tabletop/phases/game';
import type { Enquiry } from '#shared/tabletop/tactics/overlays/overlays';
import type { Picture, Probe, Reading } from '#shared/tabletop/tactics/overlays/survey';

/** A `survey` ends the one before it. It brings only what has changed since that one, and with no enquiry it rehearses. */
export type Order =
  | { type: 'survey'; id: number; game: Partial<Game>; catalogue: Catalogue | null; enquiry: Enquiry | null }
  | { type: 'probe'; id: number; probe: Probe }
  | { type: 'rest' };

export type Report = { id: number } & (
  | { type: 'picture'; picture: Picture }
  | { type: 'done' }
  | { type: 'reading'; probe: Probe; reading: Reading | null }
  | { type: 'failed'; message: string }
);
