import { playLabGame, type LabPlan } from '#shared/tabletop/opponent/lab';

export interface Share {
  plan: LabPlan;
  /** It plays game `first`, and every `stride`th after that. */
  first: number;
  stride: number;
}

self.addEventListener('message', ({ data: { plan, first, stride } }: MessageEvent<Share>) => {
  for (let number = first; number < plan.games; number += stride) self.postMessage(playLabGame(plan, number));
});
