import { refuse } from '../result';

const MAX_IMPORT_MEGABYTES = 500;
/** For all the files that are given at once. */
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1024 * 1024;
export const MAX_IMPORT_FILES = 5000;

export const TOO_MANY_FILES = refuse('too-large', `At most ${MAX_IMPORT_FILES} files can be imported at once.`);
export const TOO_MANY_BYTES = refuse('too-large', `At most ${MAX_IMPORT_MEGABYTES} MB can be imported at once.`);
