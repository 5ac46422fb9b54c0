import { livingOf, unitById, type Board } from '../../phases/board';
import { NO_ORDERS, type Orders } from '../../phases/orders';
import { choiceSurvey } from './choice';
import { exposureSurvey } from './danger';
import { nothingToShow, type Survey } from './survey';
import { chargeSurvey, deepStrikeSurvey, moveSurvey } from './travel';
import { shootSurvey, sightSurvey } from './view';

const SURVEYS = {
  move: moveSurvey,
  shoot: shootSurvey,
  charge: chargeSurvey,
  'deep-strike': deepStrikeSurvey,
  sight: sightSurvey,
  exposure: exposureSurvey,
  'stay-or-move': choiceSurvey,
};

export type OverlayId = keyof typeof SURVEYS;

export interface Enquiry {
  overlay: OverlayId;
  unitId: string;
  /** These two matter only to "Stay or move?". */
  targetId: string | null;
  orders: Orders;
}

const REHEARSED: OverlayId[] = ['move', 'sight', 'shoot', 'exposure'];

/** Shows nothing. Code is several times slower when first run, so first pictures are made before any is waited for. */
export function rehearsalOn(board: Board): Survey {
  const unitId = board.units.find(({ models }) => models.length > 0)?.id ?? '';
  return {
    *draw() {
      for (const overlay of REHEARSED) {
        for (const picture of surveyOf(board, { overlay, unitId, targetId: null, orders: NO_ORDERS }).draw()) {
          yield null;
          if (picture) break;
        }
      }
    },
    read: () => null,
  };
}

export function surveyOf(board: Board, { overlay, unitId, targetId, orders }: Enquiry): Survey {
  const unit = unitById(board, unitId);
  if (!unit || livingOf(board, unit).length === 0) return nothingToShow('That unit has no models left.');
  const needsPlace = overlay !== 'exposure' && overlay !== 'deep-strike';
  if (needsPlace && unit.models.length === 0) return nothingToShow(`${unit.name} is not on the table.`);
  return SURVEYS[overlay](board, unit, targetId, orders);
}
