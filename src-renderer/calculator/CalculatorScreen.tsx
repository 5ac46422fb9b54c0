import './calculator.css';
import './results/results.css';
import './grid/grid.css';
import { useEffect, type ReactElement } from 'react';
import { loadForm, useCalculator } from './form/store';
import { GridView } from './grid/GridView';
import { MatchupView } from './MatchupView';

export function CalculatorScreen(): ReactElement | null {
  const { form, isLoaded } = useCalculator();
  useEffect(() => void loadForm(), []);
  if (!isLoaded) return null;
  return form.view === 'grid' ? (
    <GridView grid={form.grid} />
  ) : (
    <MatchupView attackers={form.attackers} target={form.target} />
  );
}
