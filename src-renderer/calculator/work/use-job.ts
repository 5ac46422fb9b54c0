import { useMemo } from 'react';
import { useWorker, type Work } from '../../app/use-worker';
import type { Findings, JobName, Questions } from './jobs';

export type Job<Name extends JobName> = Work<Findings[Name]>;

const newWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function useJob<Name extends JobName>(name: Name, question: Questions[Name] | null): Job<Name> {
  const message = useMemo(() => (question === null ? null : { name, question }), [name, question]);
  return useWorker(newWorker, message);
}
