#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { causeOf } from '../system-error';
import { EXIT_REFUSED, EXIT_USAGE, printNote } from './io';
import { addOpenCommand } from './open';
import { addServeCommand } from './serve';
import { addImportCommand, addOddsCommand, addPlayCommand, addRollCommand } from './tools';

// Commands made with `program.command(...)` inherit these settings.
const program = new Command('halfrange')
  .description(description)
  .version(version)
  .option('--data <dir>', 'the data folder (default: HALFRANGE_DATA, or the usual one for this system)')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();

addOpenCommand(program);
addServeCommand(program);
addImportCommand(program);
addPlayCommand(program);
addOddsCommand(program);
addRollCommand(program);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    return;
  }
  printNote(`error: ${causeOf(error)}`);
  process.exitCode = EXIT_REFUSED;
}

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit() : fail(error)));
program.parseAsync().catch(fail);
