import type { Situation } from '#shared/tabletop/attack/situation';
import type { EditionId } from '#shared/tabletop/rules/edition';
import { goTo } from '../app/navigation';
import { situationForm } from './form/fill-form';
import { editForm, loadForm } from './form/store';

export const CALCULATOR_SCREEN = 'odds';

/** Shows an attack in the calculator. Undo there brings back what it replaced. */
export function openInCalculator(situation: Situation, edition?: EditionId): void {
  void loadForm().then(() => {
    editForm((form) => Object.assign(form, situationForm(situation, edition), { view: 'matchup' }));
    goTo(CALCULATOR_SCREEN);
  });
}
