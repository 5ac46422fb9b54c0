import { sum } from '../../../lists';
import { onceEach } from '../../../once-each';
import { livingOf, unitById, type Board, type BoardUnit } from '../../phases/board';
import { boardWith } from '../../phases/build-board';
import { remembered } from '../../phases/solver/vicinity';
import type { Ground } from '../../table/ground';
import { withModels } from '../../tactics/suppose';
import { NO_HARM, worthsOn, type Harm, type Worth, type Worths } from '../../tactics/worth';

/** What whole, unhurt units do to each other. It keeps boards alive, so it lasts only as long as its game's ground. */
const paperOn = onceEach<Ground, Map<string, Worth>>(() => new Map());

/** Units that were bought alike share their odds. */
function namesakesOf(board: Board): Map<string, string> {
  return new Map(
    board.units.map(({ id, side, sheets }) => {
      const roster = board.rosters[side]?.units ?? [];
      const parts = sheets.map((sheet) => {
        const first = roster.find((other) => other.name === sheet.name && printOf(other) === printOf(sheet));
        return `${(first ?? sheet).id}${board.game.hoveringIds.includes(`${side}:${sheet.id}`) ? ' hovering' : ''}`;
      });
      return [id, `${side} ${parts.join('+')}`];
    }),
  );
}

const INCIDENTAL = new Set(['id', 'attachedTo', 'aboard', 'text', 'reminders']);

const printOf = onceEach((sheet: object) =>
  JSON.stringify(sheet, (key, value) => (INCIDENTAL.has(key) ? undefined : value)),
);

/** Leaders and special weapons fall last, so a unit keeps more of its punch than of its models. */
const PUNCH = 0.85;

function strengthOf(board: Board, unit: BoardUnit): number {
  if (unit.slainCount === 0) return 1;
  const bulkOf = (members: BoardUnit['members']): number => sum(members, ({ stats }) => stats.wounds);
  return (bulkOf(livingOf(board, unit)) / bulkOf(unit.members)) ** PUNCH;
}

/** An attack that nearly always destroys its target has wounds to spare, which its mean leaves out. */
const TO_SPARE = 0.7;

/** In a real fight about this many models get to strike, and this share of any more. */
const FRONT_RANK = 5;
const BEHIND = 0.45;

function scaledBy(worth: Worth, strength: number, models: number): Worth {
  const inReach = Math.min(1, (FRONT_RANK + BEHIND * (models - FRONT_RANK)) / models);
  const scale = (harm: Harm, share: number): Harm =>
    harm.wounds === 0 ? NO_HARM : { ...harm, wounds: share * harm.wounds * (1 + TO_SPARE * harm.kills ** 2) };
  return {
    ...worth,
    ranged: (bearing) => scale(worth.ranged(bearing), strength),
    melee: (hasCharged) => scale(worth.melee(hasCharged), strength * inReach),
  };
}

/** The overlays' worths, worked out once for each pair at full strength and scaled to what the attacker has left. */
export function worthsFrom(board: Board, spend: (work: number) => void): Worths {
  const { game } = board;
  const [paper, names] = [paperOn(board.ground), namesakesOf(board)];
  const unhurt = { poses: {}, slain: {}, woundsLost: {}, units: {}, boons: [], switches: {}, spentWeapons: {} };
  let blank: Board | undefined;
  const known = new Map<string, Worth>();
  return (attacker, target) => {
    const { movement } = attacker.status;
    const ran = movement === 'advanced' || movement === 'fell-back' ? movement : 'undecided';
    return remembered(known, `${attacker.id} ${attacker.slainCount} ${ran} ${target.id}`, () => {
      spend(1);
      const key = [game.edition, game.cover, names.get(attacker.id), ran, names.get(target.id)].join();
      const worth = remembered(paper, key, () => {
        blank ??= boardWith(board, { ...game, ...unhurt, turn: 1, phase: 'shooting', committedIds: [], attack: null });
        const { board: posed, unit } = withModels(blank, unitById(blank, attacker.id) ?? attacker);
        const status = { ...unit.status, movement: ran } as const;
        return worthsOn(posed)({ ...unit, status }, unitById(posed, target.id) ?? target);
      });
      return scaledBy(worth, strengthOf(board, attacker), attacker.members.length - attacker.slainCount);
    });
  };
}
