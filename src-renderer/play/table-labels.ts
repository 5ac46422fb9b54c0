import { Anchor, Crosshair, EyeOff } from 'lucide-react';
import { boundsOf, furthestOf, type Bounds } from '#shared/geometry/outline';
import { direction, ZERO, type Vec } from '#shared/geometry/vector';
import { unique } from '#shared/lists';
import { onceEach } from '#shared/once-each';
import type { LogEntry } from '#shared/session/log';
import { badgeOf } from '#shared/tabletop/abilities/ability';
import { isStationary, unitById, type Board, type BoardModel, type BoardUnit } from '#shared/tabletop/phases/board';
import { rangedProfilesOf } from '#shared/tabletop/phases/armoury';
import { whyNoMarkerAt } from '#shared/tabletop/phases/setup/opening';
import { markerAt } from '#shared/tabletop/table/ground';
import { ringAt, type Ring } from '#shared/tabletop/tactics/rings';
import { clipped, inches, inchesBeyond, plural } from '#shared/text';
import { around, type Perch } from '../board/label-layout';
import type { Label } from '../board/Labels';
import { modelsById } from './relocation';
import type { Scene } from './scene';
import { markOf } from './turn/marks';
import { chargeText } from './turn/prospects';
import { shortName, titleOf } from './unit-name';
import { headline } from '../ui/shot-words';

export const RING_SLACK_PIXELS = 5;
const POINTER_PIXELS = 10;

/** Where a ring's label tries to sit, as directions from its models. */
const RING_SEATS: Vec[] = [
  [-1, 0],
  [1, 0],
  [-1, 1],
  [1, 1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [0, -1],
].map(([x = 0, y = 0]) => direction({ x, y }));

function boundsOfModels(models: readonly BoardModel[]): Bounds {
  return boundsOf(models.map(({ outline }) => outline));
}

const boundsOfUnit = onceEach(({ models }: BoardUnit) => boundsOfModels(models));

function besidePointer({ x, y }: Vec, pixel: number): Perch[] {
  const room = POINTER_PIXELS * pixel;
  const perches = around({ left: x - room, top: y - room, right: x + room, bottom: y + room });
  return [...perches.slice(1), ...perches.slice(0, 1)];
}

/** MH-14: what a move costs is said before it is dropped. */
function heavyLoss({ stored, held }: Scene): string {
  const unit =
    held?.command.type === 'move' && stored.game.phase === 'movement'
      ? unitById(stored, held.command.unitId)
      : undefined;
  const abilities =
    unit && isStationary(stored, unit)
      ? unit.models.flatMap(rangedProfilesOf).flatMap((weapon) => weapon.abilities)
      : [];
  const heavy = abilities.find(({ id }) => id === 'heavy');
  return heavy ? ` · loses ${badgeOf(heavy)}` : '';
}

function heldLabels(scene: Scene): Label[] {
  const { held, board, ui } = scene;
  const models =
    held && !ui.recoil && !(ui.draft?.isSent && ui.tool.is === 'idle')
      ? modelsById(
          board,
          held.paths.map(({ modelId }) => modelId),
        )
      : [];
  const labels: Label[] = [];
  const perches = models.length > 0 ? around(boundsOfModels(models)) : [];
  if (held?.refused && perches.length > 0) {
    const { code, message } = held.refused.refusal;
    const isWaiting = code === 'incoherent' && !board.game.question;
    const text = isWaiting ? 'Out of coherency: move the rest up, or press Esc' : message;
    labels.push({
      id: 'held-refusal',
      text,
      tone: isWaiting ? 'pending' : 'refusal',
      role: 'status',
      perches,
      mustShow: true,
    });
  }
  if (held?.travel && perches.length > 0) {
    const { spent, allowance } = held.travel;
    const far = spent > allowance + 1e-6 ? inchesBeyond(spent, allowance) : inches(spent);
    const tests = held.escapingIds.length > 0 ? ` · ${plural(held.escapingIds.length, 'Desperate Escape test')}` : '';
    const isFallingBack =
      unitById(board, models[0]?.unitId)?.status.movement === 'fell-back' && board.game.phase === 'movement';
    const limit = allowance === Infinity ? '' : ` of ${inches(allowance)}`;
    const text = `${isFallingBack ? 'Fall Back ' : ''}${far}${limit}${heavyLoss(scene)}${tests}`;
    labels.push({ id: 'travel', text, tone: 'strong', role: 'status', perches, mustShow: true });
  }
  return labels;
}

function pointerLabels({ board, rings, ui }: Scene, at: Vec | null, modelId: string | null, pixel: number): Label[] {
  if (ui.refusal) {
    return [
      {
        id: 'refusal',
        text: ui.refusal.message,
        tone: 'refusal',
        role: 'alert',
        perches: besidePointer(ui.refusal.at, pixel),
        mustShow: true,
      },
    ];
  }
  if (!at || ui.tool.is !== 'idle') return [];
  const noMarker = board.game.question?.kind === 'marker' ? whyNoMarkerAt(board, at) : null;
  if (noMarker)
    return [
      {
        id: 'marker',
        text: noMarker.refusal.message,
        tone: 'pending',
        perches: besidePointer(at, pixel),
        mustShow: true,
      },
    ];
  const [model] = modelsById(board, modelId ? [modelId] : []);
  if (model) {
    // It would lie over a proposed move, or beside the odds that the click brought up.
    if (board.game.question?.kind === 'move' || model.unitId === ui.aimedId) return [];
    const guns = rangedProfilesOf(model).map(({ name, abilities }) => [name, ...abilities.map(badgeOf)].join(' '));
    const names = unique([unitById(board, model.unitId)?.title ?? '', model.kind.name]).map((each) =>
      shortName(each, 30),
    );
    const text = clipped(
      [...names, `${model.stats.wounds - model.woundsLost}/${model.stats.wounds} W`, ...guns].join(' · '),
      110,
    );
    return [
      {
        id: 'model',
        text,
        tone: 'strong',
        role: 'tooltip',
        perches: around(boundsOfModels(unitById(board, model.unitId)?.models ?? [model]))
          .toReversed()
          .slice(-2),
        mustShow: true,
      },
    ];
  }
  const ring = ringAt(rings, at, RING_SLACK_PIXELS * pixel);
  const tone = ring?.kind === 'half-range' ? 'half strong' : 'strong';
  return (ring?.tooltips ?? []).map((text) => ({
    id: text,
    text,
    tone,
    role: 'tooltip',
    perches: besidePointer(at, pixel),
    mustShow: true,
  }));
}

function ringLabel(ring: Ring, index: number, side: number): Label {
  const points: Perch[] = [];
  let place = 0;
  for (const arc of ring.arcs) for (const { x, y } of arc) if (place++ % 4 === 0) points.push({ x, y, side: ZERO });
  const seats = points.length > 0 ? RING_SEATS.map((seat) => furthestOf(points, seat.x, seat.y)) : [];
  // Of a long range only a short stretch may be in view.
  const perches = [...seats, ...points];
  return {
    id: `ring-${index}`,
    text: clipped(ring.label, 48),
    tone: ring.kind === 'half-range' ? 'half' : `side-${side}`,
    perches,
  };
}

function unitLabel(scene: Scene, unit: BoardUnit, lastShot: LastShot | null): Label {
  const { board, prospects, charge } = scene;
  const breakdown = scene.breakdown ?? scene.melee;
  const reach = prospects.find(({ target }) => target === unit)?.reach;
  const base = { id: unit.id, perches: around(boundsOfUnit(unit)) };
  const name = shortName(titleOf(unit), 26);
  const mark = markOf(unit);
  const isMarked = mark !== undefined || isStationary(board, unit);
  const icon = mark
    ? mark
    : isMarked
      ? { View: Anchor, name: 'Stationary' }
      : reach === 'in-range'
        ? { View: Crosshair, name: 'In range' }
        : reach === 'unseen'
          ? { View: EyeOff, name: 'In range but not visible' }
          : undefined;
  const isAimedAt = [scene.ui.pointedId, scene.ui.aimedId].includes(unit.id) && board.game.mission !== null;
  if (charge && !charge.refused && breakdown?.target === unit)
    return {
      ...base,
      icon,
      text: `${name} · ${chargeText(charge.needed)}`,
      tone: `strong side-${unit.side}`,
      mustShow: true,
    };
  if (lastShot?.targetId === unit.id && !(isAimedAt && scene.ui.aimedId))
    return { ...base, icon, text: `${name} · ${lastShot.outcome}`, tone: `strong side-${unit.side}`, mustShow: true };
  if (breakdown?.target !== unit || breakdown.plan.groups.length === 0 || (scene.melee?.isSupposed && !isAimedAt)) {
    // Off a corner, a name seems to belong to the unit next door.
    const perches = base.perches.filter(({ side }) => side.x === 0 || side.y === 0);
    const bearer = isMarked ? unit.models[0]?.outline : undefined;
    const shoulder = (bearer?.halfWidth ?? 0) * Math.SQRT1_2;
    const iconPerch = bearer && { x: bearer.x + shoulder, y: bearer.y - shoulder, side: ZERO };
    return { id: unit.id, perches, icon, iconPerch, text: name, tone: `quiet side-${unit.side}` };
  }
  const { figure, meaning } = headline(breakdown.odds);
  return { ...base, icon, text: `${name} · ${figure} ${meaning}`, tone: `strong side-${unit.side}`, mustShow: true };
}

/** The Objective Control that each side has at a marker, where both have some. */
function controlLabels({ board, holds }: Scene): Label[] {
  return holds.flatMap(({ totals, holder }, place) => {
    const marker = board.ground.objectives[place];
    if (!marker || totals.includes(0)) return [];
    const tone = holder === null ? 'muted' : `side-${holder}`;
    return {
      id: `marker-${place}`,
      text: `OC ${totals.join(' : ')}`,
      tone,
      perches: around(boundsOf([marker])),
      mustShow: true,
    };
  });
}

export interface LastShot {
  targetId: string;
  outcome: NonNullable<LogEntry['outcome']>;
}

export function piecesOf(board: Board): Bounds[] {
  const { question } = board.game;
  const units = board.units.filter(({ models }) => models.length > 0).map(boundsOfUnit);
  if (question?.kind !== 'marker') return units;
  return [...units, ...[...board.ground.objectives, markerAt(question.at)].map((marker) => boundsOf([marker]))];
}

/** The words on the table, the most urgent first. */
export function labelsOf(
  scene: Scene,
  lastShot: LastShot | null,
  pointer: { at: Vec | null; modelId: string | null },
  pixel: number,
): Label[] {
  const { board, rings, ui, unit } = scene;
  const units = board.units.filter(({ models }) => models.length > 0).map((each) => unitLabel(scene, each, lastShot));
  const named = rings.flatMap((ring, index) =>
    (ui.litWeaponId === null ? !ring.isMinor : ring.weaponIds.includes(ui.litWeaponId))
      ? [ringLabel(ring, index, unit?.side ?? 0)]
      : [],
  );
  return [
    ...heldLabels(scene),
    ...units.filter(({ tone }) => tone.includes('strong')),
    ...pointerLabels(scene, pointer.at, pointer.modelId, pixel),
    ...units.filter(({ tone }) => !tone.includes('strong')),
    ...controlLabels(scene),
    ...named,
  ];
}
