import { JOBS, type JobName, type Questions } from './jobs';

function answer<Name extends JobName>({ name, question }: { name: Name; question: Questions[Name] }): void {
  for (const part of JOBS[name](question)) postMessage(part);
  postMessage(null);
}

addEventListener('message', ({ data }) => answer(data));
