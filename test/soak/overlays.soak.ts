import { enemiesOf } from '#shared/tabletop/phases/board';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { surveyOf } from '#shared/tabletop/tactics/overlays/overlays';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { openBoard } from '#shared/tabletop/ruleset';
import { report } from '../bench/measure';
import { brawl } from '../support/brawl';

const OVERLAYS = ['move', 'shoot', 'charge', 'deep-strike', 'sight', 'exposure', 'stay-or-move'];

function isSound(board, enquiry): boolean {
  const survey = surveyOf(board, enquiry);
  let picture;
  for (picture of survey.draw()) if (picture) break;
  const readings = [null, enquiry.targetId].map((targetId) =>
    survey.read({ at: { x: 30, y: 20 }, targetId, poses: null }),
  );
  const points = picture.shades.flatMap(({ shapes }) => shapes.flat());
  const words = JSON.stringify([picture.note, readings.map((each) => [each?.title, each?.lines])]);
  return points.every(({ x, y }) => Number.isFinite(x + y)) && !/NaN|Infinity|undefined/.test(words);
}

/** Every overlay of every unit of two 2,000-point armies in mid-battle: engaged, hurt, destroyed or off the table. */
export default async function overlays(): Promise<void> {
  let [asked, faults] = [0, 0];
  for (const [seed, edition] of ['10th', '11th'].entries()) {
    const { game } = brawl(STARTER_CATALOGUE.tables[0].id, seed + 1, 2);
    const board = openBoard({ ...game, edition, phase: 'movement' }, STARTER_CATALOGUE);
    for (const unit of board.units) {
      for (const overlay of OVERLAYS) {
        asked++;
        const enquiry = { overlay, unitId: unit.id, targetId: enemiesOf(board, unit)[0].id, orders: NO_ORDERS };
        if (isSound(board, enquiry)) continue;
        console.error(`${edition}: ${overlay} of ${unit.name}`);
        faults++;
      }
    }
  }
  report({ name: `overlays with a broken shape or word, of ${asked}`, value: faults, unit: 'faults', target: 0 });
}
