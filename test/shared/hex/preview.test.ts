import { expect, test } from 'vitest';
import { streamDice } from '#shared/dice/generator';
import { cellIndex, gridHexes } from '#shared/hex/library/map';
import { damageField, previewShot } from '#shared/hex/rules/preview';
import { startGame } from '#shared/hex/rules/state';
import { starterGames } from '#shared/starter/hex/library';
import { accepted, aGame, at, refusalOf } from '#test/support/hex';

test('the waterfall runs from base to final damage, from the hex where the actor is held', () => {
  const game = aGame(['Ar..f', '.....'], { X: { start: at(0, 4), armor: 40 } });
  const { waterfall, toHit } = accepted(previewShot(game.content, game.actor('A'), game.actor('X'), at(0, 1)));
  expect(waterfall.map(({ name, text, after }) => `${name} ${text} ${after.toFixed(3)}`)).toEqual([
    'Base 20 20.000',
    'Distance 85% 17.000',
    'Terrain 110% 18.700',
    'Cover 70% 13.090',
    'Armor 80% 10.472',
    'Random 100% 10.472',
    'Final 10 10.000',
  ]);
  expect(waterfall.map(({ before }) => before)).toEqual([0, ...waterfall.slice(0, -1).map(({ after }) => after)]);
  expect(toHit).toEqual({ aim: 60, highGround: 20, evasion: 0, suppression: 0, chance: 80 });
  expect(refusalOf(previewShot(game.content, game.actor('A'), game.actor('X'), at(-1, 0))).code).toBe('off-map');
});

test('the chance to kill is exact, and the preview agrees with seeded rolls', () => {
  const game = aGame(['A....X', '......'], { X: { health: 22 } });
  const preview = accepted(previewShot(game.content, game.actor('A'), game.actor('X')));
  // 22 needs a critical, or one of the six rolls from 110% to 115%.
  expect(preview.killChance).toBeCloseTo(0.6 * (0.05 + (0.95 * 6) / 31), 12);

  const [trials, dice] = [40_000, streamDice('preview')];
  const dealt = new Map<number, number>();
  let [kills, total] = [0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const [shot, ...rest] = accepted(game.try({ type: 'attack', actor: 0, target: 1 }, dice));
    if (shot?.type !== 'attacked' || !shot.hit) continue;
    dealt.set(shot.hit.damage, (dealt.get(shot.hit.damage) ?? 0) + 1);
    total += shot.hit.damage;
    if (rest[0]?.type === 'fell') kills++;
  }
  const expectNear = (count: number, chance: number) =>
    expect(Math.abs(count / trials - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / trials));
  expect([...dealt.keys()].sort((a, b) => a - b)).toEqual(preview.spread.map(({ damage }) => damage));
  for (const { damage, chance } of preview.spread) expectNear(dealt.get(damage)!, 0.6 * chance);
  expectNear(kills, preview.killChance);
  expect(Math.abs(total / trials - preview.meanDamage)).toBeLessThan(0.2);
});

test("the damage field shows range, cover, an enemy's armor and the shadow of a wall", () => {
  const game = aGame(
    [...'A..fX.#..'].map((mark) => `${mark}#`),
    { X: { armor: 50 } },
  );
  const column = damageField(game.state, game.content, game.actor('A')).filter((_, index) => index % 2 === 0);
  expect(column).toEqual([null, 14, 15, 11, 12, 20, null, null, null]);
});

test('the damage field and the preview agree from every hex', () => {
  const content = starterGames()[2]!;
  const state = startGame(content);
  const [attacker, enemy] = [state.actors[0]!, state.actors[5]!];
  for (const from of gridHexes(content.map)) {
    const preview = previewShot(content, attacker, enemy, from);
    const shaded = damageField(state, content, attacker, from)[cellIndex(content.map, enemy.at)];
    expect(shaded).toBe(preview.ok ? preview.value.damage : null);
  }
});
