import type { ReactElement } from 'react';
import { unique } from '#shared/lists';
import { picksOf } from '#shared/tabletop/attack/plan';
import type { Salvo } from '#shared/tabletop/phases/aim';
import type { Orders } from '#shared/tabletop/phases/orders';
import { Select } from '../../ui/Choice';
import { changeOrders } from '../table-ui';

interface AttackOrderProps {
  unitId: string;
  attack: Salvo;
  orders: Orders;
}

/** SHOOT-4, WPN-PRECISION: which profile goes first, and which leader is picked out, where there is a choice. */
export function AttackOrder({ unitId, attack: { profileIds, plan }, orders }: AttackOrderProps): ReactElement {
  const profiles = unique(profileIds).map((id) => ({
    id,
    name: `${plan.volleys[profileIds.indexOf(id)]?.name} first`,
  }));
  const leaders = unique(plan.groups.flatMap((group) => picksOf(plan, group))).map((id) => ({
    id,
    name: `Precision at ${plan.defenders.find(({ modelIds }) => modelIds.includes(id))?.name}`,
  }));
  const putFirst = (id: string): void =>
    changeOrders(unitId, () => ({ sequence: unique([id, ...(orders.sequence ?? [])]) }));
  return (
    <>
      {profiles[0] && profiles.length > 1 && (
        <Select label="Order of weapons" value={profiles[0].id} options={profiles} onChange={putFirst} />
      )}
      {leaders[0] && leaders.length > 1 && (
        <Select
          label="Leader to pick out"
          value={(leaders.find(({ id }) => id === orders.leaderId) ?? leaders[0]).id}
          options={leaders}
          onChange={(leaderId) => changeOrders(unitId, () => ({ leaderId }))}
        />
      )}
    </>
  );
}
