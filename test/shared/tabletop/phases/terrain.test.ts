import { describe, expect, test } from 'vitest';
import { aTable, gun, piece, squad } from '#test/support/table';

/** What the models at `from` make of one at `at`: `hidden`, `cover` or `open`. */
function view(terrain, from, at, { observer = ['Infantry'], target = ['Infantry'] } = {}) {
  const table = aTable({
    terrain: [terrain].flat(),
    blue: [squad('A', Array.isArray(from[0]) ? from : [from], { keywords: observer })],
    pink: [squad('B', [at], { keywords: target })],
  });
  const { shooters, situation } = table.shot('A', 'B');
  if (!shooters.some(({ nearestSeen }) => nearestSeen)) return 'hidden';
  return situation.target.models[0].inCover ? 'cover' : 'open';
}

describe('TER-RUIN-5', () => {
  const ruin = piece('ruin', 20, 10, 26, 20);

  test('a footprint blocks what lies beyond it, however low the ruin', () => {
    expect(view({ ...ruin, height: 0 }, [10, 15], [35, 15], { observer: ['Towering'] })).toBe('hidden');
  });

  test('one clear line is enough, and a line that touches the footprint is not clear', () => {
    expect([view(ruin, [10, 10.49], [35, 10.49]), view(ruin, [10, 10.5], [35, 10.5])]).toEqual(['cover', 'hidden']);
  });

  test('a line through a slit between two ruins is found, though no centre lies on it', () => {
    const slit = [piece('ruin', 20, 10, 26, 15.3), piece('ruin', 20, 15.32, 26, 20)];
    expect([view(slit, [10, 15], [35, 15]), view(slit, [10, 14.7], [35, 14.7])]).toEqual(['cover', 'hidden']);
  });

  test('TER-RUIN-3: a model partly inside is seen from the far side, but does not see through', () => {
    expect([
      view(ruin, [10, 15], [26.4, 15]),
      view(ruin, [26.4, 15], [10, 15]),
      view(ruin, [10, 15], [26.5, 15]),
    ]).toEqual(['cover', 'hidden', 'hidden']);
  });

  test('it sees out on the side where it sticks out, and everywhere once wholly inside', () => {
    expect([
      view(ruin, [25.6, 15], [40, 15]),
      view(ruin, [25.6, 15], [10, 15]),
      view(ruin, [25.5, 15], [10, 15]),
    ]).toEqual(['open', 'hidden', 'open']);
  });

  test('Towering needs only a toe in, and Aircraft are exempt both ways', () => {
    expect(view(ruin, [26.4, 15], [10, 15], { observer: ['Towering'] })).toBe('open');
    expect(view(ruin, [10, 15], [35, 15], { target: ['Aircraft'] })).toBe('open');
    expect(view(ruin, [10, 15], [35, 15], { observer: ['Aircraft'] })).toBe('open');
  });

  test('being in one ruin gives no view through another', () => {
    expect(view([ruin, piece('ruin', 30, 10, 32, 20)], [23, 15], [40, 15])).toBe('hidden');
  });

  test('an L-shaped footprint blocks along its arms and not in its crook', () => {
    const corners = [
      [0, 0],
      [10, 0],
      [10, 2],
      [2, 2],
      [2, 10],
      [0, 10],
    ].map(([x, y]) => ({ x, y }));
    const bent = { ...ruin, x: 20, y: 10, footprint: corners };
    expect([view(bent, [35, 25], [24, 14]), view(bent, [10, 14], [24, 14]), view(bent, [35, 25], [21, 11])]).toEqual([
      'open',
      'hidden',
      'cover',
    ]);
  });
});

describe('cover', () => {
  const ruin = piece('ruin', 20, 10, 26, 20);

  test('TER-RUIN: wholly within, or screened from any one model of the attacking unit', () => {
    expect([
      view(ruin, [10, 15], [21, 15]),
      view(ruin, [10, 9], [35, 9]),
      view(
        ruin,
        [
          [10, 9],
          [10, 12],
        ],
        [35, 9],
      ),
    ]).toEqual(['cover', 'open', 'cover']);
  });

  test('VIS-3: a ruin behind the target, even under its heel, gives nothing', () => {
    expect(view(ruin, [10, 15], [19.8, 15])).toBe('open');
  });

  test('ATK-10, ATK-11, TRAP-9: +1 for each model on its own, but not for Sv 3+ against AP 0', () => {
    const saves = (save, ap) =>
      aTable({
        terrain: [ruin],
        blue: [squad('A', [[10, 15]], { weapons: [gun('Gun', { ap })] })],
        pink: [
          squad(
            'B',
            [
              [18, 15],
              [21, 15],
            ],
            { stats: { save } },
          ),
        ],
      })
        .shot('A', 'B')
        .plan.groups[0].saves.map(({ passesOn }) => passesOn);
    expect([saves(4, '0'), saves(3, '0'), saves(3, '-1')]).toEqual([
      [3, 4],
      [3, 3],
      [3, 4],
    ]);
  });

  test('TER-CRATER: Infantry wholly on it, and nobody behind it', () => {
    const crater = piece('crater', 20, 10, 26, 20, { height: 0.5 });
    expect([
      view(crater, [10, 15], [23, 15]),
      view(crater, [10, 15], [23, 15], { target: ['Vehicle'] }),
      view(crater, [10, 15], [30, 15]),
    ]).toEqual(['cover', 'open', 'open']);
  });

  test('TER-BARRICADE: screened Infantry wholly within 3"', () => {
    const barricade = piece('barricade', 20, 10, 21, 20, { height: 1 });
    const behind = (x, target?) => view(barricade, [10, 15], [x, 15], { target });
    expect([behind(23.5), behind(23.6), behind(23, ['Vehicle']), behind(19)]).toEqual([
      'cover',
      'open',
      'open',
      'open',
    ]);
  });

  test('TER-DEBRIS, TER-HILL, VIS-3: it blocks when taller than both models, and otherwise screens', () => {
    const across = (type, height, observer?) =>
      view(piece(type, 20, 10, 26, 20, { height }), [10, 15], [35, 15], { observer });
    expect([across('debris', 1.5), across('debris', 2), across('hill', 2), across('hill', 2, ['Vehicle'])]).toEqual([
      'cover',
      'hidden',
      'hidden',
      'cover',
    ]);
  });

  test('TER-WOODS-1: it never blocks, covers those in or beyond it, and is looked out of freely', () => {
    const woods = piece('woods', 20, 10, 26, 20);
    expect([
      view(woods, [10, 15], [35, 15]),
      view(woods, [10, 15], [23, 15]),
      view(woods, [23, 15], [35, 15]),
      view(woods, [10, 15], [35, 15], { observer: ['Towering'] }),
    ]).toEqual(['cover', 'cover', 'open', 'open']);
  });
});
