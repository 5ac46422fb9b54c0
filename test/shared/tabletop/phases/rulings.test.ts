import { describe, expect, test } from 'vitest';
import { engagedWith } from '#shared/tabletop/phases/distances';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpStrikes } from '#shared/tabletop/phases/strike';
import { faultsOf } from '#test/support/audit';
import { aBattle, blade, row, SEATS, TANK } from '#test/support/battle';
import { gun, loaded, piece, squad } from '#test/support/table';

const MISSES = loaded({ charge: 6 }, 1);
const FAR = squad('Far', [[50, 5]]);
const BUS = squad('Bus', [[20, 30]], { ...TANK, transport: SEATS });
const GUNNERS = squad('Foes', [[20, 20]], { weapons: [gun('Rifle')] });

function at(phase, options, points = 0) {
  const battle = aBattle(options);
  battle.goTo(phase, { dice: MISSES });
  for (const side of [0, 1]) battle.setPoints(side, points);
  return battle;
}

const setWounds = (battle, name, place, left) => ({
  type: 'set-wounds',
  modelId: battle.unit(name).members[place].id,
  left,
});

describe('moves', () => {
  test('AIR-1: an aircraft cannot fly a second leg after its turn', () => {
    const jet = squad('Jet', [[5, 40]], { ...TANK, keywords: ['Vehicle', 'Aircraft', 'Fly'] });
    const battle = at('movement', { blue: [jet], pink: [FAR] });
    battle.play(battle.slide('Jet', 20, 0, { facing: -90 }));
    expect(battle.attempt(battle.slide('Jet', 0, -20, { facing: -90 }))).toBe('Jet has already moved this turn');
  });

  test('TRN-2, STRAT-OVERWATCH: a unit that is fired at as its move ends may embark, until another unit moves', () => {
    const firedAt = () => {
      const battle = at('movement', { blue: [squad('A', [[24, 33]]), BUS], pink: [GUNNERS] }, 1);
      battle.play(battle.slide('A', 0, -3));
      battle.play(battle.use('overwatch', 'Foes', 'A'), MISSES);
      return battle;
    };
    const embark = { type: 'embark', unitId: '0:A', transportId: '0:Bus' };
    const battle = firedAt();
    expect([battle.attempt(battle.slide('A', 0, -1)), battle.attempt(embark)]).toEqual([
      'A has already moved this turn',
      null,
    ]);
    const late = firedAt();
    late.play(late.slide('Bus', 1, 0));
    expect(late.attempt(embark)).toBe('A has already moved this turn');
  });

  test('CHG-4: a model that can end nearer may not stay where it is', () => {
    // A roll of 2 takes the first model across 2" into contact, and the second only to its back.
    const battle = at('charge', {
      blue: [
        squad('A', [
          [20, 23],
          [20, 24],
        ]),
      ],
      pink: [squad('Foes', [[20, 20]])],
    });
    battle.play(battle.charge('A', 'Foes'), loaded({ charge: 1 }));
    expect(battle.attempt(battle.slide('A', 0, -2, { only: [0] }))).toBe('A can end nearer to a target, so it must');
    expect(battle.attempt(battle.slide('A', 0, -2))).toBeNull();
    expect(engagedWith(battle.board(), battle.unit('A'))).toHaveLength(1);
  });
});

describe('the attacker’s choices', () => {
  const leader = (name, x) => squad(name, [[x, 20]], { keywords: ['Character'], attachedTo: 'Foes' });
  const SNIPES = { weapons: [gun('Longrifle', { abilities: 'Precision' })] };

  test('WPN-PRECISION: only the models that see the leader pick it out', () => {
    const snipers = squad(
      'A',
      [
        [20, 30],
        [30, 20],
      ],
      SNIPES,
    );
    const battle = aBattle({
      terrain: [piece('ruin', 21, 21, 26, 22)],
      blue: [snipers],
      pink: [squad('Foes', [[20, 20]]), leader('Boss', 22.9)],
    });
    const { groups } = battle.shot('A', 'Foes').plan;
    expect(groups.map(({ precision }) => precision).toSorted()).toEqual([false, true]);
  });

  test.each([
    [1, 'Foes + Aide'],
    [2, 'Foes + Boss'],
  ])('WPN-PRECISION: the attacker picks between two leaders (model %i)', (place, left) => {
    const battle = at('shooting', {
      blue: [squad('A', [[20, 30]], SNIPES)],
      pink: [squad('Foes', [[20, 20]]), leader('Boss', 18.5), leader('Aide', 21.5)],
    });
    battle.play(battle.shoot('A', 'Foes', { leaderId: battle.unit('Foes').models[place].id }), loaded({ save: 1 }));
    expect(battle.unit('Foes').name).toBe(left);
  });

  test('SHOOT-4, FIGHT-6: the attacker picks the order of profiles', () => {
    const weapons = [gun('Rifle'), gun('Cannon'), blade(), blade('Tail', { abilities: 'Extra Attacks' })];
    const battle = aBattle({ blue: [squad('A', [[20, 30]], { weapons })], pink: [GUNNERS] });
    const names = ({ plan }) => plan.groups.map(({ volley }) => plan.volleys[volley].name);
    const orders = { ...NO_ORDERS, sequence: ['Cannon', 'Tail'] };
    expect([
      names(battle.shot('A', 'Foes')),
      names(battle.shot('A', 'Foes', orders)),
      names(lineUpStrikes(battle.board(), battle.unit('A'), battle.unit('Foes'), orders, true)[0]),
    ]).toEqual([
      ['Rifle', 'Cannon'],
      ['Cannon', 'Rifle'],
      ['Tail', 'Blade'],
    ]);
  });

  test('FIGHT-6: attacks cannot be split to a unit that is not in the game', () => {
    const battle = at('fight', { blue: [squad('A', [[20, 21]], { weapons: [blade()] })], pink: [GUNNERS] });
    const splits = [{ weaponId: 'Blade', targetId: '1:nobody' }];
    expect(battle.attempt(battle.strike('A', 'Foes', { splits }))).toBe('That unit is not in this game');
  });
});

test('STRAT-2: a player who asks for it is offered a reaction with 1 CP too few, and never pays below 0', () => {
  const battle = at('movement', { blue: [squad('A', [[20, 33]])], pink: [GUNNERS] });
  battle.play(battle.slide('A', 0, -1));
  expect(battle.offered()).toEqual([]);
  battle.standing(1, 'discount', 'ask');
  battle.play(battle.slide('A', 0, -1));
  expect(battle.offered()).toEqual(['overwatch Foes']);
  battle.play(battle.use('overwatch', 'Foes', 'A'), MISSES);
  expect(battle.game().commandPoints).toEqual([0, 0]);
});

test('MIS-5: points can be entered for an earlier round, and not for a later one', () => {
  const battle = aBattle({ blue: [BUS], pink: [FAR] });
  battle.goTo('command', { round: 2 });
  const tally = (round) => battle.attempt({ type: 'tally', side: 0, kind: 'secondary', points: 4, round });
  expect([tally(1), tally(3)]).toEqual([null, 'Round 3 has not begun: this is round 2']);
  expect(battle.game().scores.at(-1)).toEqual({ side: 0, round: 1, kind: 'secondary', points: 4 });
});

describe('the referee', () => {
  const riding = () =>
    at('movement', { blue: [squad('A', row(23, 30, 2)), BUS], pink: [FAR], away: { A: { aboard: 'Bus' } } });

  test('slays and returns a passenger, and returns one that fell before its unit got out', () => {
    const battle = riding();
    battle.play(setWounds(battle, 'A', 1, 0));
    battle.play(setWounds(battle, 'A', 1, 1));
    expect([battle.count('A'), battle.unit('A').models]).toEqual([2, []]);
    battle.play(setWounds(battle, 'A', 1, 0));
    battle.play(battle.setUp('A', [[23, 30]]));
    battle.play(setWounds(battle, 'A', 1, 1));
    expect([battle.unit('A').models.length, ...faultsOf(battle.board())]).toEqual([2]);
  });

  test('RES-4: a unit that never arrived returns to Reserves, and can arrive', () => {
    const battle = aBattle({ blue: [squad('A', [[5, 5]]), BUS], pink: [FAR], away: { A: { reserve: 'strategic' } } });
    battle.goTo('movement', { round: 4 });
    expect(battle.count('A')).toBe(0);
    battle.play(setWounds(battle, 'A', 0, 1));
    expect(battle.attempt(battle.setUp('A', [[3, 22]]))).toBeNull();
  });

  test('TRN-5: a wreck that is slain again makes its passengers roll only once', () => {
    const battle = riding();
    for (const _ of [1, 2]) battle.play(setWounds(battle, 'Bus', 0, 0));
    battle.settle();
    expect(battle.events.filter(({ roll }) => roll === 'bail-out')).toHaveLength(1);
  });

  test('CHG-3: a charge is judged on the table as the referee left it during the offer of a re-roll', () => {
    const battle = at('charge', { blue: [squad('A', [[20, 30]])], pink: [squad('Foes', [[20, 20]])] }, 1);
    battle.play(battle.charge('A', 'Foes'), loaded({ charge: 2 }));
    expect(battle.offered()).toEqual(['reroll A']);
    battle.play({ type: 'reposition', poses: battle.setUp('A', [[20, 25]]).poses });
    battle.settle();
    expect(battle.unit('A').status.charge).toBe('made');
  });

  test('FIGHT-2, STRAT-COUNTER: a fight allowed in another phase draws no counter, and the unit fights again', () => {
    const armed = { weapons: [blade()] };
    const battle = at('charge', { blue: [squad('A', [[20, 21]], armed)], pink: [squad('Foes', [[20, 20]], armed)] }, 2);
    battle.play({ type: 'waive', command: battle.about('fight', 'A') });
    battle.accept(MISSES);
    expect([battle.game().question, battle.unit('A').status.hasFought]).toEqual([null, false]);
  });

  test('a transport that is slain after the end asks nobody to get out', () => {
    const battle = riding();
    battle.play({ type: 'concede', side: 1 });
    battle.play(setWounds(battle, 'Bus', 0, 0));
    expect(battle.game().question).toBeNull();
  });

  test('RES-3: a unit that is redeployed into Reserves cannot arrive in round 1', () => {
    const battle = aBattle({ blue: [squad('A', [[5, 40]]), BUS], pink: [FAR], opening: {} });
    const place = { type: 'reposition', poses: battle.setUp('A', [[5, 40]]).poses };
    expect(battle.attempt(place)).toBe('First declare leaders, passengers and Reserves');
    while (battle.game().question.kind !== 'deploy') battle.accept();
    battle.play(place);
    battle.play(battle.about('to-reserves', 'A'));
    battle.goTo('movement', { round: 1 });
    expect(battle.attempt(battle.setUp('A', [[3, 22]]))).toBe('A cannot arrive before round 2');
  });
});
