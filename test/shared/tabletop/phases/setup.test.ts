import { describe, expect, test } from 'vitest';
import { authorityOver } from '#shared/tabletop/phases/authority';
import { deployed } from '#shared/tabletop/table/deployments';
import { aBattle, row, SEATS, TANK } from '#test/support/battle';
import { loaded, squad } from '#test/support/table';

const one = (name, more = {}) => squad(name, [[0, 0]], { points: 100, ...more });
const NONE = { leaders: {}, aboard: {}, reserves: {}, hoveringIds: [] };
const declare = (battle, formations) =>
  battle.attempt({ type: 'formations', side: 0, formations: { ...NONE, ...formations } });

function begun(
  { blue = [one('A'), one('B')], pink = [one('X'), one('Y')], opening = { defender: 0 }, ...rest } = {},
  dice?,
) {
  const battle = aBattle({ blue, pink, opening, blueArmy: { pointsLimit: 1000 }, ...rest });
  battle.play({ type: 'begin' }, dice);
  return battle;
}

function deploying(options) {
  const battle = begun(options);
  while (battle.game().question.kind !== 'deploy') battle.accept();
  return battle;
}

function questionsOf(battle, dice?) {
  const asked = [];
  for (; battle.game().question; battle.accept(dice))
    asked.push(`${battle.game().question.kind} ${battle.game().question.side}`);
  return asked;
}

test('MIS-1, MIS-5, DICE-1, TURN-2: roll-offs repeat on a tie, the winner chooses a role, the Defender deploys first, and the next winner must go first', () => {
  const battle = begun({ opening: { rollsForFirstTurn: true } }, loaded({ 'Attacker 0': 3, Attacker: [5, 2] }));
  expect(battle.game().question).toEqual({ kind: 'role', side: 0 });
  battle.play({ type: 'choose-role', attacks: true });
  expect(battle.board().table.zones[1]).toEqual(deployed('MAP-DAWN', battle.board().table).zones[0]);
  expect(questionsOf(battle, loaded({ 'first turn': [1, 6] }))).toEqual([
    'formations 0',
    'formations 1',
    'deploy 1',
    'deploy 0',
    'deploy 1',
    'deploy 0',
  ]);
  expect([battle.game().phase, battle.game().firstSide]).toEqual(['command', 1]);
});

test('MIS-2: four markers by turns, more than 6" from the edges and 9" apart, and the Attacker deploys first', () => {
  const battle = begun(
    { mission: 'only-war', opening: { defender: 0, placesMarkers: true } },
    loaded({ 'roll-off': [1, 6] }),
  );
  const place = (x, y) => battle.attempt({ type: 'place-marker', at: { x, y } });
  const radius = 20 / 25.4;
  expect(place(6 + radius, 22)).toBe('6" from the edge: a marker must be more than 6" from it');
  expect(place(7, 22)).toBeNull();
  expect(place(16 + 2 * radius, 22)).toBe('9" from another marker: it must be more than 9" away');
  expect(questionsOf(battle).slice(0, 6)).toEqual([
    'marker 0',
    'marker 1',
    'marker 0',
    'formations 0',
    'formations 1',
    'deploy 1',
  ]);
  expect(battle.board().table.objectives).toHaveLength(4);
});

test('MIS-5: a Titanic unit forfeits its player’s next placement', () => {
  const titan = one('A', { ...TANK, keywords: ['Titanic'] });
  const battle = deploying({ blue: [titan, one('B')], pink: [one('X'), one('Y'), one('Z')] });
  expect(questionsOf(battle)).toEqual(['deploy 0', 'deploy 1', 'deploy 1', 'deploy 0', 'deploy 1']);
});

test('MIS-1, MEAS-5: a unit deploys wholly within its zone, in its turn', () => {
  const battle = deploying({});
  expect(battle.attempt(battle.setUp('A', [[10, 32.49]]))).toBe('A must be wholly within its deployment zone');
  expect(battle.attempt(battle.setUp('X', [[10, 5]]))).toBe('The other side deploys a unit first');
  expect(battle.attempt(battle.setUp('A', [[10, 32.5]]))).toBeNull();
});

test('ABL-INFILTRATORS: more than 9" from the enemy’s zone and models', () => {
  const core = { infiltrators: true };
  const battle = deploying({ blue: [one('A', { core })], pink: [one('X', { core })] });
  expect(battle.attempt(battle.setUp('A', [[10, 21.5]]))).toMatch(/more than 9" from the enemy’s deployment zone/);
  expect(battle.attempt(battle.setUp('A', [[10, 21.51]]))).toBeNull();
  expect(battle.attempt(battle.setUp('X', [[20, 21.51]]))).toMatch(/would be 9" from A/);
  expect(battle.attempt(battle.setUp('X', [[20.01, 21.51]]))).toBeNull();
});

test('ABL-SCOUTS: up to X", even past its Move, ending more than 9" away; the first player first; a transport by its passengers', () => {
  const core = { scouts: 9 };
  const battle = deploying({
    blue: [
      one('Bus', { ...TANK, keywords: ['Vehicle', 'Dedicated Transport'], transport: SEATS }),
      one('B', { core, aboard: 'Bus' }),
      one('A', { core }),
    ],
    pink: [one('X', { core })],
  });
  for (const [name, at] of [
    ['A', [10, 32.5]],
    ['X', [10, 11.5]],
    ['Bus', [40, 40]],
  ])
    battle.play(battle.setUp(name, [at]));
  expect(battle.game().question).toEqual({ kind: 'scout', side: 0, unitIds: ['0:Bus', '0:A'] });
  expect(battle.attempt(battle.slide('A', 0, -9.1))).toBe('9.1" is more than its 9" Scout move');
  battle.play(battle.slide('A', 0, -9));
  battle.play({ type: 'pass' });
  expect(battle.attempt(battle.slide('X', 0, 2))).toMatch(/would be 9" from A/);
  battle.play(battle.slide('X', 0, 1.9));
  battle.goTo('movement');
  expect(battle.unit('A').status).toMatchObject({ movement: 'undecided', stationaryIn: 1 });
});

describe('formations', () => {
  test('ABL-LEADER-1: a leader joins a unit that it names, and a unit takes one', () => {
    const boss = (name) => one(name, { leads: ['A'] });
    const battle = begun({ blue: [one('A'), one('B'), boss('Boss'), boss('Aide')] });
    expect(declare(battle, { leaders: { '0:Boss': '0:B' } })).toBe('Boss is not listed as a leader of B');
    expect(declare(battle, { leaders: { '0:Boss': '0:A', '0:Aide': '0:A' } })).toMatch(/takes one leader/);
    expect(declare(battle, { leaders: { '0:Boss': '1:X' } })).toMatch(/does not have/);
    expect([declare(battle, { leaders: { '0:Boss': '0:A' } }), battle.unit('A').name]).toEqual([null, 'A + Boss']);
    expect(declare(battle, {})).toMatch(/not asking/);
  });

  test('TRN-1, ARMY-6: passengers must fit and be allowed, and an empty Dedicated Transport is lost', () => {
    const bus = one('Bus', { ...TANK, keywords: ['Vehicle', 'Dedicated Transport'], transport: SEATS });
    const battle = begun({ blue: [bus, squad('A', row(0, 0, 7)), one('B', { keywords: ['Mounted'] })] });
    expect(declare(battle, { aboard: { '0:A': '0:Bus' } })).toBe('Bus has 6 places, and its passengers would need 7');
    expect(declare(battle, { aboard: { '0:B': '0:Bus' } })).toBe('Bus may not carry B');
    expect([declare(battle, {}), battle.count('Bus')]).toEqual([null, 0]);
  });

  test('RES-2, ABL-DEEP-STRIKE: a quarter of the limit with passengers, no Fortification, and Deep Strike apart', () => {
    const army = (points) => [
      one('Bus', { ...TANK, transport: SEATS, points }),
      one('A'),
      one('Drop', { core: { deepStrike: true }, points: 500 }),
      one('Fort', { keywords: ['Fortification'] }),
    ];
    const attempt = (points, reserves) =>
      declare(begun({ mission: 'only-war', blue: army(points) }), { aboard: { '0:A': '0:Bus' }, reserves });
    expect(attempt(150, { '0:Bus': 'strategic', '0:Drop': 'deep-strike' })).toBeNull();
    expect(attempt(151, { '0:Bus': 'strategic' })).toBe(
      'Strategic Reserves of 251 points are more than the 250 allowed',
    );
    expect(attempt(100, { '0:Fort': 'strategic' })).toMatch(/cannot wait in Reserves/);
    expect(attempt(100, { '0:Bus': 'deep-strike' })).toMatch(/Not every model of Bus has Deep Strike/);
  });

  test('RES-4: in Take and Hold, at most half the units and half the points', () => {
    const drop = (name, points) => one(name, { core: { deepStrike: true }, points });
    const attempt = (...names) =>
      declare(begun({ blue: [drop('A', 100), drop('B', 100), drop('C', 100), drop('D', 200)] }), {
        reserves: Object.fromEntries(names.map((name) => [`0:${name}`, 'deep-strike'])),
      });
    expect([attempt('A', 'B'), attempt('A', 'B', 'C'), attempt('A', 'D')]).toEqual([
      null,
      '3 of 4 units in Reserves is more than half',
      '300 of 500 points in Reserves is more than half',
    ]);
  });

  test('AIR-1, ABL-HOVER: an aircraft starts in Reserves, unless it hovers with a Move of 20"', () => {
    const jet = (name) => one(name, { ...TANK, keywords: ['Vehicle', 'Fly', 'Aircraft'], core: { hover: true } });
    const battle = begun({ blue: [jet('A'), jet('B')] });
    declare(battle, { hoveringIds: ['0:B'] });
    expect(battle.unit('A').status.reserve).toBe('strategic');
    expect(battle.unit('B')).toMatchObject({
      keywords: ['Vehicle', 'Fly'],
      status: { reserve: null },
      members: [{ stats: { move: 20 } }],
    });
  });
});

test('a unit with no room to deploy waits in Reserves if they can take it, and is otherwise left out', () => {
  const huge = (name, points) => one(name, { base: { shape: 'round', diameter: 330 }, points });
  const battle = aBattle({
    mission: 'only-war',
    blue: [huge('A', 200), huge('B', 200), one('C')],
    pink: [one('X')],
    opening: { defender: 0 },
    blueArmy: { pointsLimit: 1000 },
  });
  battle.play({ type: 'quick-start' });
  expect([battle.unit('A').status.reserve, battle.count('B'), battle.unit('C').models.length]).toEqual([
    'strategic',
    0,
    1,
  ]);
});

test('each command belongs to one side, and a referee’s needs both', () => {
  const battle = deploying({});
  const owners = [
    battle.setUp('X', [[1, 1]]),
    { type: 'pass' },
    { type: 'concede', side: 1 },
    { type: 'set-points', side: 0, points: 9 },
    { type: 'quick-start' },
  ];
  expect(owners.map((command) => authorityOver(battle.game(), command))).toEqual([1, 0, 1, 'consent', 'consent']);
});

test('TRAP-28, MAP-CRUCIBLE, MAP-SEARCH: home markers are 10" from the long edge', () => {
  for (const map of ['MAP-CRUCIBLE', 'MAP-SEARCH'])
    expect(deployed(map, { width: 60, height: 44 }).objectives.slice(1, 3)).toEqual([
      { x: 14, y: 34 },
      { x: 46, y: 10 },
    ]);
});
