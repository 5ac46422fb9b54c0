import { advanceLab, reportLab, startLab, type LabPlan } from '#shared/hex/balance/lab';

const REPORT_EVERY_MS = 150;

// The page cancels a run by ending the worker. The clock decides only how often it hears, never a result.
self.addEventListener('message', ({ data: plan }: MessageEvent<LabPlan>) => {
  let run = startLab(plan);
  do {
    const began = performance.now();
    while (run.played < run.total && performance.now() - began < REPORT_EVERY_MS) run = advanceLab(run, 1);
    self.postMessage(reportLab(run));
  } while (run.played < run.total);
});
