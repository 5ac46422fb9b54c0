import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The name has a space, to catch paths that are not quoted or not decoded. */
export function makeTempFolder(): string {
  return mkdtempSync(join(tmpdir(), 'halfrange test-'));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
