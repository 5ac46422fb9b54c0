import type { ReactElement } from 'react';
import { groupBy, unique } from '#shared/lists';
import { hasTrait } from '#shared/tabletop/abilities/ability';
import { groupsOf } from '#shared/tabletop/attack/explain';
import type { Wielded } from '#shared/tabletop/phases/armoury';
import type { Board, BoardUnit } from '#shared/tabletop/phases/board';
import { chargeTargetsOf } from '#shared/tabletop/phases/charge';
import { gapBetween } from '#shared/tabletop/phases/distances';
import type { MeleeBreakdown } from '#shared/tabletop/tactics/melee-breakdown';
import { inches, plural } from '#shared/text';
import { Badges } from '../../ui/Badges';
import { Check } from '../../ui/Choice';
import { Funnel } from '../../ui/Funnel';
import { Outcome } from '../../ui/Outcome';
import type { ChargePlan, Scene } from '../scene';
import { ordersFor, toggleCharged, wantWeapon } from '../table-ui';
import { chargeText, rollToCharge } from '../turn/prospects';
import { AttackFrame } from './AttackFrame';
import { SendTo, Splits } from './Splits';
import { UnitName } from './UnitName';

function ChargeTargets({ board, unit, charge }: { board: Board; unit: BoardUnit; charge: ChargePlan }): ReactElement {
  const chosenIds = charge.targets.map(({ id }) => id);
  return (
    <section className="rules charge-targets" aria-label="Charge">
      <h3>Charge: {chargeText(charge.needed)}</h3>
      {chargeTargetsOf(board, unit).map(({ id, name }) => (
        <div key={id} className="row">
          <Check checked={chosenIds.includes(id)} onChange={() => toggleCharged(id, chosenIds)}>
            <UnitName name={name} />
          </Check>
          <span className="muted figures">{chargeText(rollToCharge(board, unit.id, id))}</span>
        </div>
      ))}
    </section>
  );
}

function MeleeCard({ board, melee, weapon }: { board: Board; melee: MeleeBreakdown; weapon: Wielded }): ReactElement {
  const { unit, target, blows, situation, plan, odds, offered, isSupposed } = melee;
  const bearers = blows.filter((blow) => blow.weapon.id === weapon.id).length;
  const groups = situation.volleys.flatMap((volley, place) =>
    volley.weapon.name === weapon.name ? groupsOf(plan, place) : [],
  );
  const rivalIds = hasTrait(weapon.abilities, 'extra') ? [] : offered.map(({ id }) => id);
  return (
    <section className={bearers > 0 ? 'section weapon-card' : 'section weapon-card idle'} aria-label={weapon.name}>
      <header className="row wrap">
        <input
          type="checkbox"
          aria-label={`Strike with ${weapon.name}`}
          checked={bearers > 0}
          onChange={({ target: box }) => wantWeapon(unit.id, weapon.id, box.checked, rivalIds)}
        />
        <h3>{weapon.name}</h3>
        <Badges
          abilities={weapon.abilities}
          appliedSources={groups.flatMap(({ group }) => group.trace.map(({ source }) => source))}
        />
        {!isSupposed && (
          <SendTo isMelee board={board} unitId={unit.id} mainId={target.id} weaponId={weapon.id} name={weapon.name} />
        )}
      </header>
      <p className="muted">{bearers > 0 ? `Used by ${plural(bearers, 'model')}` : 'Not used against this target'}</p>
      {groups.map(({ group, index }) => {
        const means = odds.stages[index];
        return means && <Funnel key={index} plan={plan} group={group} means={means} />;
      })}
    </section>
  );
}

/** The same breakdown as for a shot, with the charge that would lead to it. */
export function MeleePanel({ scene, melee }: { scene: Scene; melee: MeleeBreakdown }): ReactElement {
  const { stored, charge, ui } = scene;
  const { unit, target, blows, offered, others, isSupposed } = melee;
  const strikers = unique(blows.map(({ model }) => model)).length;
  const facts = isSupposed
    ? [`${inches(gapBetween(unit, target))} away`, `if ${strikers === 1 ? 'it gets' : `all ${strikers} get`} to strike`]
    : [`${strikers} of ${unit.models.length} strike it`];
  const isUsed = ({ id }: Wielded): number => Number(blows.some(({ weapon }) => weapon.id === id));
  const outcome = (
    <>
      {charge && !charge.refused && <ChargeTargets board={stored} unit={unit} charge={charge} />}
      <Outcome odds={melee.odds} />
    </>
  );
  return (
    <AttackFrame scene={scene} attack={melee} facts={facts} outcome={outcome}>
      <Splits unit={unit} salvos={others} splits={ordersFor(ui, unit.id).splits} />
      {groupBy(offered, ({ id }) => id)
        .map(([weapon]) => weapon)
        .toSorted((a, b) => isUsed(b) - isUsed(a))
        .map((weapon) => (
          <MeleeCard key={weapon.id} board={stored} melee={melee} weapon={weapon} />
        ))}
    </AttackFrame>
  );
}
