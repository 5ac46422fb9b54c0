import { answer } from './answer';

addEventListener('message', ({ data }) => {
  for (const part of answer(data)) postMessage(part);
  postMessage(null);
});
