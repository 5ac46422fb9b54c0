import { Plus } from 'lucide-react';
import { useMemo, useRef, type ReactElement } from 'react';
import type { CsvCell } from '#shared/formats/csv';
import { unique } from '#shared/lists';
import { MAX_ATTACKING_UNITS } from '#shared/tabletop/attack/limits';
import { partialDefences } from '#shared/tabletop/tactics/bout';
import { useActions } from '../app/actions';
import { CalculatorBar } from './CalculatorBar';
import { comparisonRows, reportRows } from './export-rows';
import { newAttacker, newTarget, workedExample } from './form/blanks';
import type { Form } from './form/form';
import { ALL_ATTACKS, readForm, TARGET_ID } from './form/read-form';
import { editForm } from './form/store';
import { AttackerCard } from './inputs/AttackerCard';
import { bind, bindRows, ProblemsContext } from './inputs/binding';
import { Problem } from './inputs/Entry';
import { TargetCard } from './inputs/TargetCard';
import { Comparison } from './results/Comparison';
import { Results } from './results/Results';
import type { Report } from './work/jobs';
import { useJob } from './work/use-job';

function replaceWith({ attackers, target }: Pick<Form, 'attackers' | 'target'>): void {
  editForm((form) => Object.assign(form, { attackers, target }));
}

export function MatchupView({ attackers, target, edition, compares }: Form): ReactElement {
  const { bouts, problems } = useMemo(() => readForm({ attackers, target }), [attackers, target]);
  const question = useMemo(() => (bouts && !compares ? { bouts, edition } : null), [bouts, edition, compares]);
  const job = useJob('report', question);
  const comparison = useJob('comparison', compares ? bouts : null);
  const { editions } = comparison.found;
  const { isDone, failure } = compares ? comparison : job;
  const rows = (): CsvCell[][] => (compares ? comparisonRows(editions ?? []) : reportRows(job.found as Report));
  const pictured = useRef<HTMLDivElement>(null);
  const list = bind('attackers', attackers, (form) => form.attackers);
  const reminders = [...attackers, target].flatMap((unit) =>
    unit.reminders.map(({ name, text }) => ({ name: `${unit.name}: ${name}`, text })),
  );
  const partial = bouts?.[0] ? partialDefences(bouts[0].target) : [];
  const troubles = failure ? [failure] : unique(problems.values());
  const clear = (): void => replaceWith({ attackers: [newAttacker()], target: newTarget() });
  useActions([
    { id: 'calculator-clear', name: 'Start afresh', run: clear },
    { id: 'calculator-example', name: 'Show the worked example', run: () => replaceWith(workedExample()) },
  ]);
  return (
    <ProblemsContext value={problems}>
      <CalculatorBar rows={isDone ? rows : null} pictured={pictured}>
        <button className="button quiet" onClick={clear}>
          Start afresh
        </button>
      </CalculatorBar>
      <div className="calculator">
        <div className="calculator-form">
          {bindRows(list).map((unit, place) => (
            <AttackerCard key={place} unit={unit} list={list} place={place} foeRules={target.rules} />
          ))}
          <div className="section adders next-unit">
            <button
              className="button quiet"
              disabled={attackers.length >= MAX_ATTACKING_UNITS}
              onClick={() => list.edit((units) => units.push(newAttacker({ name: `Attacker ${units.length + 1}` })))}
            >
              <Plus size={14} /> Another unit, attacking next
            </button>
            <Problem of={ALL_ATTACKS} />
          </div>
          <TargetCard
            target={bind(TARGET_ID, target, (form) => form.target)}
            foeRules={attackers.flatMap(({ rules }) => rules)}
          />
        </div>
        <div className="calculator-answer" role="group" aria-label="Answer" tabIndex={0}>
          {troubles.length > 0 && (
            <div className="overlaid">
              <p className="calculator-trouble" role="status">
                <b>The odds cannot be worked out.</b> {troubles.slice(0, 3).join('. ')}.
              </p>
            </div>
          )}
          {compares && editions ? (
            <Comparison
              ref={pictured}
              editions={editions}
              isFresh={comparison.isFresh('editions')}
              reminders={[...partial, ...reminders]}
            />
          ) : !compares && job.found.attack ? (
            <Results ref={pictured} job={job} attack={job.found.attack} reminders={[...partial, ...reminders]} />
          ) : (
            troubles.length === 0 && <p className="empty">Working out the odds…</p>
          )}
        </div>
      </div>
    </ProblemsContext>
  );
}
