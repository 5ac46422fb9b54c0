import { memo, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import { sideToAct } from '#shared/tabletop/phases/authority';
import type { Board } from '#shared/tabletop/phases/board';
import { missionOf } from '#shared/tabletop/phases/missions';
import { sideOf, SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { Segmented } from '../../ui/Choice';
import { useOurSides } from '../seating';
import { send } from '../table-game';
import { useBattleUi, type BattleControl } from './battle-ui';
import { Markers } from './Markers';
import { Referee } from './Referee';
import { ScoreTable, Tally } from './Score';
import { StandingAnswers } from './StandingAnswers';
import { Stratagems } from './Stratagems';

interface FoldProps {
  name: string;
  control?: BattleControl;
  isOpen?: boolean;
  children: ReactNode;
}

/** The page is built afresh each time that its tab is shown, so what the player folded is kept here. */
const unfolded = new Map<string, boolean>();

function Fold({ name, control, isOpen = false, children }: FoldProps): ReactElement {
  return (
    <details
      className="section battle-fold"
      open={unfolded.get(name) ?? isOpen}
      onToggle={({ currentTarget }) => unfolded.set(name, currentTarget.open)}
    >
      <summary data-control={control}>{name}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

/** One side's stratagems and answers: those of the side that must act, until the player picks the other. */
function Commander({ board }: { board: Board }): ReactElement {
  const { game } = board;
  const mine = useOurSides();
  const usual = mine.find((each) => each === sideToAct(game)) ?? mine[0] ?? 0;
  const [picked, setPicked] = useState<{ side: Side; turn: number } | null>(null);
  const side = picked?.turn === game.turn ? picked.side : usual;
  const isMine = mine.includes(side);
  return (
    <>
      <div className="section row commander">
        <Segmented
          label="Whose stratagems and answers"
          value={`${side}`}
          options={SIDES.map((each) => ({
            id: `${each}`,
            name: `${SIDE_NAMES[each]} · ${game.commandPoints[each]} CP`,
          }))}
          onChange={(id) => setPicked({ side: sideOf(id), turn: game.turn })}
        />
        {isMine && (
          <button
            className="button"
            title="Gain an extra command point: at most one a round"
            onClick={() => send({ type: 'gain-point', side })}
          >
            +1 CP
          </button>
        )}
      </div>
      <Fold name="Stratagems" control="stratagems" isOpen>
        <Stratagems key={side} board={board} side={side} isMine={isMine} />
      </Fold>
      {isMine && (
        <Fold name="Standing answers" control="standing">
          <StandingAnswers game={game} side={side} />
        </Fold>
      )}
    </>
  );
}

/** The score, markers, stratagems and standing answers. Without a mission there is only the referee. */
export const BattlePage = memo(function BattlePage({ board }: { board: Board }): ReactElement {
  const { game } = board;
  const mission = missionOf(game);
  const mine = useOurSides();
  const mayRule = mine.length > 0 && game.phase !== 'over';
  const page = useRef<HTMLDivElement>(null);
  const wanted = useBattleUi((ui) => ui.wanted);
  useEffect(() => {
    if (!wanted) return undefined;
    // Later than the palette, which hands the focus back as it closes.
    const frame = requestAnimationFrame(() => {
      const control = page.current?.querySelector<HTMLElement>(`[data-control="${wanted}"]`);
      control?.closest('details')?.setAttribute('open', '');
      control?.closest('details')?.scrollIntoView();
      control?.focus();
      useBattleUi.setState({ wanted: null });
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted]);
  return (
    <div ref={page}>
      {mission && (
        <>
          <Fold name={mission.name} control="score" isOpen>
            <small className="muted">{mission.text}</small>
            <ScoreTable board={board} />
            {mine.map((side) => (
              <Tally key={side} side={side} turn={board.game.turn} />
            ))}
          </Fold>
          <Fold name="Markers" isOpen>
            <Markers board={board} />
          </Fold>
          {!game.verdict && <Commander board={board} />}
        </>
      )}
      {mayRule && (
        <Fold name={mission ? 'Referee' : 'Change by hand'} isOpen={!mission}>
          <Referee board={board} />
        </Fold>
      )}
      {!mission && !mayRule && <p className="empty">Only a player can change a game, and only while it lasts.</p>}
      {mission && mayRule && (
        <div className="section row">
          {mine.map((side) => (
            <button key={side} className="button quiet" onClick={() => send({ type: 'concede', side })}>
              Concede for {SIDE_NAMES[side]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
});
