import { X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { within } from '#shared/geometry/tolerance';
import { sum, times } from '#shared/lists';
import { isRanged } from '#shared/tabletop/army/weapon';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import type { Salvo } from '#shared/tabletop/phases/aim';
import { unitById, type Board, type BoardModel, type BoardUnit } from '#shared/tabletop/phases/board';
import { rangeBetween } from '#shared/tabletop/phases/distances';
import type { Split } from '#shared/tabletop/phases/orders';
import { strikeTargetsOf } from '#shared/tabletop/phases/strike';
import { plural } from '#shared/text';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Choice';
import { headline } from '../../ui/shot-words';
import { changeOrders } from '../table-ui';
import { targetsInRange } from '../turn/prospects';
import { UnitName } from './UnitName';

function weaponsWith({ weapons }: BoardModel, weaponId: string): BoardModel['weapons'] {
  return weapons.filter(({ profiles }) => profiles.some(({ id }) => id === weaponId));
}

interface SendToProps {
  board: Board;
  unitId: string;
  mainId: string;
  weaponId: string;
  name: string;
  isMelee?: boolean;
  /** A gun is not offered units that are farther than this. */
  range?: number | 'melee';
}

/** Sends a weapon to another unit than the main target, if there is one to send it to. */
export const SendTo = memo(function SendTo(props: SendToProps): ReactElement | null {
  const { board, unitId, mainId, weaponId, name, isMelee, range } = props;
  const unit = unitById(board, unitId);
  if (!unit) return null;
  const reaches = ({ models }: BoardUnit): boolean =>
    typeof range !== 'number' ||
    unit.models.some((own) => models.some((other) => within(rangeBetween(own, other), range)));
  const others = (isMelee ? strikeTargetsOf(board, unit) : targetsInRange(board, unitId)).filter(
    (other) => other.id !== mainId && reaches(other),
  );
  if (others.length === 0) return null;
  const sendTo = (targetId: string): void =>
    changeOrders(unitId, ({ splits = [] }) => ({
      splits: [
        ...splits.filter((each) => each.weaponId !== weaponId || each.targetId !== targetId),
        { weaponId, targetId },
      ],
    }));
  return (
    <span className="send-to">
      <select aria-label={`Send ${name} to`} value="" onChange={({ target }) => sendTo(target.value)}>
        <option value="" hidden>
          Split
        </option>
        {others.map(({ id, name: other }) => (
          <option key={id} value={id}>
            {other}
          </option>
        ))}
      </select>
    </span>
  );
});

interface SplitRowProps {
  /** For a weapon that no model of the unit carries, such as a passenger's. */
  otherName: string | undefined;
  unit: BoardUnit;
  target: BoardUnit;
  split: Split;
  splits: readonly Split[];
}

/** Among several bearers it counts models, the nearest first. For a lone one it counts copies, or attacks. */
function SplitRow({ otherName, unit, target, split, splits }: SplitRowProps): ReactElement {
  const { weaponId } = split;
  const takenIds = splits.flatMap((other) => (other !== split && other.weaponId === weaponId && other.modelIds) || []);
  const apart = (model: BoardModel): number => Math.min(...target.models.map((other) => rangeBetween(model, other)));
  const bearers = unit.models
    .filter((model) => weaponsWith(model, weaponId).length > 0 && !takenIds.includes(model.id))
    .toSorted((a, b) => apart(a) - apart(b));
  const weapons = bearers.flatMap((model) => weaponsWith(model, weaponId));
  const profile = weapons[0]?.profiles.find(({ id }) => id === weaponId);
  const isLone = bearers.length === 1;
  const countsAttacks = isLone && profile !== undefined && !isRanged(profile);
  const attacks = profile?.attacks.count === 0 ? profile.attacks.bonus : 1;
  const most = countsAttacks ? attacks : isLone ? sum(weapons, ({ count }) => count) : bearers.length;
  const replace = (...by: Split[]): void =>
    changeOrders(unit.id, () => ({ splits: splits.flatMap((each) => (each === split ? by : each)) }));
  const resize = (count: number): void => {
    const some = isLone ? { count } : { modelIds: bearers.slice(0, count).map(({ id }) => id) };
    replace({ weaponId, targetId: target.id, ...(count > 0 && some) });
  };
  const name = profile?.name ?? otherName ?? 'Passengers’ weapon';
  const noun = countsAttacks ? 'attack' : isLone ? 'weapon' : 'model';
  return (
    <div className="row split-row">
      <span className="clip spacer">{name}</span>
      {most > 1 && (
        <Select
          label={`How many of ${name}`}
          value={`${split.count ?? split.modelIds?.length ?? 0}`}
          options={times(most, (count) => ({ id: `${count}`, name: count === 0 ? 'All' : plural(count, noun) }))}
          onChange={(count) => resize(Number(count))}
        />
      )}
      <IconButton icon={X} label={`Take ${name} back`} onClick={() => replace()} />
    </div>
  );
}

interface SplitsProps {
  unit: BoardUnit;
  /** The attacks on other units than the main target. */
  salvos: readonly Salvo[];
  splits: readonly Split[] | undefined;
}

export function Splits({ unit, salvos, splits = [] }: SplitsProps): ReactElement {
  return (
    <>
      {salvos.map(({ target, plan, situation, profileIds }) => {
        const { figure, meaning } = headline(forecast(plan));
        return (
          <section key={target.id} className="section weapon-card" aria-label={`Also at ${target.name}`}>
            <header className="row">
              <span className="muted">→</span>
              <h3 className="spacer clip">
                <UnitName name={target.name} className={`sided side-${target.side}`} />
              </h3>
              {plan.groups.length > 0 ? `${figure} ${meaning}` : <span className="warn">nothing reaches it</span>}
            </header>
            {splits
              .filter(({ targetId }) => targetId === target.id)
              .map((split) => (
                <SplitRow
                  key={split.weaponId}
                  otherName={situation.volleys[profileIds.indexOf(split.weaponId)]?.weapon.name}
                  {...{ unit, target, split, splits }}
                />
              ))}
          </section>
        );
      })}
    </>
  );
}
