import type { Command } from 'commander';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { refuse } from '#shared/result';
import { findElectron, runDesktop } from './desktop';
import { dataFolderFor, printNote } from './io';
import { serve, withServeOptions, type ServeOptions } from './serve';

export function addOpenCommand(program: Command): void {
  withServeOptions(program.command('open', { isDefault: true }))
    .description('open the desktop app, or serve it to a browser where that cannot start (default)')
    .allowExcessArguments()
    .action(async (options: ServeOptions, command: Command) => {
      // As the default command, this one is handed any word that names no other.
      if (command.args.length > 0) program.error(`error: unknown command '${command.args[0]}'`);
      await openApp(dataFolderFor(command), options);
    });
}

async function openApp(dataFolder: string, options: ServeOptions): Promise<void> {
  const binary = findElectron();
  const mainScript = join(fileURLToPath(import.meta.url), '..', '..', 'main', 'main.cjs');
  const desktop = binary
    ? await runDesktop(binary, mainScript, dataFolder)
    : refuse('no-desktop', "Electron's binary is not available");
  if (desktop.ok) {
    process.exitCode = desktop.value;
    return;
  }
  printNote(`${desktop.refusal.message}, so Halfrange runs in your browser instead.`);
  await serve(dataFolder, options);
}
