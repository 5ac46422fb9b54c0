import './app.css';
import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { Command, DatabaseBackup, FileUp, Keyboard, Moon, Sun, Wifi } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { openData } from '../data/data-status';
import { DataCare } from '../data/DataCare';
import { loadGuide, START_GUIDE } from '../guide/guide-state';
import { openImport } from '../import/import-flow';
import { Imports } from '../import/Imports';
import { Lan } from '../lan/Lan';
import { openLan } from '../lan/lan-state';
import { tableGames } from '../play/table-game';
import { IconButton } from '../ui/Button';
import { setTheme, useTheme } from '../ui/theme';
import { runShortcut, useActions } from './actions';
import { onPush, request } from './client';
import { copyDiagnostics } from './diagnostics';
import { useErrands } from './errands';
import { Fallback } from './Fallback';
import { firstLibrary } from './head-start';
import { loadLibrary, startLibrary, useLibrary } from './library';
import { goTo, useScreenId } from './navigation';
import { reported } from './notices';
import { NoticeStack } from './NoticeStack';
import { Palette } from './Palette';
import { SCREENS } from './screens';
import { ShortcutSheet } from './ShortcutSheet';

async function switchTheme(): Promise<void> {
  const theme = useTheme.getState().theme === 'dark' ? 'light' : 'dark';
  if (reported(await request('settings.save', { theme })).ok) setTheme(theme);
}

/** Loads what every screen needs and keeps it fresh. */
function useBackend(): { isReady: boolean; problem: string | null } {
  const [isReady, setIsReady] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    async function start(asked?: typeof firstLibrary): Promise<void> {
      const settings = await request('settings.load', {});
      setTheme(settings.ok ? settings.value.theme : 'dark');
      const loaded = await startLibrary(asked);
      if (loaded.ok) setIsReady(true);
      else setProblem(loaded.refusal.message);
    }
    void start(firstLibrary).then(loadGuide);
    // `halfrange import --save` writes to the same file without telling this page.
    window.addEventListener('focus', loadLibrary);
    window.addEventListener('keydown', runShortcut);
    const stopPushes = onPush((push) => {
      if (push.type === 'library-changed') void loadLibrary();
      if (push.type === 'restored') location.reload();
      if (push.type === 'connection') setProblem(push.problem);
      if (push.type === 'connection' && push.problem === null) void start();
    });
    return () => {
      window.removeEventListener('focus', loadLibrary);
      window.removeEventListener('keydown', runShortcut);
      stopPushes();
    };
  }, []);
  return { isReady, problem };
}

const FIRST_PAINT_MS = 200;

/** Fetches the rest of a large library, once doing so cannot hold up the first sight of the table. */
function useWholeLibrary(isReady: boolean, isOnTable: boolean): boolean {
  const isWhole = useLibrary((state) => state.isWhole);
  const isTableLoaded = tableGames.useGames((state) => state.isLoaded);
  const isDue = isReady && !isWhole && (isTableLoaded || !isOnTable);
  useEffect(() => {
    if (!isDue) return undefined;
    const waiting = setTimeout(() => void loadLibrary().then(reported), isOnTable ? FIRST_PAINT_MS : 0);
    return () => clearTimeout(waiting);
  }, [isDue, isOnTable]);
  return isWhole;
}

export function App(): ReactElement {
  const { isReady, problem } = useBackend();
  const [isPaletteOpen, setIsPaletteOpen] = useState(false);
  const [isSheetOpen, setIsSheetOpen] = useState(false);
  const screenId = useScreenId();
  const screen = SCREENS.find(({ id }) => id === screenId) ?? SCREENS[0];
  const isOnTable = screen === SCREENS[0];
  const isWhole = useWholeLibrary(isReady, isOnTable);
  useErrands(isReady);
  const isDark = useTheme((state) => state.theme === 'dark');
  const themeAction = isDark ? 'Use the light theme' : 'Use the dark theme';
  useActions([
    ...SCREENS.map(({ id, name }, index) => ({
      id: `go-${id}`,
      name: `Go to ${name}`,
      keys: [`Alt+Digit${index + 1}`],
      whileTyping: true,
      everywhere: true,
      run: () => goTo(id),
    })),
    START_GUIDE,
    {
      id: 'shortcuts',
      name: 'Keyboard shortcuts',
      keys: ['?', 'Shift+?'],
      everywhere: true,
      run: () => setIsSheetOpen(true),
    },
    { id: 'diagnostics', name: 'Copy diagnostics', everywhere: true, run: copyDiagnostics },
    { id: 'theme', name: themeAction, everywhere: true, run: switchTheme },
    {
      id: 'palette',
      name: 'All commands',
      keys: ['$mod+k'],
      whileTyping: true,
      everywhere: true,
      run: () => setIsPaletteOpen(true),
    },
  ]);

  return (
    <TooltipProvider delayDuration={300} disableHoverableContent>
      <div className="app">
        <nav className="rail" aria-label="Screens">
          <span className="logo" role="img" aria-label="Halfrange" />
          {SCREENS.map(({ id, name, icon: Icon }) => (
            <a key={id} href={`#${id}`} aria-current={id === screen.id ? 'page' : undefined}>
              <Icon size={19} />
              {name}
            </a>
          ))}
          <span className="spacer" />
          <IconButton icon={Wifi} label="Network play" side="right" onClick={openLan} />
          <IconButton icon={FileUp} label="Import or paste an army" side="right" onClick={openImport} />
          <IconButton icon={DatabaseBackup} label="Your data and backups" side="right" onClick={openData} />
          <IconButton icon={isDark ? Sun : Moon} label={themeAction} side="right" onClick={switchTheme} />
          <IconButton
            icon={Keyboard}
            label="Keyboard shortcuts"
            keys="?"
            side="right"
            onClick={() => setIsSheetOpen(true)}
          />
          <IconButton
            icon={Command}
            label="All commands"
            keys="$mod+k"
            side="right"
            onClick={() => setIsPaletteOpen(true)}
          />
        </nav>
        <main className="screen">
          {problem && (
            <p className="banner" role="alert">
              {problem}
            </p>
          )}
          <Fallback part="bar">
            <DataCare />
          </Fallback>
          <Fallback key={screen.id} part="screen">
            {isReady && (isWhole || isOnTable ? <screen.View /> : <p className="empty">Reading the library…</p>)}
          </Fallback>
          <Fallback part="bar">{isReady && <Lan />}</Fallback>
        </main>
      </div>
      <NoticeStack />
      <Fallback part="dialog">{isReady && <Imports />}</Fallback>
      {isSheetOpen && <ShortcutSheet onClose={() => setIsSheetOpen(false)} />}
      {isPaletteOpen && <Palette onClose={() => setIsPaletteOpen(false)} />}
    </TooltipProvider>
  );
}
