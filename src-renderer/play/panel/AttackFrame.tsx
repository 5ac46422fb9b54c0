import { ArrowLeftRight, ChartColumn, Swords } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { times, unique } from '#shared/lists';
import { hasTrait } from '#shared/tabletop/abilities/ability';
import type { Salvo } from '#shared/tabletop/phases/aim';
import { unitById, type BoardUnit } from '#shared/tabletop/phases/board';
import { shelteredIn } from '#shared/tabletop/phases/defence';
import { hazardWoundsOf } from '#shared/tabletop/phases/volleys';
import { plural } from '#shared/text';
import { runAction } from '../../app/actions';
import { ActionButton, IconButton } from '../../ui/Button';
import { Check } from '../../ui/Choice';
import { attackAction, whyNoAttack } from '../attack-actions';
import type { Scene } from '../scene';
import { isOurs } from '../seating';
import { currentBoard } from '../table-game';
import { changeOrders, hasMeleeOdds, ordersFor, selectUnit, useTableUi } from '../table-ui';
import { titleOf } from '../unit-name';
import { AttackOrder } from './AttackOrder';
import { HandChips } from './HandChips';
import { Rules } from './Rules';
import { UnitName } from './UnitName';

function defenceFacts({ situation: { target } }: Salvo): string[] {
  const { models } = target;
  const saves = unique(models.map(({ save, invulnerable }) => `${save}+${invulnerable ? `/${invulnerable}++` : ''}`));
  const [lone] = models.length === 1 ? models : [];
  return [
    `T${target.toughness}`,
    `Sv ${saves.join(', ')}`,
    lone
      ? plural(lone.wounds - lone.woundsLost, 'wound')
      : `${models.length} × W${unique(models.map(({ wounds }) => wounds)).join('/')}`,
  ];
}

interface PairButtonsProps {
  unitId: string;
  targetId: string;
  /** Null where there is no fighting. */
  isMelee: boolean | null;
}

const PairButtons = memo(function PairButtons({ unitId, targetId, isMelee }: PairButtonsProps): ReactElement {
  function swap(): void {
    const board = currentBoard();
    const target = board && unitById(board, targetId);
    if (target) selectUnit(target);
    useTableUi.setState({ lastPointedId: unitId });
  }
  return (
    <span className="row tight">
      {isMelee !== null && (
        <IconButton
          icon={Swords}
          label="Odds in melee"
          keys="x"
          aria-pressed={isMelee}
          onClick={() => runAction('other-attack')}
        />
      )}
      <IconButton icon={ArrowLeftRight} label="Swap attacker and target" onClick={swap} />
      <IconButton icon={ChartColumn} label="Open in calculator" keys="c" onClick={() => runAction('calculate')} />
    </span>
  );
});

interface AttackFrameProps {
  scene: Scene;
  attack: Salvo & { unit: BoardUnit };
  /** Besides the target's defences. */
  facts: string[];
  outcome: ReactNode;
  children: ReactNode;
}

/** What the breakdowns of a shot and of a fight share. */
export function AttackFrame({ scene, attack, facts, outcome, children }: AttackFrameProps): ReactElement {
  const { stored, ui } = scene;
  const { unit, target, plan, situation } = attack;
  const { hand, sparesLeader = false } = ordersFor(ui, unit.id);
  const abilities = situation.volleys.map(({ weapon }) => weapon.abilities);
  const isPrecise =
    shelteredIn(stored, target).length > 0 && (sparesLeader || abilities.flat().some(({ id }) => id === 'precision'));
  const isRisky = abilities.some((each) => hasTrait(each, 'risky'));
  const failing = times(stored.edition.hazard.passesOn - 1, (face) => face + 1).join(' or ');
  const isMelee = hasMeleeOdds(stored.game) ? scene.melee !== null : null;
  return (
    <section className={plan.groups.length > 0 ? 'shot' : 'shot silent'} aria-label="Damage breakdown">
      <div className="shot-scroll">
        <header className="section">
          <div className="row">
            <h2 className="pairing">
              <UnitName name={titleOf(unit)} className={`sided side-${unit.side}`} /> <span className="muted">→</span>{' '}
              <UnitName name={titleOf(target)} className={`sided side-${target.side}`} />
            </h2>
            <PairButtons unitId={unit.id} targetId={target.id} isMelee={isMelee} />
          </div>
          <ul className="muted target-facts">
            {[...defenceFacts(attack), ...facts].map((fact, place) => (
              <li key={place}>{fact}</li>
            ))}
          </ul>
          {outcome}
        </header>
        {children}
        <div className="section stack attack-order">
          <AttackOrder unitId={unit.id} attack={attack} orders={ordersFor(ui, unit.id)} />
        </div>
        <Rules board={stored} plan={plan} unitId={unit.id} targetId={target.id} />
      </div>
      <footer className="stack">
        {isRisky && (
          <small className="warn">
            Hazardous: a die for each afterwards, and a {failing} is{' '}
            {plural(hazardWoundsOf(stored, unit), 'mortal wound')}.
          </small>
        )}
        {isPrecise && (
          <Check checked={sparesLeader} onChange={(spares) => changeOrders(unit.id, () => ({ sparesLeader: spares }))}>
            Spare the leader from Precision
          </Check>
        )}
        <HandChips unitId={unit.id} hand={hand} />
        <div className="row">
          <small className="muted spacer">
            {whyNoAttack(scene) ?? (!scene.charge && `${plural(plan.volleys.length, 'kind')} of weapon ready`)}
          </small>
          {isOurs(unit.side) && <ActionButton primary={!stored.game.mission} action={attackAction(scene)} />}
        </div>
      </footer>
    </section>
  );
}
