import type { Situation } from '#shared/tabletop/attack/situation';
import type { Board, BoardUnit } from '#shared/tabletop/phases/board';
import type { EditionId } from '#shared/tabletop/rules/edition';
import { goTo } from '../app/navigation';

export const CALCULATOR_SCREEN = 'odds';

/** Shows an attack in the calculator. Undo there brings back what it replaced. */
export async function openInCalculator(situation: Situation, edition?: EditionId): Promise<void> {
  const [{ situationForm }, { editForm, loadForm }] = await Promise.all([
    import('./form/fill-form'),
    import('./form/store'),
  ]);
  await loadForm();
  editForm((form) => Object.assign(form, situationForm(situation, edition), { view: 'matchup' }));
  goTo(CALCULATOR_SCREEN);
}

/** For a shot that nothing reaches, and so has no weapons to carry over: the two units, from where they stand. */
export async function openUnitsInCalculator(board: Board, unit: BoardUnit, target: BoardUnit): Promise<void> {
  const [{ openUnits }, { loadForm }] = await Promise.all([import('./form/from-library'), import('./form/store')]);
  await loadForm();
  openUnits(board, unit, target);
  goTo(CALCULATOR_SCREEN);
}
