import { FastForward, Pause, Play, StepForward, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Game } from '#shared/tabletop/phases/game';
import type { Side } from '#shared/tabletop/phases/pieces';
import { useActions, type Action } from '../../app/actions';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Choice';
import { send } from '../table-game';
import { PromptLine } from '../turn/PromptLine';
import { goOn, SPEEDS, useComputerUi, useIsRewound } from './computer-ui';

function controlsOf(game: Game, isHeld: boolean): (Action & { icon: LucideIcon })[] {
  const skipName = game.computers.includes(null) ? 'Skip to my next decision' : 'Skip to the end of the turn';
  return [
    {
      id: 'pause',
      name: isHeld ? 'Resume' : 'Pause',
      icon: isHeld ? Play : Pause,
      keys: ['k'],
      once: true,
      run: () => (isHeld ? goOn({ isPaused: false }) : useComputerUi.setState({ isPaused: true, isSkipping: false })),
    },
    {
      id: 'step',
      name: 'Step: let it do one thing',
      icon: StepForward,
      keys: ['l'],
      run: () => goOn({ isPaused: true, isStepping: true, isSkipping: false }),
    },
    { id: 'skip', name: skipName, icon: FastForward, keys: ['Shift+l'], run: () => goOn({ isSkipping: true }) },
  ];
}

/** Stands in the prompt's place while the game waits for the computer. */
export function ComputerPrompt({ game, side, detail }: { game: Game; side: Side; detail: ReactNode }): ReactElement {
  const { shown, speed, isPaused, isSkipping } = useComputerUi();
  const isHeld = useIsRewound() || (isPaused && !isSkipping);
  const controls = controlsOf(game, isHeld);
  useActions(controls);
  const isCurrent = shown?.side === side && (shown.board.game === game || shown.after === game);
  const words = isCurrent ? shown.reason : isHeld ? 'The computer waits' : 'The computer is thinking…';
  const takeOver: Action = {
    id: 'take-over',
    name: 'Take over',
    run: () => send({ type: 'hand-over', side, level: null }),
  };
  return (
    <PromptLine side={side} text={isHeld ? `Paused. ${words}` : words} detail={detail} others={[takeOver]}>
      <span className="row tight computer-controls">
        {controls.map(({ id, icon, name, keys, run }) => (
          <IconButton key={id} icon={icon} label={name} keys={keys?.[0]} side="top" onClick={() => run()} />
        ))}
        <Select label="Speed" value={speed} options={SPEEDS} onChange={(id) => useComputerUi.setState({ speed: id })} />
      </span>
    </PromptLine>
  );
}
