/** Alphabetical, with numbers by their value, so that "Squad 2" comes before "Squad 10". */
export const nameOrder = new Intl.Collator('en', { numeric: true }).compare;
