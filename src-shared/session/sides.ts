/** Every game calls its sides after their colours in theme.css. */
export const SIDE_NAMES = ['Blue', 'Pink'] as const;
