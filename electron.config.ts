import type { Configuration } from 'electron-builder';
import { ASSOCIATED_TYPES } from './src-main/electron/file-types';

/** electron-builder's own variables for a certificate, as a file or in the keychain. */
const isSigned = Boolean(process.env.CSC_LINK || process.env.CSC_NAME);
const entitlements = 'build/entitlements.mac.plist';

/** For `npm run dist`. */
const config: Configuration = {
  appId: 'app.halfrange.desktop',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release', buildResources: 'build' },
  // A deb cannot be built without a home page, so one that is reserved as no address stands in.
  extraMetadata: { homepage: process.env.HALFRANGE_HOMEPAGE || 'https://halfrange.invalid' },
  files: [
    'dist/{main,preload,page}/**',
    '!node_modules/better-sqlite3/{deps,src}/**',
    // All else is in the bundles. This also drops the Node 20 build of SQLite and what it depends on.
    '!node_modules/!(better-sqlite3){,/**}',
  ],
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'dist/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
  ],
  asarUnpack: ['**/*.node'],
  // better-sqlite3 ships binaries that load in any Electron.
  npmRebuild: false,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    // Playwright drives a packaged app through this, so the build that it tests leaves it on.
    enableNodeCliInspectArguments: process.env.HALFRANGE_INSPECTABLE === '1',
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  },
  fileAssociations: ASSOCIATED_TYPES.map((type) => ({ ...type, description: type.name, role: 'Viewer' })),
  linux: {
    target: ['AppImage', 'deb'],
    category: 'Game;BoardGame',
    maintainer: 'The Halfrange maintainers',
    // The deb links this into /usr/bin, where it must not shadow the command line.
    executableName: 'halfrange-desktop',
    syncDesktopName: true,
  },
  win: { target: 'nsis' },
  // File associations are registered only by an installer for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: {
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    category: 'public.app-category.board-games',
    // Exports are JSON. This puts the app under Open With, and does not make it the default.
    fileAssociations: [{ ext: 'json', name: 'JSON', role: 'Viewer', rank: 'Alternate' }],
    // With no certificate, an ad-hoc signature lets the app start on Apple silicon. The hardened runtime would then
    // refuse to load its libraries.
    ...(!isSigned && { identity: '-' }),
    hardenedRuntime: isSigned,
    entitlements,
    entitlementsInherit: entitlements,
    extendInfo: { NSLocalNetworkUsageDescription: 'Halfrange finds and joins games on your own network.' },
  },
};

export default config;
