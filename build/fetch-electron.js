import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, toolPath } from './paths.js';

const PATIENCE_MS = 6000;

/**
 * Has Electron's own installer fetch its binary, which takes no time if it is there. A download may last as long as
 * it keeps arriving, but a network that answers nothing is given up on. The caller looks for the binary afterwards.
 * @returns {Promise<void>}
 */
export async function fetchElectron() {
  const downloads = mkdtempSync(join(tmpdir(), 'halfrange-electron-'));
  const unpacked = join(root, 'node_modules', 'electron', 'dist');
  const installer = spawn(process.execPath, [toolPath('electron', 'install-electron')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads },
  });
  let bytes = 0;
  let changedAt = performance.now();
  let announced = false;
  const watch = setInterval(() => {
    const downloaded = bytesIn(downloads);
    if (downloaded > 0 && !announced) console.error('Downloading Electron. This happens once…');
    announced ||= downloaded > 0;
    const latest = downloaded + bytesIn(unpacked);
    if (latest !== bytes) [bytes, changedAt] = [latest, performance.now()];
    // Once bytes have come the network works, and a pause is more likely a slow disk or a hiccup.
    if (performance.now() - changedAt > PATIENCE_MS * (announced ? 5 : 1)) installer.kill();
  }, 500);
  await new Promise((resolve) => installer.on('close', resolve).on('error', resolve));
  clearInterval(watch);
  rmSync(downloads, { recursive: true, force: true, maxRetries: 5 });
}

/**
 * @param {string} folder
 * @returns {number} 0 if the folder is missing, or is being moved.
 */
function bytesIn(folder) {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const files = names.map((name) => statSync(join(folder, name))).filter((entry) => entry.isFile());
    return files.reduce((total, file) => total + file.size, 0);
  } catch {
    return 0;
  }
}
