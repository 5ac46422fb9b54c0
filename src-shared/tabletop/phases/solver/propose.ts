// All that the rules, the screen and the computer players ask of the solver. Whatever it proposes, the rules accept.
export type { Shape } from '../../../geometry/placement-shapes';
export { chargeNeeded, proposeCharge } from './charge';
export { proposeConsolidation, proposePileIn, whyShortOfContact } from './close-in';
export { proposePlacing, proposePlacingIn } from './free';
export { proposeFormation, proposeMove, type Wish } from './move';
export { moversOf, type Mover, type Way } from './mover';
export { proposeOnObjective } from './objective';
export { headingTo } from './posts';
export { proposePartialSetUp, proposeReturn, proposeSetUp, proposeSetUpIn } from './set-up';
