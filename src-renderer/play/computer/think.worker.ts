import { thinker, type Puzzle } from '#shared/tabletop/opponent/thinker';

const think = thinker();

self.addEventListener('message', ({ data: puzzle }: MessageEvent<Puzzle>) => {
  self.postMessage({ play: think(puzzle) });
  self.postMessage(null);
});
