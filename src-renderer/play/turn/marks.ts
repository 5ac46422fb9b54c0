import { Flag, Swords, Trees, Zap } from 'lucide-react';
import { hasCharged, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Game } from '#shared/tabletop/phases/game';
import type { Label } from '../../board/Labels';

/** Whether a unit has done what this phase is for. */
export function hasActed({ phase, mission, moving, question }: Game, { id, status }: BoardUnit): boolean {
  const about = question?.kind === 'reaction' ? question.trigger : question;
  if (!mission || (about && 'unitId' in about && about.unitId === id)) return false;
  if (phase === 'movement') return status.movement !== 'undecided' && moving?.unitId !== id;
  if (phase === 'shooting') return status.hasShot;
  return phase === 'charge'
    ? status.charge === 'declared' || status.charge === 'made'
    : phase === 'fight' && status.hasFought;
}

export function markOf(unit: BoardUnit): Label['icon'] {
  if (unit.status.isShocked) return SHOCKED;
  if (unit.status.action === 'started') return ACTING;
  if (unit.models.length > 0 && unit.models.every(({ view }) => view.isHidden) && !hasCharged(unit)) return HIDDEN;
  return hasCharged(unit) ? CHARGED : undefined;
}

const SHOCKED = { View: Zap, name: 'Battle-shocked' };
const ACTING = { View: Flag, name: 'Performing an action' };
const HIDDEN = { View: Trees, name: 'Hidden' };
const CHARGED = { View: Swords, name: 'Charged' };
