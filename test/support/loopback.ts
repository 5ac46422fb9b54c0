/** Keeps network play off this computer's real network, in the tests and in all that they start. */
export const LOOPBACK_ONLY = {
  HALFRANGE_LAN_ADDRESS: '127.0.0.1',
  HALFRANGE_LAN_PORT: '0',
  HALFRANGE_LAN_DISCOVERY: 'off',
};
