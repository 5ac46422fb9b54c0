import { expect, test } from 'vitest';
import { reserveAllowances } from '#shared/tabletop/phases/setup/reserves';
import { grenade } from '#shared/tabletop/phases/stratagems/offensive';
import { usesNow } from '#shared/tabletop/phases/stratagems/usable';
import { aTable, squad } from '../../../support/table';

const pink = [squad('Mob', [[10, 15]])];

test('STRAT-1, STRAT-2, SHOCK-5: a stratagem that cannot be used says why', () => {
  const table = aTable({ mission: 'only-war', blue: [squad('Guard', [[10, 10]], { keywords: ['Grenades'] })], pink });
  function now(isDiscounted = false) {
    const uses = usesNow(table.board(), 0, grenade, isDiscounted);
    return uses.ok ? uses.value : uses.refusal.code;
  }
  const uses = [{ id: 'grenade', unitId: '0:Guard', targetId: '1:Mob' }];
  expect(now()).toBe('not-now');
  table.nextPhase(2);
  expect(now()).toEqual(uses);
  table.play({ type: 'set-points', side: 0, points: 0 });
  expect([now(), now(true)]).toEqual(['no-points', uses]);
  table.play({ type: 'set-shock', unitId: '0:Guard', isShocked: true });
  expect(now(true)).toBe('shocked');
});

test('RES-2, RES-4: passengers count towards each limit, and Deep Strike not towards the Strategic one', () => {
  const blue = [100, 50, 30, 220].map((points, place) => squad(`U${place}`, [[10 + 5 * place, 40]], { points }));
  const chosen = { aboard: { '0:U1': '0:U0' }, reserves: { '0:U0': 'strategic', '0:U2': 'deep-strike' } };
  const allowancesIn = (mission) =>
    reserveAllowances(aTable({ mission, blue, pink, blueArmy: { pointsLimit: 1000 } }).board(), 0, chosen);
  expect(allowancesIn('only-war')).toEqual([{ of: 'strategic', used: 150, most: 250 }]);
  expect(allowancesIn('take-and-hold').slice(1)).toEqual([
    { of: 'units', used: 3, most: 2 },
    { of: 'points', used: 180, most: 200 },
  ]);
});
