import { runFiles } from '../bench/harness';

void runFiles(import.meta.glob('./*.soak.ts'), process.argv.slice(2)).then((status) => (process.exitCode = status));
