import { watch } from 'node:fs';

// Loaded into a backend. It prints the milliseconds of processor time used so far whenever the watched file changes.
watch(new URL(import.meta.url).searchParams.get('watch'), () => {
  const { user, system } = process.cpuUsage();
  console.error(`cpu ${(user + system) / 1000}`);
}).unref();
