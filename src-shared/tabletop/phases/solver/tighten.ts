import { put, type Spot } from '../../../geometry/placement-layout';
import { coherentWith } from '../../../geometry/placement-mend';
import type { BoardUnit } from '../board';
import type { Path } from '../pieces';
import type { Fighter } from './melee';
import type { Post } from './posts';
import { bestPost, fightingPost, furthestFirst, verdictOn, WORTH, worthsIn, type Press } from './press';

/** Moves one fighter to a better place with the rest left as they are, if the rules then accept the whole. */
export function movesUp(
  press: Press,
  index: number,
  find: (suits: (at: Spot) => boolean) => Post | undefined,
): boolean {
  const { melee, layout } = press;
  const fighter = melee.fighters[index];
  const was = layout.placed[index];
  if (!fighter || !was || fighter.isPinned) return false;
  const isReachedByOthers = (enemy: BoardUnit): boolean =>
    melee.fighters.some(
      (other, place) =>
        place !== index && melee.reachedFrom(other, layout.placed[place] ?? other.start).includes(enemy),
    );
  const duties =
    melee.manoeuvre.kind === 'charge'
      ? melee.reachedFrom(fighter, was).filter((enemy) => !isReachedByOthers(enemy))
      : [];
  const isCoherent = coherentWith(layout, index);
  const post = find((at) => isCoherent(at) && duties.every((enemy) => melee.reachedFrom(fighter, at).includes(enemy)));
  if (!post) return false;
  put(layout, index, post);
  if (press.isTrusting || verdictOn(press)) return true;
  put(layout, index, was);
  return false;
}

/** CHG-4, FIGHT-4: moves the first of the given fighters that is short of a base contact which it could make. */
export function makeContact(press: Press, among: readonly number[]): Fighter | undefined {
  const { fighters } = press.melee;
  const worths = worthsIn(press);
  const moved = among.find(
    (index) =>
      worths[index] !== WORTH.contact &&
      movesUp(press, index, (suits) => bestPost(press, index, fighters[index]?.contacts() ?? [], suits)),
  );
  return moved === undefined ? undefined : fighters[moved];
}

/** 11-CHG-2: moves the first fighter that is out of a fight which it could join. */
export function joinFight(press: Press): Fighter | undefined {
  const worths = worthsIn(press);
  return press.melee.fighters.find(
    (_fighter, index) => worths[index] === 0 && movesUp(press, index, (suits) => fightingPost(press, index, suits)),
  );
}

function improve(press: Press): void {
  const order = furthestFirst(press.melee).reverse();
  const settle = (): void => {
    for (let made = 0; made < order.length && makeContact(press, order);) made++;
  };
  settle();
  const worths = worthsIn(press);
  const idle = order.filter((index) => worths[index] === 0);
  if (idle.filter((index) => movesUp(press, index, (suits) => fightingPost(press, index, suits))).length > 0) settle();
  // One that has moved up may have made room for another.
  const mustJoin = press.melee.manoeuvre.kind === 'charge' && press.melee.board.edition.combat.closeEnough !== null;
  for (let left = mustJoin ? order.length : 0; left > 0 && joinFight(press); left--) settle();
}

/** Improves a legal placement one model at a time, until none is short of contact, and gives it as paths. */
export function tighten(press: Press): Path[] | null {
  const { layout } = press;
  const start = [...layout.placed];
  // The rules hardly ever refuse a step, so they are asked about each only if they refuse the outcome.
  improve({ ...press, isTrusting: true });
  const paths = verdictOn(press);
  if (paths) return paths;
  layout.placed = start;
  improve(press);
  return verdictOn(press);
}
