import { create } from 'zustand';
import { validate } from '#shared/fields';
import {
  labPlanSchema,
  MAX_LAB_WEAPONS,
  reportLab,
  startLab,
  type LabPlan,
  type LabReport,
} from '#shared/hex/balance/lab';
import type { HexLibrary } from '#shared/hex/library/library';
import type { PlayerName } from '#shared/hex/opponent/players';
import { assembleGame, type HexSetup } from '#shared/hex/rules/assemble';
import { ok, refuse, type Result } from '#shared/result';
import { createCrew } from '../../app/crew';
import { availableSetup } from '../hex-library';
import { figureOf } from '../words';

export interface LabForm {
  setup: HexSetup | null;
  /** A second set of settings to play the same games with, or blank. */
  rivalSettingsId: string;
  player: PlayerName;
  games: string;
  duelsPerPair: string;
  duelArmor: string;
  seed: string;
  /** Null for as many as the table holds. */
  weaponIds: string[] | null;
}

export interface Trial {
  plan: LabPlan;
  report: LabReport;
}

/** Kept outside the screen, so that a run goes on, and its results stay, while the player edits or plays. */
export const useLabForm = create<LabForm>(() => ({
  setup: null,
  rivalSettingsId: '',
  player: 'tactical',
  games: '200',
  duelsPerPair: '20',
  duelArmor: '0',
  seed: '1',
  weaponIds: null,
}));
export const useLabRuns = create<{ trials: Trial[]; isRunning: boolean }>(() => ({ trials: [], isRunning: false }));

export function chosenWeapons({ weaponIds }: LabForm, { weapons }: HexLibrary): HexLibrary['weapons'] {
  return weaponIds ? weapons.filter(({ id }) => weaponIds.includes(id)) : weapons.slice(0, MAX_LAB_WEAPONS);
}

/** One plan for each set of settings. A refusal's field is one of the form's or of its setup's. */
export function plansOf(form: LabForm, library: HexLibrary): Result<LabPlan[]> {
  const content = assembleGame(library, availableSetup(library, form.setup));
  if (!content.ok) return content;
  const plan = validate(labPlanSchema, {
    content: content.value,
    player: form.player,
    seed: form.seed,
    games: figureOf(form.games),
    weapons: chosenWeapons(form, library),
    duelsPerPair: figureOf(form.duelsPerPair),
    duelArmor: figureOf(form.duelArmor),
  });
  if (!plan.ok) return plan;
  if (startLab(plan.value).total === 0) return refuse('invalid', 'Ask for at least one game or duel', 'games');
  const settings = library.settings.find(({ id }) => id === form.rivalSettingsId);
  return ok(settings ? [plan.value, { ...plan.value, content: { ...content.value, settings } }] : [plan.value]);
}

const crew = createCrew<LabPlan, LabReport>(
  () => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }),
  () => useLabRuns.setState({ isRunning: false }),
);

/** The figures so far stay on show. */
export const stopLab = crew.stop;

export function runLab(plans: readonly LabPlan[]): void {
  crew.start(plans, (report, plan, place) => {
    const trials = useLabRuns.getState().trials.with(place, { plan, report });
    useLabRuns.setState({ trials });
    if (trials.every((trial) => trial.report.played === trial.report.total)) stopLab();
  });
  useLabRuns.setState({ trials: plans.map((plan) => ({ plan, report: reportLab(startLab(plan)) })), isRunning: true });
}
