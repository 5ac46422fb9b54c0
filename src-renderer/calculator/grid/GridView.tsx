import { ArrowLeftRight } from 'lucide-react';
import { useMemo, useRef, type ReactElement } from 'react';
import { best } from '#shared/lists';
import { totalPoints } from '#shared/tabletop/army/roster-edits';
import type { Meeting } from '#shared/tabletop/tactics/matchups';
import { fightersOf } from '#shared/tabletop/tactics/pairing';
import { inches } from '#shared/text';
import { runAction } from '../../app/actions';
import { byName, useLibrary } from '../../app/library';
import { IconButton } from '../../ui/Button';
import { Check, Segmented, Select } from '../../ui/Choice';
import { meanText } from '../../ui/shot-words';
import { CalculatorBar } from '../CalculatorBar';
import { gridRows, MEASURES } from '../export-rows';
import type { Form } from '../form/form';
import { problemKey } from '../form/read-form';
import { readDistance } from '../form/read-text';
import { bind, ProblemsContext, setField } from '../inputs/binding';
import { Entry } from '../inputs/Entry';
import { KIND_OPTIONS } from '../inputs/Pickers';
import type { GridQuestion } from '../work/jobs';
import { useJob } from '../work/use-job';
import { HeatMap, hottest } from './HeatMap';

const MEASURE_OPTIONS = [
  { id: 'points', name: 'Points for points' },
  { id: 'destroyed', name: 'Kill chance' },
] as const;

function meetingText({ kind, distance, states, inCover }: Meeting): string {
  if (kind === 'melee') return states.length > 0 ? 'in melee, on the charge' : 'in melee';
  return `shooting from ${inches(distance, 2)}${states.length > 0 ? ', standing still' : ''}${inCover ? ', into cover' : ''}`;
}

export function GridView({ grid, edition }: Pick<Form, 'grid' | 'edition'>): ReactElement {
  const { rosters: unsorted, weapons } = useLibrary((state) => state.library);
  const rosters = useMemo(() => byName(unsorted), [unsorted]);
  const attacking = rosters.find(({ id }) => id === grid.attackersId) ?? rosters[0];
  const defending =
    rosters.find(({ id }) => id === grid.targetsId) ??
    best(
      rosters.filter(({ faction }) => faction !== attacking?.faction),
      (roster) => -Math.abs(totalPoints(roster) - (attacking ? totalPoints(attacking) : 0)),
    ) ??
    rosters.at(-1);
  const { kind, stationary, charged, inCover, measure } = grid;
  const isMelee = kind === 'melee';
  const distanceText = isMelee ? '0' : grid.distance;
  const read = useMemo(() => readDistance(distanceText), [distanceText]);

  const question = useMemo((): GridQuestion | null => {
    if (!attacking || !defending || !read.ok) return null;
    const state = kind === 'melee' ? charged && 'charged' : stationary && 'stationary';
    const meeting: Meeting = {
      kind,
      distance: read.value,
      states: state ? [state] : [],
      inCover: inCover && kind !== 'melee',
    };
    return { attackers: fightersOf(attacking, weapons), targets: fightersOf(defending, weapons), meeting, edition };
  }, [attacking, defending, weapons, kind, read, stationary, charged, inCover, edition]);
  const job = useJob('grid', question);
  const { table, progress = 0 } = job.found;
  const pictured = useRef<HTMLDivElement>(null);
  const binding = bind('grid', grid, (form) => form.grid);
  const problems = new Map(read.ok ? [] : [[problemKey(binding.id, 'distance'), read.refusal.message]]);
  const hasUnits = Boolean(attacking?.units.length && defending?.units.length);
  const swap = (): void =>
    binding.edit((draft) => Object.assign(draft, { attackersId: defending?.id ?? '', targetsId: attacking?.id ?? '' }));

  return (
    <ProblemsContext value={problems}>
      <CalculatorBar
        rows={job.isDone && table && hasUnits ? () => gridRows(table, measure) : null}
        pictured={pictured}
      />
      <div className="section fields roomy grid-controls">
        <span className="row tight">
          <Select
            label="Attacking roster"
            value={attacking?.id ?? ''}
            options={rosters}
            onChange={setField(binding, 'attackersId')}
          />
          <IconButton icon={ArrowLeftRight} label="Swap the rosters" onClick={swap} />
          <Select
            label="Target roster"
            value={defending?.id ?? ''}
            options={rosters}
            onChange={setField(binding, 'targetsId')}
          />
        </span>
        <Segmented label="Measure" value={measure} options={MEASURE_OPTIONS} onChange={setField(binding, 'measure')} />
        <Segmented label="Kind of attack" value={kind} options={KIND_OPTIONS} onChange={setField(binding, 'kind')} />
        {isMelee ? (
          <Check checked={charged} onChange={setField(binding, 'charged')}>
            Charged
          </Check>
        ) : (
          <>
            <span>Distance</span>
            <Entry of={binding} field="distance" label="Distance" className="short" />
            <Check checked={stationary} onChange={setField(binding, 'stationary')}>
              Stood still
            </Check>
            <Check checked={inCover} onChange={setField(binding, 'inCover')}>
              In cover
            </Check>
          </>
        )}
      </div>
      {question && !job.isDone && !job.failure && (
        <progress
          className="grid-progress"
          aria-label="Attackers done"
          max={question.attackers.length}
          value={progress}
        />
      )}
      {job.failure && <p className="calculator-trouble">The grid could not be worked out: {job.failure}</p>}
      {!hasUnits && (
        <div className="empty">
          <p>The grid needs two rosters with units in them.</p>
          <button className="button" onClick={() => runAction('import')}>
            Import a roster
          </button>
        </div>
      )}
      {hasUnits && table && (
        <div className="grid-scroll" aria-busy={!job.isFresh('table')}>
          <div ref={pictured} className="grid-sheet">
            <header className="row">
              <h2>
                {MEASURES[measure].name}, {meetingText(table.question.meeting)}, {table.question.edition} edition
              </h2>
              <small className="muted">{measure === 'points' ? '0' : '0%'}</small>
              <span className="heat-key" />
              <small className="muted">
                {measure === 'points' ? meanText(hottest(table, measure)) : '100%'} · A cell opens its attack
              </small>
            </header>
            <HeatMap table={table} measure={measure} />
          </div>
        </div>
      )}
    </ProblemsContext>
  );
}
