export const MAX_ARMY_FILE_MEGABYTES = 20;
/** For a file as it is given, and for what a zip unpacks to. */
export const MAX_ARMY_FILE_BYTES = MAX_ARMY_FILE_MEGABYTES * 1024 * 1024;
export const MAX_ZIP_ENTRIES = 50;
export const MAX_DEPTH = 200;
/** JSON objects and arrays, or XML tags, in one file. */
export const MAX_NODES = 400_000;
/** Selections, profiles and rules in one unit. */
export const MAX_UNIT_ENTRIES = 1000;
/** The same in a whole roster. The largest real one has about 2,000. */
export const MAX_ROSTER_ENTRIES = 30_000;
export const MAX_KEYWORDS = 100;
export const MAX_WARNINGS = 200;
