import './calculator.css';
import './results/results.css';
import './grid/grid.css';
import { useEffect, type ReactElement } from 'react';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { BadgeEdition } from '../ui/Badges';
import { loadForm, useCalculator } from './form/store';
import { GridView } from './grid/GridView';
import { MatchupView } from './MatchupView';

export function CalculatorScreen(): ReactElement | null {
  const { form, isLoaded } = useCalculator();
  useEffect(() => void loadForm(), []);
  if (!isLoaded) return null;
  return (
    <BadgeEdition value={form.compares ? undefined : EDITIONS[form.edition]}>
      {form.view === 'grid' ? <GridView grid={form.grid} edition={form.edition} /> : <MatchupView {...form} />}
    </BadgeEdition>
  );
}
