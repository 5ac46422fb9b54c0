import { runFiles } from './harness';

void runFiles(import.meta.glob('./*.bench.ts'), process.argv.slice(2)).then((status) => (process.exitCode = status));
