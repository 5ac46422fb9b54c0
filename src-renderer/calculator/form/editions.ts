import { EDITIONS } from '#shared/tabletop/editions/index';
import { EDITION_IDS, type AttackRules, type EditionId } from '#shared/tabletop/rules/edition';
import { editForm, useCalculator } from './store';

export type EditionChoice = EditionId | 'both';

export function chooseEdition(choice: EditionChoice): void {
  editForm((form) => {
    form.compares = choice === 'both';
    if (choice !== 'both') form.edition = choice;
  });
}

/** Whether an edition on show has this rule, so that its field is worth the room. */
export function useRule(has: (rules: AttackRules) => boolean): boolean {
  return useCalculator(({ form }) =>
    (form.compares ? EDITION_IDS : [form.edition]).some((id) => has(EDITIONS[id].attack)),
  );
}
