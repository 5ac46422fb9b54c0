import { KINDS } from '#shared/api/library';
import { version } from '../../package.json';
import { hexGames } from '../hex/play/skirmish';
import { useLan } from '../lan/lan-state';
import { tableGames } from '../play/table-game';
import { prefersStillness } from '../ui/motion';
import { useTheme } from '../ui/theme';
import { faultLines } from './fault';
import { useLibrary } from './library';
import { notify } from './notices';

const MOST_FAULTS = 10;
const LAST_EVENTS = 12;

let faults: string[] = [];

const uptime = (): string => `${Math.round(performance.now() / 1000)} s`;

export function noteFault(where: string, error: unknown): void {
  faults = [...faults, `After ${uptime()}, ${where}: ${faultLines(error).join('\n')}`].slice(-MOST_FAULTS);
}

export function noteUncaughtFaults(): void {
  window.addEventListener('error', ({ error }) => error && noteFault('uncaught', error));
  window.addEventListener('unhandledrejection', ({ reason }) => noteFault('uncaught', reason));
}

function historyOf({ revision, events }: { revision: number; events: readonly { type: string }[] }): string {
  const last = events.slice(-LAST_EVENTS).map(({ type }) => type);
  return `revision ${revision}, ${events.length} events, last [${last.join(' ')}]`;
}

function tableLine(): string {
  const { open } = tableGames.useGames.getState();
  if (!open) return 'none open';
  const { mode, edition, mission, turn, phase, question, poses } = open.state;
  const facts = { edition, mission, turn, phase, question: question?.kind, models: Object.keys(poses).length };
  return [mode, ...Object.entries(facts).map(([name, value]) => `${name} ${value ?? 'none'}`), historyOf(open)].join(
    ', ',
  );
}

/** Only counts and the program's own words go in: nothing that a player typed, named or imported. */
function diagnostics(): string {
  const { library, isWhole, unsaved } = useLibrary.getState();
  const skirmish = hexGames.useGames.getState().open;
  const browser = navigator.userAgent.match(/(Electron|Chrome|Edg|Firefox|Version)\/[\d.]+/g) ?? [];
  return [
    `Halfrange ${version}, ${window.halfrange ? 'desktop app' : 'in a browser'}, open for ${uptime()}`,
    `System: ${[navigator.platform, ...browser, `${navigator.hardwareConcurrency} cores`].join(', ')}`,
    `Window: ${innerWidth}×${innerHeight} at ${devicePixelRatio}×, ${useTheme.getState().theme} theme${prefersStillness() ? ', reduced motion' : ''}`,
    `Screen: ${document.querySelector('.rail [aria-current]')?.textContent ?? 'none'}`,
    `Library: ${KINDS.map((kind) => `${kind} ${library[kind].length}`).join(', ')}${isWhole ? '' : ', still loading'}${unsaved ? ', with unsaved edits' : ''}`,
    `Table: ${tableLine()}`,
    `Hex Skirmish: ${skirmish ? historyOf(skirmish) : 'none open'}`,
    `Network: ${useLan.getState().session?.link ?? 'off'}`,
    `Faults: ${faults.length || 'none'}`,
    ...faults,
  ].join('\n');
}

export async function copyDiagnostics(): Promise<void> {
  const report = diagnostics();
  try {
    await navigator.clipboard.writeText(report);
    notify({ tone: 'info', text: 'Diagnostics copied. They hold no names, files, addresses or army text.' });
  } catch {
    notify({ tone: 'problem', text: 'The clipboard is not available. Copy these lines by hand.', details: [report] });
  }
}
