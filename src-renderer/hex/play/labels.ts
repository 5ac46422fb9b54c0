import type { Hex } from '#shared/geometry/hex';
import { profileOf } from '#shared/hex/rules/content';
import { movementLeft } from '#shared/hex/rules/movement';
import { clipped, percent } from '#shared/text';
import { around } from '../../board/label-layout';
import type { Label } from '../../board/Labels';
import { boundsOf } from '../board/layout';
import type { Recent } from './recent';
import { whyNoFire, type Scene } from './scene';

function at(hex: Hex, id: string, text: string, tone: string, more: Partial<Label> = {}): Label {
  return { id, text, tone, perches: around(boundsOf(hex)), ...more };
}

function pointerLabel(scene: Scene, isByKeys: boolean): Label | null {
  const { content, actor, pointed, pointedActor, move, aim, barred } = scene;
  if (!pointed) return null;
  const say = (text: string, tone: string): Label =>
    at(pointed, 'pointer', text, tone, { mustShow: true, role: 'status' });
  if (actor && move?.ok) return say(`Costs ${move.value.cost} of ${movementLeft(content, actor)}`, 'strong');
  if (move && !move.ok) return scene.isDragging || isByKeys ? say(move.refusal.message, 'refusal') : null;
  if (!pointedActor) return null;
  const name = clipped(profileOf(content, pointedActor.id).name, 24);
  const tone = `strong side-${pointedActor.side}`;
  if (aim?.target !== pointedActor || barred) return say(name, tone);
  if (!aim.shot.ok || whyNoFire(scene) !== null) return say(`${name} · ${whyNoFire(scene)}`, tone);
  const { toHit, damage, killChance } = aim.shot.value;
  return say(
    `${name} · ${toHit.chance}% for ${damage}${killChance > 0 ? ` · ${percent(killChance)} to kill` : ''}`,
    tone,
  );
}

/** The most important first: what the pointer would do, what has just happened, and the odds on each target. */
export function labelsOf(
  scene: Scene,
  recent: Recent,
  { isByKeys, isTiny }: { isByKeys: boolean; isTiny: boolean },
): Label[] {
  const pointer = pointerLabel(scene, isByKeys);
  const notes = recent.notes.map(({ actorId, at: hex, text }) =>
    at(hex, `note-${actorId}`, clipped(text, 50), /^(miss|reloaded)(, miss)*$/.test(text) ? 'strong' : 'pending', {
      mustShow: true,
    }),
  );
  const odds = scene.aims.flatMap(({ target, shot }) =>
    shot.ok && target !== scene.pointedActor && (!isTiny || target === scene.aim?.target)
      ? [
          at(
            target.at,
            `odds-${target.id}`,
            `${shot.value.toHit.chance}% for ${shot.value.damage}`,
            `side-${target.side}`,
            { mustShow: true },
          ),
        ]
      : [],
  );
  return [...(pointer ? [pointer] : []), ...(scene.isDragging ? [] : notes), ...odds];
}
