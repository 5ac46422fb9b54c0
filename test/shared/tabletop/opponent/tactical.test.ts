import { describe, expect, test } from 'vitest';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { boardOfPair, selfPlay } from '#shared/tabletop/opponent/self-play';
import { waysOf } from '#shared/tabletop/opponent/tactical/ways';
import { thinker } from '#shared/tabletop/opponent/thinker';
import { sideToAct } from '#shared/tabletop/phases/authority';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { engagedWith, gapBetween } from '#shared/tabletop/phases/distances';
import { holdsOf, totalOf } from '#shared/tabletop/phases/objectives';
import { sightOf } from '#shared/tabletop/tactics/sight';
import { audit } from '#test/support/audit';
import { aBattle, blade, row, SEATS, TANK } from '#test/support/battle';
import { eleventh } from '#test/support/eleventh';
import { startersOf } from '#test/support/ordeals';
import { effect, gun, loaded, piece, squad } from '#test/support/table';

/** Lets the player act for a side until a phase of a turn is over, and gives what it did in that phase. */
function playThrough(table, phase: string, { turn = 1, side = 0, dice = loaded() } = {}) {
  const isDue = () => table.board().game.turn === turn && table.board().game.phase === phase;
  const skip = () => table.play(defaultAnswer(table.board()) ?? { type: 'next-phase' });
  while (!isDue()) skip();
  const think = thinker();
  const player = ({ game, catalogue }) =>
    think({
      sitting: 'test',
      game: { ...game, computers: ['tactical', 'tactical'] },
      catalogue,
      side,
      level: 'tactical',
    });
  const plays = [];
  while (isDue()) {
    if (sideToAct(table.board().game) !== side) skip();
    else {
      const play = player(table.board());
      expect(play.lapse).toBeNull();
      table.play(play.command, dice);
      plays.push(play);
    }
  }
  return plays;
}

const ofType = (plays, type: string) => plays.filter(({ command }) => command.type === type);
const FAR_CORNER = [{ x: 57, y: 3 }];
const melta = gun('Meltagun', { range: '12"', strength: '9', ap: '-4', damage: 'D6', abilities: 'Melta 2' });
const lance = gun('Lance', { range: '48"', skill: '4+', strength: '12', ap: '-3', damage: 'D6', abilities: 'Heavy' });
const torrent = gun('Hose', { range: '24"', attacks: '20', skill: '2+', strength: '10', ap: '-4', damage: '2' });
const claws = blade('Claws', { attacks: '6', skill: '2+', strength: '8', ap: '-3', damage: '2' });
const tank = (x: number, y: number, more = {}) => squad('Tank', [[x, y]], { ...TANK, points: 200, ...more });

describe('moving', () => {
  test('MH-2: a meltagun steps into half range when that wins the trade', () => {
    const blue = [squad('Gunner', [[10, 34]], { weapons: [melta], points: 20 })];
    const table = aBattle({ blue, pink: [tank(10, 21)], objectives: FAR_CORNER });
    expect(gapBetween(table.unit('Gunner'), table.unit('Tank'))).toBeCloseTo(11);
    const [move] = ofType(playThrough(table, 'movement'), 'move');
    expect(gapBetween(table.unit('Gunner'), table.unit('Tank'))).toBeLessThanOrEqual(6);
    expect(move.reason).toMatch(/^Gunner moves: short range gives \d\.\d wounds on Tank/);
  });

  test('it keeps its distance when the same step would cost more than it gains', () => {
    const blue = [squad('Gunner', [[10, 34]], { weapons: [melta], points: 300 })];
    const pink = [tank(10, 21, { points: 40, weapons: [claws], stats: { ...TANK.stats, move: 2 } })];
    const table = aBattle({ blue, pink, objectives: FAR_CORNER });
    playThrough(table, 'movement');
    expect(gapBetween(table.unit('Gunner'), table.unit('Tank'))).toBeGreaterThan(10);
  });

  test('MH-10: a Heavy team with a good target stays', () => {
    const blue = [squad('Team', row(10, 38, 3), { weapons: [lance], points: 90 })];
    const table = aBattle({ blue, pink: [tank(10, 8)], objectives: FAR_CORNER });
    const [play] = playThrough(table, 'movement');
    expect(play.command.type).toBe('remain-stationary');
    expect(play.reason).toMatch(/^Team stays still: Heavy adds 0\.\d wounds on Tank/);
  });

  test('MIS-4: a lone survivor takes the empty objective in round 5, and gives up a shot for it', () => {
    const pink = [squad('Survivor', [[30, 13]], { weapons: [lance], points: 30 })];
    const table = aBattle({ blue: [tank(5, 40)], pink, objectives: [{ x: 30, y: 22 }] });
    const [play] = playThrough(table, 'movement', { turn: 10, side: 1 });
    expect(play.reason).toContain('takes the centre objective');
    playThrough(table, 'fight', { turn: 10, side: 1 });
    expect(totalOf(table.board().game, 1)).toBe(5);
  });

  test('SHOCK-5: a Battle-shocked unit does not hold the last objective, so another comes to it', () => {
    const pink = [
      squad('Shaken', row(29, 22, 3), { points: 30 }),
      squad('Relief', [[30, 13]], { weapons: [lance], points: 30 }),
    ];
    const table = aBattle({ blue: [tank(5, 40)], pink, objectives: [{ x: 30, y: 22 }] });
    playThrough(table, 'command', { turn: 10, side: 1 });
    table.play({ type: 'set-shock', unitId: '1:Shaken', isShocked: true });
    const before = totalOf(table.board().game, 1);
    playThrough(table, 'movement', { turn: 10, side: 1 });
    playThrough(table, 'fight', { turn: 10, side: 1 });
    expect(totalOf(table.board().game, 1) - before).toBe(5);
  });

  test('two units take two objectives, and not the nearer one together', () => {
    const blue = [squad('Left', row(24, 33, 3), { points: 60 }), squad('Right', row(30, 33, 3), { points: 60 })];
    const objectives = [
      { x: 27, y: 26 },
      { x: 38, y: 28 },
    ];
    const table = aBattle({ blue, pink: [tank(3, 3)], objectives });
    playThrough(table, 'movement');
    expect(holdsOf(table.board()).map(({ holder }) => holder)).toEqual([0, 0]);
  });

  test('a unit that cannot answer a gun gets behind a ruin', () => {
    const blue = [squad('Runner', [[27, 37]], { points: 100 })];
    const pink = [tank(30, 14, { weapons: [torrent], stats: { ...TANK.stats, move: 3 } })];
    const table = aBattle({ blue, pink, terrain: [piece('ruin', 30, 28, 42, 33)], objectives: [{ x: 57, y: 41 }] });
    playThrough(table, 'movement');
    expect(sightOf(table.unit('Tank'), [table.unit('Runner').models[0].view]).seeing).toEqual([]);
  });

  test('MOVE-6: it falls back from a fight that it would lose', () => {
    const blue = [squad('Clerks', row(10, 34, 3), { points: 150 })];
    const pink = [squad('Beast', [[10, 32.5]], { weapons: [claws], stats: { move: 1, wounds: 8 }, points: 100 })];
    const table = aBattle({ blue, pink, objectives: FAR_CORNER });
    const [play] = playThrough(table, 'movement');
    expect(play.reason).toMatch(/^Clerks falls back: /);
    expect(engagedWith(table.board(), table.unit('Clerks'))).toEqual([]);
  });

  test('it leaves a fight that it is not losing, so that the army can shoot at its opponent', () => {
    const verbWith = (weapons) => {
      const blue = [squad('Bait', [[10, 34]], { stats: { wounds: 5 }, points: 20 }), tank(25, 34, { weapons })];
      const pink = [squad('Prize', [[10, 32.5]], { stats: { move: 1, wounds: 8 }, points: 300 })];
      const plays = playThrough(aBattle({ blue, pink, objectives: FAR_CORNER }), 'movement');
      return plays.find(({ command }) => command.unitId === '0:Bait').reason;
    };
    expect(verbWith([torrent])).toMatch(/^Bait falls back: the army can then shoot at its opponent/);
    expect(verbWith([])).not.toContain('the army can then shoot');
  });

  test('the cheap unit minds the home objective, and the strong one goes for the enemy’s', () => {
    const blue = [
      squad('Champions', row(29, 35, 3), { weapons: [claws], stats: { wounds: 4 }, points: 300 }),
      squad('Clerks', row(29, 39, 3), { points: 30 }),
    ];
    const objectives = [
      { x: 30, y: 37 },
      { x: 30, y: 18 },
    ];
    const table = aBattle({ blue, pink: [squad('Guards', row(29, 18, 5), { points: 100 })], objectives });
    playThrough(table, 'movement');
    expect(holdsOf(table.board())[0].totals).toEqual([3, 0]);
    expect(gapBetween(table.unit('Champions'), table.unit('Guards'))).toBeLessThan(10.5);
  });

  test('TRN-3: passengers get out for a target', () => {
    const blue = [
      squad('Carrier', [[10, 34]], { ...TANK, transport: SEATS, points: 70 }),
      squad('Gunners', row(0, 0, 3), { weapons: [melta], points: 80 }),
    ];
    const away = { Gunners: { aboard: 'Carrier' } };
    const table = aBattle({ blue, pink: [tank(10, 19)], away, objectives: FAR_CORNER });
    const [play] = playThrough(table, 'movement');
    expect(play.reason).toMatch(/^Gunners gets out: .* on Tank/);
    expect(gapBetween(table.unit('Gunners'), table.unit('Tank'))).toBeLessThanOrEqual(6);
  });

  test('TRN-3: a transport drives to where its passengers can get out and outnumber the enemy', () => {
    const blue = [
      squad('Carrier', [[30, 38]], { ...TANK, stats: { ...TANK.stats, control: 0 }, transport: SEATS, points: 70 }),
      squad('Riders', row(0, 0, 6), { stats: { control: 2 }, points: 80 }),
    ];
    const pink = [squad('Guards', row(29.5, 19, 2), { points: 100 })];
    const table = aBattle({ blue, pink, away: { Riders: { aboard: 'Carrier' } }, objectives: [{ x: 30, y: 22 }] });
    const [move] = ofType(playThrough(table, 'movement', { turn: 3 }), 'move');
    expect(move.reason).toContain('contests the centre objective');
    expect(holdsOf(table.board())[0].holder).toBe(0);
  });

  test('11-WPN-HEAVY: a Heavy team that is just out of range steps up no further than keeps its bonus', () => {
    const short = gun('Cannon', {
      range: '24"',
      skill: '5+',
      strength: '12',
      ap: '-3',
      damage: 'D6',
      abilities: 'Heavy',
    });
    const blue = [squad('Team', row(10, 38, 3), { weapons: [short], stats: { move: 8 }, points: 90 })];
    const table = eleventh('command', { blue, pink: [tank(11, 10)], objectives: [{ x: 11, y: 33 }] });
    expect(table.gap('Team', 'Tank')).toBeCloseTo(26);
    playThrough(table, 'movement');
    expect(table.gap('Team', 'Tank')).toBeLessThan(24);
    expect(table.status('Team').travelled).toBeLessThanOrEqual(3);
  });

  test('a wall adds to the charge of a tank, and not to that of infantry', () => {
    const ruin = piece('ruin', 24, 24, 36, 28, { walls: [{ from: { x: -6, y: 2 }, to: { x: 6, y: 2 } }] });
    const table = aBattle({
      blue: [tank(30, 32), squad('Foot', [[34, 32]])],
      pink: [squad('Foe', [[30, 25]])],
      terrain: [ruin],
    });
    const addedFor = (name: string) =>
      waysOf(table.board(), table.unit(name)).roundWalls(table.unit('Foe'), table.unit(name).extent);
    expect(addedFor('Tank')).toBeGreaterThan(6);
    expect(addedFor('Foot')).toBe(0);
  });

  test('ABL-DEEP-STRIKE: Reserves land on an objective that nobody guards', () => {
    const blue = [tank(5, 40), squad('Drop', row(0, 0, 3), { core: { deepStrike: true }, points: 80 })];
    const away = { Drop: { reserve: 'deep-strike' } };
    const table = aBattle({ blue, pink: [squad('Sentry', [[3, 3]])], away, objectives: [{ x: 48, y: 8 }] });
    playThrough(table, 'movement', { turn: 3 });
    expect(holdsOf(table.board())[0].holder).toBe(0);
  });
});

describe('attacking', () => {
  test('a second unit does not fire at a target that is all but surely dead', () => {
    const blue = ['First', 'Second'].map((name, place) => squad(name, [[10 + 4 * place, 34]], { weapons: [torrent] }));
    const pink = [squad('Prize', [[12, 24]], { points: 300 }), squad('Rabble', row(16, 22, 10), { points: 50 })];
    const shots = ofType(playThrough(aBattle({ blue, pink }), 'shooting'), 'shoot');
    expect(shots.map(({ command }) => command.targetId)).toEqual(['1:Prize', '1:Rabble']);
    // The plan itself spares the second unit: it does not merely find the first target gone.
    expect(shots[0].reason).toMatch(/to destroy it$/);
  });

  test('it fires again if the dice fail it', () => {
    const blue = ['First', 'Second'].map((name, place) => squad(name, [[10 + 4 * place, 34]], { weapons: [torrent] }));
    const pink = [squad('Prize', [[12, 24]], { points: 300 }), squad('Rabble', row(16, 22, 10), { points: 50 })];
    const shots = ofType(playThrough(aBattle({ blue, pink }), 'shooting', { dice: loaded({}, 1) }), 'shoot');
    expect(shots.map(({ command }) => command.targetId)).toEqual(['1:Prize', '1:Prize']);
  });

  test('SHOOT-2: a tank sends its small guns at the infantry', () => {
    const spray = gun('Spray', { attacks: '8', strength: '4' });
    const blue = [squad('Hunter', [[10, 34]], { ...TANK, weapons: [lance, spray] })];
    const pink = [
      tank(10, 16, { stats: { ...TANK.stats, save: 2 } }),
      squad('Rabble', row(16, 22, 10), { points: 60, stats: { save: 6 } }),
    ];
    const [{ command }] = ofType(playThrough(aBattle({ blue, pink }), 'shooting'), 'shoot');
    const targetOf = (weapon) =>
      command.orders.splits?.find(({ weaponId }) => weaponId === weapon.id)?.targetId ?? command.targetId;
    expect([lance, spray].map(targetOf)).toEqual(['1:Tank', '1:Rabble']);
  });

  test('it charges what it can beat, and not what would beat it', () => {
    const blue = [squad('Blades', row(10, 34, 3), { weapons: [blade()], points: 90 })];
    const chargesAt = (weapons) => {
      const pink = [squad('Foe', row(10, 30, 3), { weapons, points: 90 })];
      return ofType(playThrough(aBattle({ blue, pink }), 'charge'), 'charge');
    };
    expect(chargesAt([])[0].reason).toMatch(/^Blades charges Foe: 100% to get there/);
    expect(chargesAt([claws])).toEqual([]);
  });

  test('a tank charges gunners that it cannot hurt, to stop them shooting', () => {
    const blue = [tank(10, 35), squad('Friends', row(20, 34, 5), { points: 200 })];
    const chargesAt = (weapons) => {
      const pink = [squad('Gunners', row(10, 30, 3), { weapons, points: 90 })];
      const charges = ofType(playThrough(aBattle({ blue, pink, objectives: FAR_CORNER }), 'charge'), 'charge');
      return charges.filter(({ command }) => command.unitId === '0:Tank');
    };
    expect(chargesAt([gun('Spray', { attacks: '4' })])[0].reason).toMatch(/and to silence its guns$/);
    expect(chargesAt([])).toEqual([]);
  });

  test('FIGHT-4: it does not pile in off an objective that it holds', () => {
    const secondModelAfter = (objectives) => {
      const blue = [
        squad(
          'Holders',
          [
            [30, 27.8],
            [30, 25.7],
          ],
          { weapons: [blade()], stats: { wounds: 9 }, points: 500 },
        ),
      ];
      const pink = [squad('Foe', [[30, 29.5]], { stats: { wounds: 30 }, points: 500 })];
      const table = aBattle({ blue, pink, objectives });
      playThrough(table, 'fight');
      return table.unit('Holders').models[1].outline.y;
    };
    expect(secondModelAfter([{ x: 30, y: 22 }])).toBe(25.7);
    expect(secondModelAfter(FAR_CORNER)).toBeGreaterThan(27);
  });

  test.each(['10th', '11th'])('CHG-4, 11-CHG-2: in %s it charges round onto the enemy’s objective', (edition) => {
    const blue = [squad('Mob', row(27, 30, 6), { weapons: [claws], points: 200 })];
    const pink = [squad('Guard', [[30, 25.5]], { stats: { wounds: 30, control: 3 }, points: 200 })];
    const mission = edition === '11th' ? 'hold-the-ground' : 'take-and-hold';
    const controlAfter = (charge) => {
      const table = aBattle({ edition, mission, blue, pink, objectives: [{ x: 30, y: 22 }] });
      charge(table);
      return holdsOf(table.board())[0].totals[0];
    };
    const dice = loaded({ charge: 5 });
    const proposed = controlAfter((table) => {
      table.goTo('charge');
      table.play(table.charge('Mob', 'Guard'), dice);
      table.settle(dice);
    });
    expect(controlAfter((table) => playThrough(table, 'charge', { dice }))).toBeGreaterThan(proposed);
  });

  test('WPN-HAZARDOUS: it overcharges against a tank, and not against what the safe profile kills as well', () => {
    const safe = gun('Safe', { range: '24"', strength: '6', ap: '-3' });
    const hot = gun('Hot', { range: '24"', strength: '10', ap: '-3', damage: '3', abilities: 'Hazardous' });
    const shotAt = (target) => {
      const blue = [squad('Team', row(10, 34, 5), { weapons: [[safe, hot]], points: 60 })];
      const table = aBattle({ blue, pink: [target], objectives: FAR_CORNER });
      return ofType(playThrough(table, 'shooting'), 'shoot')[0];
    };
    const bold = shotAt(tank(10, 21));
    expect(bold.command.orders.prefer).toEqual([hot.id]);
    expect(bold.reason).toContain('worth the Hazardous tests');
    expect(
      shotAt(squad('Rabble', row(10, 21, 8), { stats: { toughness: 3, wounds: 1 } })).command.orders.prefer,
    ).toEqual([]);
  });

  test('it spends a once-a-battle ability on an attack that it adds to', () => {
    const switched = (attacks: string) => {
      const once = { attacks, switch: { until: 'phase', onceABattle: true } };
      const effects = [effect('Fury', [{ type: 'extra-attacks', by: 2 }], once)];
      const blue = [squad('Team', row(10, 38, 2), { weapons: [lance], effects, points: 90 })];
      return ofType(playThrough(aBattle({ blue, pink: [tank(10, 8)] }), 'shooting'), 'switch');
    };
    expect(switched('ranged').map(({ reason }) => reason)).toEqual([expect.stringMatching(/^Team uses Fury: it adds/)]);
    expect(switched('melee')).toEqual([]);
  });

  test('OBJ-2: it buys Objective Control that breaks a tie as it scores, and not if it would still be short', () => {
    const rally = {
      id: 'rally',
      name: 'Rally',
      cost: 1,
      text: '',
      turn: 'own',
      phases: ['command'],
      keywords: [],
      effect: effect('Rally', [{ type: 'model', stat: 'control', by: 1 }]),
    };
    const outcomeAgainst = (count: number) => {
      const [blue, pink] = [
        [squad('Few', row(29, 24, 2), { points: 500 })],
        [squad('Many', row(28, 20, count), { points: 500 })],
      ];
      const table = aBattle({ blue, pink, objectives: [{ x: 30, y: 22 }], blueArmy: { stratagems: [rally] } });
      return [ofType(playThrough(table, 'command', { turn: 3 }), 'stratagem').length, totalOf(table.board().game, 0)];
    };
    expect([2, 4].map(outcomeAgainst)).toEqual([
      [1, 5],
      [0, 0],
    ]);
  });

  test('it buys the army’s own stratagem only where that adds to the attack', () => {
    const boost = (attacks: string) => ({
      id: 'boost',
      name: 'Boost',
      cost: 1,
      text: '',
      turn: 'own',
      phases: ['shooting'],
      keywords: [],
      effect: effect('Boost', [{ type: 'extra-attacks', by: 2 }], { attacks }),
    });
    const bought = (attacks: string) => {
      const blue = [squad('Team', row(10, 38, 2), { weapons: [lance] })];
      const table = aBattle({ blue, pink: [tank(10, 8)], blueArmy: { stratagems: [boost(attacks)] } });
      return ofType(playThrough(table, 'shooting'), 'stratagem').filter(
        ({ command }) => command.use.id === 'army:boost',
      );
    };
    expect(bought('ranged')[0].reason).toMatch(/^Team uses Boost: it adds \d\.\d wounds on Tank$/);
    expect(bought('melee')).toEqual([]);
  });
});

describe('whole games', () => {
  test.each(['10th', '11th'] as const)(
    'it plays %s edition with no fault, and gives a reason for each command',
    (edition) => {
      const board = boardOfPair({ edition, catalogue: startersOf(500), seed: 'whole' }, 0);
      const { steps, faults } = audit({ board, players: [PLAYERS.tactical, PLAYERS.tactical], seed: 'whole' });
      expect(faults).toEqual([]);
      expect(
        steps.filter(({ play }) => !/^[^\n]{10,}$/.test(play.reason) || /undefined|NaN|Infinity/.test(play.reason)),
      ).toEqual([]);
    },
    60_000,
  );

  test('a seed gives the same game', () => {
    const catalogue = startersOf(500);
    const players = [PLAYERS.tactical, PLAYERS.random] as const;
    const play = () => selfPlay({ edition: '10th', catalogue, players, games: 1, seed: 'same', now: () => 0 });
    const first = play();
    expect(first).toMatchObject({ wins: [1, 0], safeMoves: 0 });
    expect(play().digest).toBe(first.digest);
  }, 60_000);
});
