import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
} from 'lucide-react';
import type { Frame } from '#shared/tabletop/review/timeline';

export interface Step {
  name: string;
  keys: [string, ...string[]];
  icon: LucideIcon;
  /** The place of the frame that it leads to. */
  to: number;
}

export function stepsFrom(frames: readonly Frame[], place: number): Step[] {
  const last = frames.length - 1;
  const [back, on] = [Math.max(0, place - 1), Math.min(last, place + 1)];
  const turnStart = frames.findIndex(({ turn }) => turn === frames[back]?.turn);
  const nextTurn = frames.findIndex(({ turn }) => turn > (frames[place]?.turn ?? 0));
  return [
    { name: 'To the start', keys: ['Home'], icon: ChevronFirst, to: 0 },
    { name: 'Back a turn', keys: ['Shift+ArrowLeft', 'PageUp'], icon: ChevronsLeft, to: turnStart },
    { name: 'Back a step', keys: ['ArrowLeft'], icon: ChevronLeft, to: back },
    { name: 'On a step', keys: ['ArrowRight'], icon: ChevronRight, to: on },
    {
      name: 'On a turn',
      keys: ['Shift+ArrowRight', 'PageDown'],
      icon: ChevronsRight,
      to: nextTurn < 0 ? last : nextTurn,
    },
    { name: 'To the end', keys: ['End'], icon: ChevronLast, to: last },
  ];
}
