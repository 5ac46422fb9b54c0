import './guide.css';
import { GraduationCap, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Fallback } from '../app/Fallback';
import { onDemand } from '../app/on-demand';
import type { Scene } from '../play/scene';
import { tableGames } from '../play/table-game';
import { IconButton } from '../ui/Button';
import { START_GUIDE, useGuide } from './guide-state';

const GuideCard = onDemand(() => import('./GuideCard'), 'GuideCard');

export function GuideOffer(): ReactElement | null {
  if (!useGuide(({ isOffered }) => isOffered)) return null;
  return (
    <span className="row tight guide-offer">
      <button className="button quiet" onClick={() => START_GUIDE.run()}>
        <GraduationCap size={16} />
        First time? Learn in two minutes
      </button>
      <IconButton icon={X} label="No thanks" onClick={() => useGuide.setState({ isOffered: false })} />
    </span>
  );
}

/** Lies over the top of the board that follows it, while the guided game is the open one. */
export function Guide({ scene }: { scene: Scene }): ReactElement | null {
  const progress = useGuide((guide) => guide.progress);
  const openId = tableGames.useGames(({ open }) => open?.id);
  if (!progress || progress.gameId !== openId) return null;
  return (
    <div className="guide">
      <Fallback part="bar">
        <GuideCard scene={scene} progress={progress} />
      </Fallback>
    </div>
  );
}
