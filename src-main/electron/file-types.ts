/** What the installers register, so that a double-click opens it. JSON and text belong to other programs. */
export const ASSOCIATED_TYPES = [
  { ext: 'halfrange', name: 'Halfrange file', mimeType: 'application/x-halfrange', rank: 'Owner' },
  { ext: 'rosz', name: 'Army roster', mimeType: 'application/x-battlescribe-roster-zip', rank: 'Alternate' },
  { ext: 'ros', name: 'Army roster (XML)', mimeType: 'application/x-battlescribe-roster', rank: 'Alternate' },
];

/** What is taken from a command line, which also holds Electron's own arguments. "Open with" can bring any of these. */
export const OPENED_EXTENSIONS = [
  ...ASSOCIATED_TYPES.map(({ ext }) => ext),
  ...'json txt cat catz gst gstz csv zip'.split(' '),
];
