import './app.css';
import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { Command, FileUp, Moon, Sun } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { offerToField } from '../play/table-game';
import { IconButton } from '../ui/Button';
import { setTheme, useTheme } from '../ui/theme';
import { runAction, runShortcut, useActions } from './actions';
import { onPush, request } from './client';
import { Fallback } from './Fallback';
import { FileDrop } from './FileDrop';
import { importArmy, pickFiles } from './import-army';
import { loadLibrary } from './library';
import { goTo, useScreenId } from './navigation';
import { reported } from './notices';
import { NoticeStack } from './NoticeStack';
import { Palette } from './Palette';
import { SCREENS } from './screens';

async function importFiles(files: File[]): Promise<void> {
  for (const file of files) await importArmy(file, offerToField);
}

async function switchTheme(): Promise<void> {
  const theme = useTheme.getState().theme === 'dark' ? 'light' : 'dark';
  if (reported(await request('settings.save', { theme })).ok) setTheme(theme);
}

/** Loads what every screen needs and keeps it fresh. */
function useBackend(): { isReady: boolean; problem: string | null } {
  const [isReady, setIsReady] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    async function start(): Promise<void> {
      const settings = await request('settings.load', {});
      setTheme(settings.ok ? settings.value.theme : 'dark');
      const loaded = await loadLibrary();
      if (loaded.ok) setIsReady(true);
      else setProblem(loaded.refusal.message);
    }
    void start();
    // `halfrange import --save` writes to the same file without telling this page.
    window.addEventListener('focus', loadLibrary);
    window.addEventListener('keydown', runShortcut);
    const stopPushes = onPush((push) => {
      if (push.type === 'menu') runAction(push.action);
      if (push.type === 'library-changed') void loadLibrary();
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

export function App(): ReactElement {
  const { isReady, problem } = useBackend();
  const [isPaletteOpen, setIsPaletteOpen] = useState(false);
  const screenId = useScreenId();
  const screen = SCREENS.find(({ id }) => id === screenId) ?? SCREENS[0];
  const isDark = useTheme((state) => state.theme === 'dark');
  const themeAction = isDark ? 'Use the light theme' : 'Use the dark theme';
  useActions([
    ...SCREENS.map(({ id, name }, index) => ({
      id: `go-${id}`,
      name: `Go to ${name}`,
      keys: [`Alt+Digit${index + 1}`],
      whileTyping: true,
      run: () => goTo(id),
    })),
    {
      id: 'import',
      name: 'Import a roster',
      keys: ['$mod+o'],
      whileTyping: true,
      run: () => pickFiles(true).then(importFiles),
    },
    { id: 'theme', name: themeAction, run: switchTheme },
    { id: 'palette', name: 'All commands', keys: ['$mod+k'], whileTyping: true, run: () => setIsPaletteOpen(true) },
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
          <IconButton
            icon={FileUp}
            label="Import a roster"
            keys="$mod+o"
            side="right"
            onClick={() => runAction('import')}
          />
          <IconButton icon={isDark ? Sun : Moon} label={themeAction} side="right" onClick={switchTheme} />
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
          <Fallback key={screen.id}>{isReady && <screen.View />}</Fallback>
        </main>
      </div>
      <NoticeStack />
      <FileDrop onFiles={importFiles} />
      {isPaletteOpen && <Palette onClose={() => setIsPaletteOpen(false)} />}
    </TooltipProvider>
  );
}
