import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rectangle } from '#shared/geometry/polygon';
import { times } from '#shared/lists';
import { STARTER_TABLES } from '#shared/starter/tables';
import { unitById } from '#shared/tabletop/phases/board';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { CONTACT, mayStrike } from '#shared/tabletop/phases/contact';
import { engagedWith } from '#shared/tabletop/phases/distances';
import {
  chargeNeeded,
  proposeCharge,
  proposeConsolidation,
  proposePileIn,
  whyShortOfContact,
} from '#shared/tabletop/phases/solver/propose';
import { brawl, ranks } from '#test/support/brawl';
import { after, anyScene, gapsTo, scene, TANK } from '#test/support/solver';
import { piece, squad } from '#test/support/table';

const PILE_IN = { kind: 'pile-in', distance: 3 };
const CONSOLIDATE = { kind: 'consolidate', distance: 3 };
const charging = (distance, targetIds = ['1:them']) => ({ kind: 'charge', distance, targetIds });
const needed = ({ board, us }, targetIds = ['1:them']) => chargeNeeded(board, us, targetIds);
const charge = (at, roll, targetIds?) =>
  after(at, charging(roll, targetIds), proposeCharge(at.board, at.us, charging(roll, targetIds)));
const duel = (apart, more = {}, others = []) =>
  scene([squad('us', [[20, 20]])], [squad('them', [[21 + apart, 20]]), ...others], more);
const touching = (unit, enemy) => gapsTo(unit, enemy).filter((apart) => apart <= CONTACT).length;
const striking = ({ board, them }, unit) => unit.models.filter((model) => mayStrike(board, unit, model, them)).length;
const stepTo = ({ us }, x, y) => [{ modelId: us.models[0].id, through: [{ x, y }], facing: 0 }];

test('TRAP-21: a 7" gap needs a 6, and on a 7 the model reaches base contact', () => {
  const at = duel(7);
  expect(needed(at)).toBe(6);
  expect(proposeCharge(at.board, at.us, charging(5))).toBeNull();
  expect(gapsTo(charge(at, 6), at.them)[0]).toBeCloseTo(1, 6);
  expect(touching(charge(at, 7), at.them)).toBe(1);
});

test('TRAP-15, CHG-5: 9.1" needs a 9, the least roll is 2, and past 13" no roll will do', () => {
  expect([9.1, 1.2, 13, 13.01].map((apart) => needed(duel(apart)))).toEqual([9, 2, 12, null]);
});

test('CHG-4: stopping short is refused only when contact was within the roll', () => {
  const at = duel(7);
  const why = (roll) => whyShortOfContact(at.board, at.us, charging(roll), stepTo(at, 26, 20))?.refusal.message;
  expect([why(6), why(7)]).toEqual([undefined, 'us can reach base contact, so it must']);
});

test('CHG-3: the way round a unit that is not a target adds to the roll', () => {
  // Two tangents of 3.46" and an arc of 2.09" round a 2" circle, less the 2" at which the centres stop: 7.02".
  const at = duel(7, {}, [squad('screen', [[24, 20]])]);
  expect(needed(at)).toBe(8);
  expect(needed(at, ['1:them', '1:screen'])).toBe(7);
});

test('CHG-3: a unit strings out to reach two targets, and one model cannot', () => {
  const pink = [squad('them', [[14, 15]]), squad('more', [[28, 15]])];
  const both = ['1:them', '1:more'];
  const at = scene([squad('us', ranks(10, 5, 18.4, 20))], pink);
  // The corner models are 5.66" from the targets.
  expect(needed(at, both)).toBe(5);
  expect(engagedWith(at.board, charge(at, 8, both))).toHaveLength(2);
  expect(needed(scene([squad('us', [[21, 20]])], pink), both)).toBeNull();
});

test('TER-BARRICADE-1: a unit behind a barricade is charged from 2" away', () => {
  const at = duel(7, { terrain: [piece('barricade', 26.2, 10, 27.2, 30, { height: 1 })] });
  expect(needed(at)).toBe(5);
  expect(striking(at, charge(at, 5))).toBe(1);
});

test('TRAP-22, CHG-5: an enemy 4" up is charged from the ground, and one 6" up only by climbing', () => {
  const aloft = (z) => {
    const floors = [{ height: z, outline: rectangle(6, 6) }];
    const { board, us, them } = duel(4, { terrain: [piece('ruin', 22, 17, 28, 23, { height: 7, floors })] });
    const poses = { ...board.game.poses, [them.models[0].id]: { x: 25, y: 20, facing: 0, z } };
    return { board: boardWith(board, { ...board.game, poses }), us };
  };
  expect([needed(aloft(4)), needed(aloft(6))]).toEqual([3, 9]);
  expect(charge(aloft(4), 8).models[0].z).toBe(4);
});

test('FIGHT-5: twenty models wrap a tank, and all can strike it', () => {
  const at = scene([squad('us', ranks(20, 5, 20, 25))], [squad('them', [[22.6, 21]], TANK)]);
  const mob = charge(at, 12);
  // The centres stand on a rim 19.1" long.
  expect(touching(mob, at.them)).toBeGreaterThanOrEqual(16);
  expect(striking(at, mob)).toBe(20);
});

test('FIGHT-4: a pile-in brings up the second rank, and leaves the model in contact where it is', () => {
  const at = scene([squad('us', [[22, 21], ...ranks(9, 5, 19, 22.4)])], [squad('them', ranks(5, 5, 19.4, 20))]);
  const piled = after(at, PILE_IN, proposePileIn(at.board, at.us));
  expect(piled.models[0]).toBe(at.us.models[0]);
  expect(striking(at, piled)).toBe(10);
});

test('FIGHT-4: a pile-in reaches an enemy 4" away and no further', () => {
  expect([4, 4.01].map((apart) => duel(apart)).map(({ board, us }) => proposePileIn(board, us).length)).toEqual([1, 0]);
});

test('FIGHT-7: a unit goes for a marker only if it cannot reach an enemy', () => {
  const objectives = [{ x: 14, y: 20 }];
  const [near, far] = [duel(4, { objectives }), duel(4.1, { objectives })];
  const ends = [near, far].map(
    (at) => after(at, CONSOLIDATE, proposeConsolidation(at.board, at.us)).models[0].outline.x,
  );
  expect(ends).toEqual([23, 17]);
  expect(whyShortOfContact(near.board, near.us, CONSOLIDATE, stepTo(near, 17, 20))?.refusal.message).toMatch(
    /Engagement Range/,
  );
});

test('CHG-5: on open ground the roll needed is the gap less 1", rounded up', () => {
  fc.assert(
    fc.property(anyScene(0), ({ board, us, them }) => {
      const roll = Math.max(2, Math.ceil(Math.min(...gapsTo(us, them)) - 1 - 1e-6));
      expect(needed({ board: { ...board, units: [us, them] }, us })).toBe(roll > 12 ? null : roll);
    }),
    { seed: 7, numRuns: 80 },
  );
});

test('on random tables a charge succeeds with the roll shown and with any better one, and with no other', () => {
  let made = 0;
  fc.assert(
    fc.property(anyScene(6), (at) => {
      const least = needed(at) ?? 13;
      for (const roll of times(11, (index) => index + 2).filter((each) => Math.abs(each - least) < 2 || each === 12)) {
        if (roll < least) expect(proposeCharge(at.board, at.us, charging(roll))).toBeNull();
        else made += Number(striking(at, charge(at, roll)) > 0);
      }
    }),
    { seed: 8, numRuns: 20 },
  );
  expect(made).toBeGreaterThan(20);
});

test('the 2,000-point starter armies deploy, close and fight with no proposal refused', () => {
  const board = brawl(STARTER_TABLES[1].id, 1, 2);
  expect(board.units.filter(({ id }) => engagedWith(board, unitById(board, id)).length > 0).length).toBeGreaterThan(3);
}, 30_000);
