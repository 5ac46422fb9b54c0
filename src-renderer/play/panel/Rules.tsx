import { memo, type ReactElement } from 'react';
import { groupBy } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import { effectText } from '#shared/tabletop/army/effect-text';
import type { Unit } from '#shared/tabletop/army/roster';
import { coreAbilities, remindersInPlay } from '#shared/tabletop/army/unit-rules';
import type { AttackPlan, Reminder } from '#shared/tabletop/attack/plan';
import { unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { borneBy, isSpent, isSwitchedOn, whyDormant } from '#shared/tabletop/phases/effects';
import { Check } from '../../ui/Choice';
import { isOurs } from '../seating';
import { send } from '../table-game';

/** The unit's effects that the player turns on and off. */
export function Switches({ board, unit }: { board: Board; unit: BoardUnit }): ReactElement {
  const switched = borneBy(board, unit).filter(
    ({ effect }) => effect.switch && isOurs(unit.side) && !whyDormant(board, effect),
  );
  return (
    <>
      {switched.map((borne) => (
        <div key={borne.key} className="switch">
          <Check
            checked={isSwitchedOn(board, borne)}
            onChange={(on) => send({ type: 'switch', unitId: unit.id, key: borne.key, on })}
          >
            <span className={`clip sided side-${unit.side}`}>{borne.effect.name}</span>
            {isSpent(board, borne) && <span className="muted">used</span>}
          </Check>
          <p className="muted">{effectText(borne.effect, borne.holder)}</p>
        </div>
      ))}
    </>
  );
}

function unappliedRules(unit: Unit, isBattle: boolean): Reminder[] {
  const { enhancement, core, aboard, transport } = unit;
  const reminders = remindersInPlay(unit);
  if (isBattle) return [...reminders, ...(enhancement?.text ? [enhancement] : [])];
  const coreNames = coreAbilities(core).flatMap(({ name, isApplied }) => (isApplied ? [] : [name]));
  return [
    ...reminders,
    ...(enhancement?.text ? [enhancement] : []),
    ...coreNames.map((name) => ({ name, text: 'A core ability that the table does not play out.' })),
    ...(aboard || transport
      ? [{ name: 'Transport', text: 'Passengers are set up and moved like any other unit.' }]
      : []),
  ];
}

export function Folded({ rules }: { rules: readonly Reminder[] }): ReactElement {
  return (
    <>
      {groupBy(rules, ({ name, text }) => name + text).map(([{ name, text }]) => (
        <details key={name + text}>
          <summary>{name}</summary>
          <p className="muted">{text || 'The roster gives no text for this rule.'}</p>
        </details>
      ))}
    </>
  );
}

interface PairProps {
  board: Board;
  unitId: string;
  targetId: string;
}

function pairOf({ board, unitId, targetId }: PairProps): BoardUnit[] {
  return [unitId, targetId].flatMap((id) => unitById(board, id) ?? []);
}

const PairSwitches = memo(function PairSwitches(props: PairProps): ReactElement {
  return (
    <>
      {pairOf(props).map((unit) => (
        <Switches key={unit.id} board={props.board} unit={unit} />
      ))}
    </>
  );
});

const PairReminders = memo(function PairReminders(props: PairProps): ReactElement {
  const rules = pairOf(props).flatMap((unit) => {
    const { sheets, side } = unit;
    const dormant = borneBy(props.board, unit).flatMap(({ effect, holder }) => {
      const why = whyDormant(props.board, effect);
      return why ? [{ name: effect.name, text: `${effectText(effect, holder)} ${why}` }] : [];
    });
    const roster = props.board.rosters[side];
    const owners = [
      ...sheets.map((sheet) => ({ name: sheet.name, rules: unappliedRules(sheet, props.board.game.mission !== null) })),
      { name: unit.title, rules: dormant },
      { name: `${SIDE_NAMES[side]} army`, rules: roster?.reminders ?? [] },
    ];
    return owners.flatMap((owner) => owner.rules.map(({ name, text }) => ({ name: `${owner.name}: ${name}`, text })));
  });
  return <Folded rules={rules} />;
});

/** What was applied to this shot beyond the weapons' own abilities, and every rule of either unit that was not. */
export function Rules({ plan, ...pair }: PairProps & { plan: AttackPlan }): ReactElement {
  return (
    <>
      <section className="section rules" aria-label="Effects">
        <h3>Effects</h3>
        {plan.applied?.map(({ name, text }) => (
          <div key={name + text}>
            <b>{name}</b>: {text}
          </div>
        ))}
        <PairSwitches {...pair} />
      </section>
      <section className="section rules" aria-label="Not applied">
        <h3 className="warn">Not applied</h3>
        <Folded rules={plan.reminders} />
        <PairReminders {...pair} />
      </section>
    </>
  );
}
