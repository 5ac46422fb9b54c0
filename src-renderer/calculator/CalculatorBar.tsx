import { Download } from 'lucide-react';
import type { ReactElement, ReactNode, RefObject } from 'react';
import { writeCsv, type CsvCell } from '#shared/formats/csv';
import { EDITION_IDS } from '#shared/tabletop/rules/edition';
import { useActions } from '../app/actions';
import { History } from '../app/History';
import { notify } from '../app/notices';
import { Segmented } from '../ui/Choice';
import { download } from '../ui/download';
import { chooseEdition, type EditionChoice } from './form/editions';
import { showView, stepForm, useCalculator } from './form/store';
import { pictureOf } from './picture';

const VIEWS = [
  { id: 'matchup', name: 'One attack' },
  { id: 'grid', name: 'Roster against roster' },
] as const;

const ONE_EDITION = EDITION_IDS.map((id) => ({ id, name: id, action: `Odds: ${id} edition` }));
const BOTH_EDITIONS = { id: 'both', name: 'Both', action: 'Odds: both editions side by side' } as const;

interface CalculatorBarProps {
  /** Null until there is a whole answer to export. */
  rows: (() => CsvCell[][]) | null;
  pictured: RefObject<HTMLElement | null>;
  children?: ReactNode;
}

export function CalculatorBar({ rows, pictured, children }: CalculatorBarProps): ReactElement {
  const { form, undo, redo } = useCalculator();
  const stem = form.view === 'grid' ? 'halfrange-grid' : 'halfrange-odds';
  const editions = form.view === 'grid' ? ONE_EDITION : [...ONE_EDITION, BOTH_EDITIONS];
  const chosen: EditionChoice = form.compares && form.view !== 'grid' ? 'both' : form.edition;

  function exportCsv(): void {
    if (rows) download(`${stem}.csv`, new Blob([writeCsv(rows())], { type: 'text/csv' }));
  }

  async function exportPng(): Promise<void> {
    try {
      if (pictured.current) download(`${stem}.png`, await pictureOf(pictured.current));
    } catch (error) {
      notify({
        tone: 'problem',
        text: `The picture could not be made: ${error instanceof Error ? error.message : error}`,
      });
    }
  }

  const exports = [
    { id: 'export-csv', name: 'Export as CSV', format: 'CSV', disabled: !rows, run: exportCsv },
    { id: 'export-png', name: 'Export as PNG', format: 'PNG', disabled: !rows, run: exportPng },
  ];
  useActions([
    ...exports,
    ...VIEWS.map(({ id, name }) => ({ id: `view-${id}`, name: `Odds: ${name}`, run: () => showView(id) })),
    ...editions.map(({ id, action }) => ({ id: `odds-edition-${id}`, name: action, run: () => chooseEdition(id) })),
  ]);
  return (
    <header className="bar">
      <h1>Odds</h1>
      <Segmented label="View" value={form.view} options={VIEWS} onChange={showView} />
      <Segmented<EditionChoice> label="Edition" value={chosen} options={editions} onChange={chooseEdition} />
      <span className="spacer" />
      {children}
      <History canUndo={undo.length > 0} canRedo={redo.length > 0} onStep={stepForm} whileTyping />
      {exports.map(({ id, name, format, disabled, run }) => (
        <button key={id} className="button" aria-label={name} disabled={disabled} onClick={run}>
          <Download size={14} /> {format}
        </button>
      ))}
    </header>
  );
}
