import type { Action } from '../app/actions';
import { goTo } from '../app/navigation';

/** The review is a page of the Play screen, so Back returns to the table. */
export const REVIEW_PAGE = 'review';

export function openReview(): void {
  goTo(`play/${REVIEW_PAGE}`);
}

export const REVIEW_ACTION: Action = { id: 'review', name: 'Review this game', run: openReview };
