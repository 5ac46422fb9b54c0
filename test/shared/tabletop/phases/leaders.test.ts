import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streamDice } from '#shared/dice/generator';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { sample } from '#shared/tabletop/attack/odds/sample';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpStrikes } from '#shared/tabletop/phases/strike';
import { asTarget, fightersOf } from '#shared/tabletop/tactics/pairing';
import { blade } from '#test/support/battle';
import { standardErrors } from '#test/support/matchups';
import { aTable, effect, gun, loaded, piece, squad } from '#test/support/table';

const RIDER = { keywords: ['Mounted'] };
const leader = (name, at, stats = {}, more = {}) =>
  squad(name, at, {
    attachedTo: 'X',
    keywords: ['Mounted', 'Character'],
    stats: { wounds: 2, save: 7, ...stats },
    ...more,
  });
const sniper = (attacks) => gun('Needle', { attacks, skill: '2+', strength: '8', abilities: 'Precision' });
const wounds = (table) => table.unit('X').models.map(({ stats, woundsLost }) => stats.wounds - woundsLost);
const idOf = (table, name) => table.unit('X').models.find(({ sheet }) => sheet.name === name).id;

describe.each(['10th', '11th'])('in %s edition', (edition) => {
  /** From (31, 24) the ruin hides what stands left of x = 29 at y = 17. */
  const court = (attacks, [lordAt, sageAt]) =>
    aTable({
      edition,
      blue: [squad('A', [[31, 24]], { weapons: [sniper(attacks)] })],
      pink: [
        squad('X', [[31, 16]], { ...RIDER, stats: { wounds: 3, save: 7 } }),
        leader('Lord', [[lordAt, 17]]),
        leader('Sage', [[sageAt, 17]], { wounds: 3 }),
      ],
      terrain: [piece('ruin', 10, 18, 30.4, 22)],
    });

  test('WPN-PRECISION, 11-WPN-PRECISION: the attacker’s pick is hit, though another leader is wounded', () => {
    const table = court('1', [32.5, 34]);
    table.play({ type: 'set-wounds', modelId: idOf(table, 'Lord'), left: 1 });
    const orders = { leaderId: idOf(table, 'Sage') };
    // One attack cannot slay the Sage, and would slay the Lord 25 times in 36.
    expect(table.shot('A', 'X', orders).odds.slain[0]).toBeCloseTo(1, 12);
    expect(table.shot('A', 'X').odds.slain[1]).toBeCloseTo(25 / 36, 12);
    table.play(table.shoot('A', 'X', orders), loaded());
    expect(wounds(table)).toEqual([3, 1, 2]);
  });

  test('WPN-PRECISION, 11-WPN-PRECISION: an unseen leader is not picked out, before or after the one that is seen', () => {
    for (const [places, left] of [
      [
        [33, 28.5],
        [1, 3],
      ],
      [
        [28.5, 33],
        [2, 2],
      ],
    ]) {
      const table = court('4', places);
      const leaderId = idOf(table, places[0] < 30 ? 'Lord' : 'Sage');
      table.play(table.shoot('A', 'X', { leaderId }), loaded());
      expect(wounds(table)).toEqual(left);
    }
  });

  test('ATK-4, 11-ATK-7: a leader’s retinue is no Bodyguard, however tough', () => {
    const beast = [33, 14, { name: 'Beast', stats: { wounds: 1, toughness: 8 } }];
    const table = aTable({
      edition,
      blue: [squad('A', [[31, 24]], { weapons: [gun('Rifle')] })],
      pink: [squad('X', [[31, 16]], { stats: { toughness: 3 } }), leader('Lord', [[32, 15], beast])],
    });
    const woundsOn = () => table.shot('A', 'X').plan.groups[0].wound.succeedsOn;
    expect(woundsOn()).toBe(3);
    const { rosters, weapons } = table.board().catalogue;
    expect(asTarget(fightersOf(rosters[1], weapons)[0], false).value.toughness).toBe(3);
    table.play({ type: 'set-wounds', modelId: idOf(table, 'X'), left: 0 });
    expect(woundsOn()).toBe(6);
  });

  test('11-ATK-3: away from a board too, only 11th edition shelters the Character of a unit that joins nobody', () => {
    const beast = [33, 14, { name: 'Beast', stats: { wounds: 1 } }];
    const table = aTable({ edition, blue: [], pink: [{ ...leader('Lord', [[32, 15], beast]), attachedTo: null }] });
    const { catalogue, edition: rules } = table.board();
    const { models } = asTarget(fightersOf(catalogue.rosters[1], catalogue.weapons)[0], false).value;
    expect(models.map(rules.attack.isSheltered)).toEqual([false, edition === '11th']);
  });

  test('ATK-7, 11-ATK-3: models that join a unit and are no Characters cannot be picked out', () => {
    const thralls = squad(
      'Thralls',
      [
        [32.5, 16],
        [34, 16],
      ],
      { attachedTo: 'X' },
    );
    const table = aTable({
      edition,
      blue: [squad('A', [[31, 24]], { weapons: [sniper('1')] })],
      pink: [squad('X', [[31, 16]]), thralls],
    });
    expect(table.shot('A', 'X').plan.groups[0].precision).toBe(false);
  });

  test('the odds, the sampler and the dice agree whoever is wounded, seen or picked', () => {
    const ids = ['first', 'second', 'third'];
    const aLeader = fc.record({
      wounds: fc.integer({ min: 2, max: 3 }),
      woundsLost: fc.nat(1),
      save: fc.integer({ min: 3, max: 6 }),
    });
    const aVolley = fc.record({
      abilities: fc.constantFrom('', 'Precision', 'Precision, Devastating Wounds'),
      damage: fc.constantFrom('1', '2', 'D3'),
      leadersSeen: fc.subarray(ids),
    });
    fc.assert(
      fc.property(
        fc.tuple(aLeader, aLeader, aLeader),
        fc.array(aVolley, { minLength: 1, maxLength: 3 }),
        (leaders, guns) => {
          const plain = { invulnerable: null, feelNoPain: null, feelNoPainMortal: null, inCover: false };
          const models = [
            { ...plain, id: 'guard', name: 'Guard', wounds: 2, woundsLost: 0, save: 5, isLeader: false },
            ...leaders.map((each, place) => ({ ...plain, ...each, id: ids[place], name: ids[place], isLeader: true })),
          ];
          // In 10th a saved attack also decides who takes the next, which the odds follow if those seen stand first.
          const seenOf = (seen) => (edition === '10th' ? ids.slice(0, seen.length) : seen);
          const volleys = guns.map(({ leadersSeen, ...fields }) => ({
            weapon: gun('Gun', { attacks: '5', strength: '5', ...fields }),
            firers: [{ count: 1, distance: 1, leadersSeen: seenOf(leadersSeen) }],
            modifiers: [],
          }));
          const target = {
            name: 'X',
            keywords: [],
            toughness: 4,
            models,
            stealth: false,
            isUnseen: false,
            modifiers: [],
          };
          const attacker = { name: 'A', stationary: false, charged: false };
          const plans = [planAttack({ attacker, volleys, target, cover: 'save' }, EDITIONS[edition])];
          const odds = exactOdds(plans);
          expect(odds.exact).toBe(true);
          expect(standardErrors(odds, sample(plans, 2000).odds, 2000)).toBeLessThan(5);
          const trials = 400 * Number(process.env.ODDS_RUNS ?? 1);
          expect(standardErrors(odds, rolledOdds(plans, trials, streamDice('picks')), trials)).toBeLessThan(5);
        },
      ),
      { seed: 11, numRuns: 25 },
    );
  }, 600_000);
});

test('WPN-PRECISION, 11-WPN-PRECISION: in melee each model must see the leader in 10th, and any one in 11th', () => {
  const preciseIn = (edition) => {
    const table = aTable({
      edition,
      blue: [
        squad(
          'A',
          [
            [29.5, 22.6],
            [31, 22.6],
          ],
          { weapons: [blade('Dirk', { abilities: 'Precision' })] },
        ),
      ],
      pink: [squad('X', [[31, 21]], RIDER), leader('Lord', [[31, 15]])],
      terrain: [piece('ruin', 10, 16, 30.45, 22)],
    });
    const [{ plan }] = lineUpStrikes(table.board(), table.unit('A'), table.unit('X'), NO_ORDERS, true);
    return plan.groups.map(({ weapons, precision }) => [weapons, precision]);
  };
  expect(preciseIn('10th')).toEqual([
    [1, false],
    [1, true],
  ]);
  expect(preciseIn('11th')).toEqual([[2, true]]);
});

test('11-ABL-ATTACHED: a rule for a unit that is led outlasts the Bodyguard, and ends with the leader', () => {
  const led = effect('Drilled', [{ type: 'roll', roll: 'hit', by: 1 }], {
    when: [{ type: 'state', whose: 'own', state: 'leading' }],
  });
  const hitsAfterLosing = (name) => {
    const armed = { weapons: [gun('Rifle')], effects: [led] };
    const table = aTable({
      edition: '11th',
      blue: [squad('A', [[31, 24]])],
      pink: [squad('X', [[31, 16]], armed), leader('Lord', [[32.5, 16]], {}, armed)],
    });
    table.play({ type: 'set-wounds', modelId: idOf(table, name), left: 0 });
    return table.shot('X', 'A').plan.groups[0].hit.succeedsOn;
  };
  expect(['X', 'Lord'].map(hitsAfterLosing)).toEqual([2, 3]);
});
