import '@fontsource-variable/inter/wght.css';
import './ui/theme.css';
import './ui/controls.css';
import './app/head-start';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { noteUncaughtFaults } from './app/diagnostics';
import { Fallback } from './app/Fallback';

noteUncaughtFaults();
const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <Fallback part="window">
      <App />
    </Fallback>,
  );
