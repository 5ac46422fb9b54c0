import './matchup.css';
import { useMemo, type ReactElement } from 'react';
import type { Refusal } from '#shared/result';
import { MAX_LAB_GAMES, planLab, type LabChoices } from '#shared/tabletop/opponent/lab';
import { reportOf } from '#shared/tabletop/opponent/lab-report';
import { MISSIONS, missionsFor } from '#shared/tabletop/phases/missions';
import { forSide, SIDES } from '#shared/tabletop/phases/pieces';
import { EDITION_IDS } from '#shared/tabletop/rules/edition';
import { byName, useLibrary } from '../app/library';
import { figureOf } from '../hex/words';
import { LEVELS } from '../play/computer/levels';
import { ArmyField } from '../play/setup/ArmyField';
import { armiesFrom, quickArmies } from '../play/setup/start-table';
import { tableGames } from '../play/table-game';
import { Labelled, Select } from '../ui/Choice';
import { LabRun } from '../ui/Lab';
import { runMatchup, stopMatchup, useMatchup, useMatchupForm } from './matchup-runs';
import { MatchupResults } from './MatchupResults';

const EDITION_CHOICES = EDITION_IDS.map((id) => ({ id, name: id }));

type Armies = Pick<LabChoices, 'rosterIds' | 'tableId'>;

function MatchupChoices({ armies, refusal }: { armies: Armies; refusal: Refusal | null }): ReactElement {
  const tables = useLibrary(({ library }) => library.tables);
  const form = useMatchupForm();
  const set = useMatchupForm.setState;
  const typed = (field: 'games' | 'seed', label: string, caption: string = label): ReactElement => (
    <Labelled caption={caption}>
      <input
        aria-label={label}
        aria-invalid={refusal?.field === field}
        value={form[field]}
        onChange={(event) => set({ [field]: event.target.value })}
      />
    </Labelled>
  );
  return (
    <div className="lab-form form-grid">
      {SIDES.map((side) => (
        <div key={side} className="wide">
          <ArmyField
            side={side}
            rosterId={armies.rosterIds[side]}
            edition={form.edition}
            onChange={(id) => set({ armies: { ...armies, rosterIds: forSide(armies.rosterIds, side, id) } })}
          />
        </div>
      ))}
      <Labelled caption="Table" wide>
        <Select
          label="Table"
          value={armies.tableId}
          options={byName(tables)}
          onChange={(tableId) => set({ armies: { ...armies, tableId } })}
        />
      </Labelled>
      <Labelled caption="Mission" wide>
        <Select
          label="Mission"
          value={form.mission}
          options={missionsFor(form.edition).map((id) => ({ id, name: MISSIONS[id].name }))}
          onChange={(mission) => set({ mission })}
        />
      </Labelled>
      <Labelled caption="Played by">
        <Select label="Played by" value={form.level} options={LEVELS} onChange={(level) => set({ level })} />
      </Labelled>
      <Labelled caption="Edition">
        <Select
          label="Edition"
          value={form.edition}
          options={EDITION_CHOICES}
          onChange={(edition) => set({ edition, mission: missionsFor(edition)[0] ?? form.mission })}
        />
      </Labelled>
      {typed('games', 'Games', `Games, up to ${MAX_LAB_GAMES.toLocaleString('en')}`)}
      {typed('seed', 'Dice seed')}
      {refusal && (
        <p className="field-problem wide" role="alert">
          {armies.rosterIds[0] && armies.tableId ? refusal.message : 'The library needs a roster and a table'}
        </p>
      )}
    </div>
  );
}

export function LabScreen(): ReactElement {
  const library = useLibrary((state) => state.library);
  const form = useMatchupForm();
  const { plan, games, isRunning } = useMatchup();
  const { armies, next } = useMemo(() => {
    const { armies: picked, games: count, ...rest } = form;
    const from = tableGames.useGames.getState().open?.state;
    const available = picked ? armiesFrom(library, picked) : quickArmies(library, from);
    return { armies: available, next: planLab({ ...rest, ...available, games: figureOf(count) }, library) };
  }, [form, library]);
  const report = useMemo(() => reportOf(games), [games]);
  const isStale = useMemo(
    () => plan !== null && JSON.stringify(next.ok && next.value) !== JSON.stringify(plan),
    [next, plan],
  );
  return (
    <>
      <header className="bar">
        <h1>Matchup lab</h1>
        <span className="spacer" />
        <LabRun
          progress={plan && { played: report.played, total: plan.games }}
          {...{ isRunning, isStale }}
          onRun={next.ok ? () => runMatchup(next.value) : null}
          onCancel={stopMatchup}
        />
      </header>
      <div className="lab matchup">
        <MatchupChoices armies={armies} refusal={next.ok ? null : next.refusal} />
        <MatchupResults {...{ plan, report, isRunning }} />
      </div>
    </>
  );
}
