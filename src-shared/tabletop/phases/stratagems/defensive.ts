import type { EffectChange } from '../../army/effect';
import { hasKeyword } from '../../rules/keywords';
import { unitById } from '../board';
import { SMOKE } from '../defence';
import { unitsStanding } from '../turns';
import { grant, type Stratagem } from './stratagem';

function whenShotAt(
  about: Pick<Stratagem, 'id' | 'name' | 'text'>,
  keyword: string,
  changes: EffectChange[],
): Stratagem {
  return {
    ...about,
    cost: 1,
    oncePer: 'phase',
    choices(board, side, trigger) {
      if (trigger?.on !== 'targeted' || board.game.phase !== 'shooting') return [];
      const units = trigger.targetIds.flatMap((id) => unitById(board, id) ?? []);
      return units.filter((unit) => unit.side === side && hasKeyword(unit.keywords, keyword)).map((unit) => ({ unit }));
    },
    resolve: (flow, { unit }) => grant(flow, about, unit.id, changes),
  };
}

/** STRAT-GROUND */
export const goToGround = whenShotAt(
  {
    id: 'ground',
    name: 'Go to Ground',
    text: 'Infantry that is shot at has cover and a 6+ invulnerable save for the phase.',
  },
  'Infantry',
  [{ type: 'cover' }, { type: 'invulnerable', on: 6 }],
);

/** STRAT-SMOKE */
export const smokescreen: Stratagem = {
  ...whenShotAt(
    { id: SMOKE, name: 'Smokescreen', text: 'A unit with Smoke that is shot at has cover and Stealth for the phase.' },
    'Smoke',
    [{ type: 'cover' }, { type: 'stealth' }],
  ),
  standingKey: (trigger) => (trigger.on === 'targeted' && trigger.isLight ? 'smoke-light' : SMOKE),
};

/** 11-STRAT-SMOKE */
export const smokeAtPhaseStart: Stratagem = {
  ...smokescreen,
  text: 'As the enemy’s Shooting phase starts, a unit with Smoke gains cover, and so do units partly behind it.',
  choices(board, side, trigger) {
    const units = trigger?.on === 'shooting-began' ? unitsStanding(board, side) : [];
    return units.filter(({ keywords }) => hasKeyword(keywords, 'Smoke')).map((unit) => ({ unit }));
  },
  resolve: (flow, { unit }) => grant(flow, smokescreen, unit.id, [{ type: 'cover' }]),
};

/** STRAT-BRAVERY */
export const insaneBravery: Stratagem = {
  id: 'bravery',
  name: 'Insane Bravery',
  cost: 1,
  text: 'Pass a Battle-shock test without rolling. Once a battle.',
  oncePer: 'battle',
  choices(board, side, trigger) {
    const unit = trigger?.on === 'shock' ? unitById(board, trigger.unitId) : undefined;
    return unit?.side === side ? [{ unit }] : [];
  },
  resolve(flow) {
    const [task] = flow.agenda;
    if (task?.do === 'shock-test') flow.agenda[0] = { ...task, isPassed: true };
  },
};
