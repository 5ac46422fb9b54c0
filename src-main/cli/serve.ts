import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startBrowserHost } from '../browser-host/host';
import { dataFolderFor, printLine, printNote, printRefusal, printWarning, wholeNumberOption } from './io';

/** A steady port keeps what the browser remembers for the page, which it files by address. */
const USUAL_PORT = 40912;

export interface ServeOptions {
  port?: number;
  open: boolean;
}

export function addServeCommand(program: Command): void {
  withServeOptions(program.command('serve'))
    .description('run the app in a browser, for this computer only')
    .action((options: ServeOptions, command: Command) => serve(dataFolderFor(command), options));
}

export function withServeOptions(command: Command): Command {
  return command
    .option('--port <n>', `the port; 0 picks a free one (default: ${USUAL_PORT} if free)`, wholeNumberOption(0, 65535))
    .option('--no-open', 'print the address without opening a browser');
}

export async function serve(dataFolder: string, options: ServeOptions): Promise<void> {
  const pageFolder = join(fileURLToPath(import.meta.url), '..', '..', 'page');
  if (!existsSync(pageFolder)) printWarning('The page is not built. Run "npm run build".');

  const { openNetworkedBackend } = await import('../lan/lan');
  const backend = openNetworkedBackend(dataFolder);
  if (!backend.ok) return printRefusal(backend.refusal);

  const site = { endpoint: backend.value, pageFolder };
  let host = await startBrowserHost({ ...site, port: options.port ?? USUAL_PORT });
  if (!host.ok && options.port === undefined) host = await startBrowserHost({ ...site, port: 0 });
  if (!host.ok) {
    backend.value.close();
    return printRefusal(host.refusal);
  }

  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  if (process.stderr.isTTY) printNote('Halfrange is running at this address. Press Ctrl+C to stop it.');
  printLine(host.value.url);
  if (options.open) void openInBrowser(host.value.url);
  await stopped;
  await host.value.close();
  backend.value.close();
}

async function openInBrowser(url: string): Promise<void> {
  const giveUp = (): void => printWarning('No browser could be opened. Copy the address into one.');
  try {
    const { default: open } = await import('open');
    (await open(url)).once('error', giveUp).once('exit', (status) => status && giveUp());
  } catch {
    giveUp();
  }
}
