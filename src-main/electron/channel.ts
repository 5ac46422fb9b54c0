/** The one IPC channel. Requests go up it and pushes come down it, all as JSON text. */
export const CHANNEL = 'halfrange';
