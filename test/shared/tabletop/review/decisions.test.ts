import { describe, expect, test } from 'vitest';
import { replayOf } from '#shared/tabletop/review/replay';
import { decisionsOf, reviewInParts } from '#shared/tabletop/review/review';
import { timelineOf } from '#shared/tabletop/review/timeline';
import { aBattle } from '#test/support/battle';
import { playedGame, recordOf, smallBoard } from '#test/support/review';
import { aTable, gun, loaded, squad } from '#test/support/table';

const gunner = (weapon = gun('Rifle', { attacks: '9' })) => squad('A', [[10, 10]], { weapons: [weapon], points: 100 });
// Nine shots take one wound on average, which is 2 points of Chaff and 20 of Prize.
const chaff = squad('Chaff', [[10, 20]], { stats: { wounds: 10 }, points: 20 });
const prize = (y = 20, points = 200) => squad('Prize', [[20, y]], { stats: { wounds: 10 }, points });

/** Plays the deeds in one of Blue's phases, each as a moment, and then ends the phase. */
function judged(phase: string, armies, deedsOf) {
  const battle = aBattle(armies);
  const deeds = [() => battle.goTo(phase), ...deedsOf(battle), () => battle.settle(), () => battle.nextPhase()];
  const record = recordOf(battle, deeds);
  return decisionsOf(replayOf(record)).filter(({ place }) => place >= record.ends[1]);
}

describe('targets', () => {
  const shooting = (armies, target: string, dice = loaded()) =>
    judged('shooting', { blue: [gunner()], ...armies }, (battle) => [
      () => battle.play(battle.shoot('A', target), dice),
    ]);

  test('a target worth ten times as much is named, with both figures', () => {
    expect(shooting({ pink: [chaff, prize()] }, 'Chaff')).toMatchObject([
      {
        side: 0,
        points: expect.closeTo(18, 6),
        before: 1,
        played: { figures: '2 points: 1.0 wounds' },
        better: { text: 'Shoot at Prize', figures: '20 points: 1.0 wounds' },
      },
    ]);
  });

  test('the dice make no difference', () => {
    const [lucky, unlucky] = [loaded({ save: 1 }, 6), loaded({}, 1)].map((dice) =>
      shooting({ pink: [chaff, prize()] }, 'Chaff', dice).map(({ points, played, better }) => [points, played, better]),
    );
    expect(lucky).toHaveLength(1);
    expect(lucky).toEqual(unlucky);
    expect(shooting({ pink: [chaff, prize()] }, 'Prize', loaded({}, 1))).toEqual([]);
  });

  test.each([
    ['is out of range', { pink: [chaff, prize(40)] }],
    ['is worth less than twice as much', { pink: [chaff, prize(20, 39)] }],
    ['is on no marker, while the one shot at is', { pink: [chaff, prize()], objectives: [{ x: 10, y: 22 }] }],
  ])('nothing is said of a target that %s', (_why, armies) => {
    expect(shooting(armies, 'Chaff')).toEqual([]);
  });

  test('a unit that never fired is named, unless it kept a One Shot weapon', () => {
    const holding = (unit) => judged('shooting', { blue: [unit], pink: [prize()] }, () => []);
    expect(holding(gunner())).toMatchObject([{ title: 'A never fired', points: expect.closeTo(20, 6) }]);
    expect(holding(gunner(gun('Rocket', { attacks: '9', abilities: 'One Shot' })))).toEqual([]);
  });
});

describe('positions', () => {
  const moving = (armies, by?: number) =>
    judged('movement', { blue: [gunner()], ...armies }, (battle) =>
      by ? [() => battle.play(battle.slide('A', 0, by))] : [],
    );

  test('walking out of range is worse than staying', () => {
    const [found] = moving({ pink: [prize(30)] }, -6);
    expect(found).toMatchObject({ before: 1, points: expect.closeTo(20, 6) });
    expect(found.played.figures).toMatch(/^no shot/);
    expect(found.better).toMatchObject({ text: 'Stay still', figures: expect.stringContaining('20 points at Prize') });
  });

  test('a step into range is proposed, unless the reply would cost more', () => {
    expect(moving({ pink: [prize(36)] })).toMatchObject([
      { better: { text: 'Move 6" to the place shown', targetId: '1:Prize' } },
    ]);
    const killer = gun('Killer', { attacks: '20', ap: '-4', range: '18' });
    const armed = squad('Prize', [[20, 36]], { weapons: [killer], stats: { wounds: 10 }, points: 200 });
    expect(moving({ pink: [armed] })).toEqual([]);
  });

  test('an empty marker within a move is named, and is not once it is taken', () => {
    const armies = { pink: [squad('Far', [[55, 40]])], objectives: [{ x: 10, y: 18 }] };
    expect(moving(armies)).toMatchObject([{ missesMarker: true, points: 2.5 }]);
    expect(moving(armies, 6)).toEqual([]);
  });
});

test('a drill is judged too, without markers', () => {
  const table = aTable({ blue: [gunner()], pink: [chaff, prize()], mode: 'game' });
  const record = recordOf(table, [
    table.nextPhase,
    () => table.play(table.shoot('A', 'Chaff')),
    table.nextPhase,
    table.nextPhase,
  ]);
  expect(decisionsOf(replayOf(record))).toMatchObject([{ title: 'A had a better target' }]);
});

test('a whole game is reviewed up to any moment', { timeout: 60_000 }, () => {
  const record = playedGame('review', { board: smallBoard() });
  const reviewOf = (moments: number) => {
    const ends = record.ends.slice(0, moments);
    return Object.assign({}, ...reviewInParts({ ...record, ends, events: record.events.slice(0, ends.at(-1)) }));
  };
  const whole = reviewOf(Infinity);
  expect(whole.turningPoints).toHaveLength(3);
  expect(reviewOf(1)).toMatchObject({ turningPoints: [], luck: { kinds: [] } });
  const { swings } = reviewOf(record.ends.length >> 1).luck;
  expect(swings.length).toBeGreaterThan(0);
  expect(swings).toEqual(whole.luck.swings.slice(0, swings.length));

  const frames = timelineOf(replayOf(record));
  expect(frames[0].strength).toEqual([expect.closeTo(400, 6), expect.closeTo(400, 6)]);
  const destroyed = whole.ledger.filter(({ side }) => side === 0).reduce((total, unit) => total + unit.destroyed, 0);
  expect(frames.at(-1).strength[1]).toBeCloseTo(400 - destroyed, 6);
});
