import type { Edition, EditionId } from '../rules/edition';
import { eleventhEdition } from './eleventh';
import { tenthEdition } from './tenth';

export const EDITIONS: Record<EditionId, Edition> = { '10th': tenthEdition, '11th': eleventhEdition };
