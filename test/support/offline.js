// Loaded into each backend that a browser test starts.
import { writeSync } from 'node:fs';
import { isNearby, watchNetwork } from './network-watch.js';

// Written at once, since the test ends the backend with SIGKILL.
watchNetwork(isNearby, (line) => writeSync(2, `${line}\n`));
