import { ArrowLeftRight, ChartColumn } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { unique } from '#shared/lists';
import { unitById } from '#shared/tabletop/phases/board';
import { whyCannotShoot, whyNothingFires } from '#shared/tabletop/phases/shooting';
import type { Breakdown } from '#shared/tabletop/tactics/breakdown';
import { inches, plural } from '#shared/text';
import { runAction, type Action } from '../../app/actions';
import { openInCalculator } from '../../calculator/open';
import { ActionButton, IconButton } from '../../ui/Button';
import type { Scene } from '../scene';
import { fire } from '../table-commands';
import { currentBoard } from '../table-game';
import { ordersFor, selectUnit, useTableUi } from '../table-ui';
import { HandChips } from './HandChips';
import { Outcome } from '../../ui/Outcome';
import { Rules } from './Rules';
import { UnitName } from './UnitName';
import { WeaponCard } from './WeaponCard';

function whyNoFire({ stored, held, breakdown }: Scene): string | null {
  if (!breakdown) return 'Nothing to fire at';
  if (stored.game.attack) return 'The defender is choosing';
  const refused = whyNothingFires(breakdown.unit, breakdown) ?? whyCannotShoot(stored, breakdown.unit);
  return refused?.refusal.message ?? (held ? 'Put the models down first' : null);
}

export function fireAction(scene: Scene): Action {
  const { breakdown } = scene;
  return {
    id: 'fire',
    name: 'Fire',
    keys: ['f'],
    once: true,
    disabled: whyNoFire(scene) !== null,
    run: () => breakdown && fire(breakdown.unit.id, breakdown.target.id),
  };
}

export function calculateAction({ board, breakdown }: Scene): Action {
  return {
    id: 'calculate',
    name: 'Open this shot in the calculator',
    keys: ['c'],
    disabled: !breakdown,
    run: () => breakdown && openInCalculator(breakdown.situation, board.edition.id),
  };
}

function targetFacts({ situation: { target }, shooters }: Breakdown): string[] {
  const { models } = target;
  const saves = unique(models.map(({ save, invulnerable }) => `${save}+${invulnerable ? `/${invulnerable}++` : ''}`));
  const covered = models.filter(({ inCover }) => inCover).length;
  const [lone] = models.length === 1 ? models : [];
  return [
    `T${target.toughness}`,
    `Sv ${saves.join(', ')}`,
    lone
      ? plural(lone.wounds - lone.woundsLost, 'wound')
      : `${models.length} × W${unique(models.map(({ wounds }) => wounds)).join('/')}`,
    covered === 0 ? 'in the open' : covered === models.length ? 'in cover' : `${covered} in cover`,
    `${inches(Math.min(...shooters.map(({ distance }) => distance)))} away`,
    `${shooters.filter(({ nearestSeen }) => nearestSeen).length} of ${shooters.length} see it`,
  ];
}

const PairButtons = memo(function PairButtons({
  unitId,
  targetId,
}: {
  unitId: string;
  targetId: string;
}): ReactElement {
  function swap(): void {
    const board = currentBoard();
    const target = board && unitById(board, targetId);
    if (target) selectUnit(target);
    useTableUi.setState({ lastPointedId: unitId });
  }
  return (
    <span className="row tight">
      <IconButton icon={ArrowLeftRight} label="Swap attacker and target" onClick={swap} />
      <IconButton icon={ChartColumn} label="Open in calculator" keys="c" onClick={() => runAction('calculate')} />
    </span>
  );
});

function whenEmpty({ unit, ui }: Scene): string {
  if (unit) return 'There is no enemy on the table yet. Drag one on from the Armies list.';
  return ui.unitId
    ? 'This unit is not on the table.'
    : 'Select a unit, then point at an enemy to see the odds and the reasons for them.';
}

/** The damage breakdown: what the selected unit's shot at the target would do, and why. */
export function ShotPanel({ scene }: { scene: Scene }): ReactElement {
  const { breakdown, staying, stored, ui } = scene;
  if (!breakdown) return <p className="empty">{whenEmpty(scene)}</p>;
  const { unit, target, odds, plan, lines } = breakdown;
  const when = stored.game.phase === 'movement' ? 'if you stay' : 'where it stood';
  return (
    <section className={plan.groups.length > 0 ? 'shot' : 'shot silent'} aria-label="Damage breakdown">
      <div className="shot-scroll">
        <header className="section">
          <div className="row">
            <h2 className="pairing">
              <UnitName name={unit.name} className={`sided side-${unit.side}`} /> <span className="muted">→</span>{' '}
              <UnitName name={target.name} className={`sided side-${target.side}`} />
            </h2>
            <PairButtons unitId={unit.id} targetId={target.id} />
          </div>
          <ul className="muted target-facts">
            {targetFacts(breakdown).map((fact, place) => (
              <li key={place}>{fact}</li>
            ))}
          </ul>
          <Outcome odds={odds} comparison={staying ? { odds: staying.odds, when } : undefined} />
        </header>
        {lines
          .toSorted((a, b) => Number(a.volley === null) - Number(b.volley === null))
          .map((line) => (
            <WeaponCard
              key={[line.weapon.id, ...line.weapon.under.map(({ name }) => name)].join()}
              breakdown={breakdown}
              line={line}
            />
          ))}
        <Rules board={stored} plan={plan} unitId={unit.id} targetId={target.id} />
      </div>
      <footer className="stack">
        <HandChips unitId={unit.id} hand={ordersFor(ui, unit.id).hand} />
        <div className="row">
          <small className="muted spacer">
            {whyNoFire(scene) ?? `${plural(plan.volleys.length, 'kind')} of weapon ready`}
          </small>
          <ActionButton primary action={fireAction(scene)} />
        </div>
      </footer>
    </section>
  );
}
