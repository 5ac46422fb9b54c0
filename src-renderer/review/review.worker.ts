import { reviewInParts } from '#shared/tabletop/review/review';

addEventListener('message', ({ data }) => {
  for (const part of reviewInParts(data)) postMessage(part);
  postMessage(null);
});
