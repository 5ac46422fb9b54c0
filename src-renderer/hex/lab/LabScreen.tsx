import './lab.css';
import { useMemo, type ReactElement } from 'react';
import { PLAYER_NAMES } from '#shared/hex/opponent/players';
import { sum } from '#shared/lists';
import type { Refusal } from '#shared/result';
import { byName } from '../../app/library';
import { Labelled, Select } from '../../ui/Choice';
import { LabRun } from '../../ui/Lab';
import { availableSetup, useHexLibrary } from '../hex-library';
import { HexNav } from '../HexNav';
import { SetupFields } from '../SetupFields';
import { choicesOf } from '../words';
import { chosenWeapons, plansOf, runLab, stopLab, useLabForm, useLabRuns } from './lab-runs';
import { LabResults } from './LabResults';

function LabChoices({ refusal }: { refusal: Refusal | null }): ReactElement {
  const library = useHexLibrary();
  const form = useLabForm();
  const set = useLabForm.setState;
  const weaponIds = chosenWeapons(form, library).map(({ id }) => id);
  const rivals = [{ id: '', name: 'Nothing' }, ...byName(library.settings)];
  const problemAt = (field: string): ReactElement | false =>
    refusal?.field === field && (
      <span className="field-problem" role="alert">
        {refusal.message}
      </span>
    );
  const typed = (field: 'games' | 'duelsPerPair' | 'duelArmor' | 'seed', label: string): ReactElement => (
    <Labelled caption={label}>
      <input
        aria-label={label}
        aria-invalid={refusal?.field === field}
        value={form[field]}
        onChange={(event) => set({ [field]: event.target.value })}
      />
      {problemAt(field)}
    </Labelled>
  );
  return (
    <div className="lab-form form-grid">
      <SetupFields
        library={library}
        setup={availableSetup(library, form.setup)}
        refusal={refusal}
        onChange={(setup) => set({ setup })}
      />
      <Labelled caption="Played by">
        <Select
          label="Played by"
          value={form.player}
          options={choicesOf(PLAYER_NAMES)}
          onChange={(player) => set({ player })}
        />
      </Labelled>
      <Labelled caption="Compare with">
        <Select
          label="Compare with"
          value={rivals.some(({ id }) => id === form.rivalSettingsId) ? form.rivalSettingsId : ''}
          options={rivals}
          onChange={(rivalSettingsId) => set({ rivalSettingsId })}
        />
      </Labelled>
      {library.settings.length === 1 && (
        <small className="muted wide">
          To compare two sets, make another under <a href="#hex/settings">Settings</a>.
        </small>
      )}
      {typed('games', 'Games')}
      {typed('seed', 'Dice seed')}
      <div className="wide">
        <h2>Weapon against weapon</h2>
        <small className="muted">Three actors a side on the same map, alike but for the weapon.</small>
      </div>
      {typed('duelsPerPair', 'Duels for each pair')}
      {typed('duelArmor', 'Armor in duels')}
      <div className="wide row wrap" role="group" aria-label="Weapons in the table">
        {library.weapons.map(({ id, name }) => (
          <button
            key={id}
            className="chip clip"
            aria-pressed={weaponIds.includes(id)}
            onClick={() =>
              set({
                weaponIds: weaponIds.includes(id) ? weaponIds.filter((other) => other !== id) : [...weaponIds, id],
              })
            }
          >
            {name}
          </button>
        ))}
        {problemAt('weapons')}
      </div>
    </div>
  );
}

export function LabScreen(): ReactElement {
  const library = useHexLibrary();
  const form = useLabForm();
  const { trials, isRunning } = useLabRuns();
  const plans = useMemo(() => plansOf(form, library), [form, library]);
  const played = sum(trials, ({ report }) => report.played);
  const total = sum(trials, ({ report }) => report.total);
  const isStale = useMemo(
    () =>
      trials.length > 0 && JSON.stringify(plans.ok && plans.value) !== JSON.stringify(trials.map(({ plan }) => plan)),
    [plans, trials],
  );
  return (
    <>
      <header className="bar">
        <HexNav />
        <h1>Balance lab</h1>
        <span className="spacer" />
        <LabRun
          progress={trials.length > 0 ? { played, total } : null}
          {...{ isRunning, isStale }}
          onRun={plans.ok ? () => runLab(plans.value) : null}
          onCancel={stopLab}
        />
      </header>
      <div className="lab">
        <LabChoices refusal={plans.ok ? null : plans.refusal} />
        <LabResults trials={trials} />
      </div>
    </>
  );
}
