export { SIDE_NAMES } from '#shared/session/sides';
