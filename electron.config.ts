import type { Configuration } from 'electron-builder';

/** For `electron-builder --config electron.config.ts --publish never`, after `npm run build`. */
const config: Configuration = {
  appId: 'app.halfrange.desktop',
  directories: { output: 'release', buildResources: 'build' },
  files: [
    'dist/{main,preload,page}/**',
    '!node_modules/better-sqlite3/{deps,src}/**',
    // All else is in the bundles. This also drops the Node 20 build of SQLite and what it depends on.
    '!node_modules/!(better-sqlite3){,/**}',
  ],
  asarUnpack: ['**/*.node'],
  // better-sqlite3 ships binaries that load in any Electron.
  npmRebuild: false,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  },
  linux: { target: 'AppImage', category: 'Game' },
  win: { target: 'nsis' },
  // With no certificate, an ad-hoc signature lets the app start on Apple silicon.
  mac: { target: 'dmg', category: 'public.app-category.board-games', identity: '-', hardenedRuntime: false },
};

export default config;
