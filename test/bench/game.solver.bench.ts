import { STARTER_TABLES } from '#shared/starter/tables';
import { proposeMove } from '#shared/tabletop/phases/solver/propose';
import { brawl, crowdedBoard } from '../support/brawl';
import { percentile, report, timeRuns } from './measure';

const MOVES = 400;

export default async function (): Promise<void> {
  const { board, unit } = crowdedBoard();
  // A spiral from the unit's feet to beyond its reach, over walls, a building, friends and enemies.
  const drag = (step: number) => {
    const [angle, far] = [step / 10, (9 * (step % MOVES)) / MOVES];
    const by = { x: far * Math.cos(angle), y: far * Math.sin(angle) };
    if (!proposeMove(board, unit, { kind: 'normal' }, { by })) throw new Error('The benchmark needs a legal move');
  };
  const moves = timeRuns(drag, { runs: MOVES, warmUp: MOVES });
  const name = 'Flowing 20 models among 300 and 30 terrain pieces, 95th percentile';
  report({ name, value: percentile(moves, 95), unit: 'ms', target: 2 });

  const times = {};
  STARTER_TABLES.forEach(({ id }, seed) =>
    brawl(id, seed, 4, (question, work) => {
      const start = performance.now();
      const answer = work();
      (times[question] ??= []).push(performance.now() - start);
      return answer;
    }),
  );
  const questions = {
    needed: 'The roll that a charge needs',
    charge: 'A charge',
    'pile-in': 'A pile-in',
    deploy: 'A deployment',
  };
  for (const [question, label] of Object.entries(questions))
    report({
      name: `${label} at 2,000 points, 95th percentile`,
      value: percentile(times[question], 95),
      unit: 'ms',
      target: 20,
    });
}
