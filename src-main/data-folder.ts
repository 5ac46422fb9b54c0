import envPaths from 'env-paths';
import { resolve } from 'node:path';

/** Where everything is stored, for the desktop app and the command line alike. It is not created here. */
export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.HALFRANGE_DATA || envPaths('halfrange', { suffix: '' }).data);
}
