import type { ReactElement } from 'react';
import { groupBy } from '#shared/lists';
import { ok } from '#shared/result';
import { isSupport, mayBoard, mayLead, passengersOf, placesTaken } from '#shared/tabletop/army/legality';
import { limitsOf } from '#shared/tabletop/army/limits';
import type { Enhancement, Roster, Unit } from '#shared/tabletop/army/roster';
import { titleOf, withEnhancement, withLeader, withPassenger, withWarlord } from '#shared/tabletop/army/roster-edits';
import { hasKeyword } from '#shared/tabletop/rules/keywords';
import { clipped, plural } from '#shared/text';
import { useLibrary } from '../../app/library';
import { Check, Select } from '../../ui/Choice';
import { Line, NumberField, RemoveButton, TextArea, TextField } from '../form/Fields';
import { at, change, optional, set, within, type Part, type Stored } from '../form/part';
import { matching, Picker, type Offer } from '../form/Picker';
import { EffectsEditor } from '../rules/RulesEditor';
import { focusField } from '../focus';

interface DutyProps {
  roster: Part<Roster>;
  unit: Part<Unit>;
}

const NONE = ' ';

/** Every unit is offered, as nothing here blocks: those that the rules allow come first, and the rest say so. */
function choices(
  roster: Roster,
  units: readonly Unit[],
  isAllowed: (unit: Unit) => boolean,
  note: (unit: Unit) => string,
): { id: string; name: string }[] {
  const option = (unit: Unit, why: string): { id: string; name: string } => ({
    id: unit.id,
    name: `${clipped(titleOf(roster, unit), 60)}${why}`,
  });
  return [
    ...units.filter(isAllowed).map((unit) => option(unit, note(unit))),
    ...units.filter((unit) => !isAllowed(unit)).map((unit) => option(unit, ' (not allowed)')),
  ];
}

function Leading({ roster, unit: { value: leader } }: DutyProps): ReactElement {
  const { units } = roster.value;
  const others = units.filter((other) => other.id !== leader.id && other.attachedTo === null);
  const supports = isSupport(roster.value, leader);
  const isTaken = (host: Unit): boolean =>
    units.some(
      (other) => other.attachedTo === host.id && other.id !== leader.id && isSupport(roster.value, other) === supports,
    );
  const verb = supports ? 'Supports' : 'Leads';
  return (
    <Select
      label={verb}
      value={leader.attachedTo ?? NONE}
      options={[
        { id: NONE, name: `${verb} no unit` },
        ...choices(
          roster.value,
          others,
          (host) => mayLead(leader, host),
          (host) => (isTaken(host) ? ` (has ${supports ? 'Support' : 'a leader'})` : ''),
        ),
      ]}
      onChange={(id) => change(roster, (latest) => withLeader(latest, leader.id, id === NONE ? null : id))}
    />
  );
}

function Boarding({ roster, unit: { value: passenger }, carriers }: DutyProps & { carriers: Unit[] }): ReactElement {
  const host = roster.value.units.find(({ id }) => id === passenger.attachedTo) ?? passenger;
  const room = (carrier: Unit): string =>
    carrier.transport
      ? ` (${placesTaken(passengersOf(roster.value, carrier), carrier.transport)} of ${carrier.transport.capacity} places)`
      : '';
  return (
    <Select
      label="Starts aboard"
      value={host.aboard ?? NONE}
      options={[
        { id: NONE, name: 'No transport' },
        ...choices(
          roster.value,
          carriers,
          ({ transport }) => transport !== null && mayBoard(passenger, transport),
          room,
        ),
      ]}
      onChange={(id) => change(roster, (latest) => withPassenger(latest, passenger.id, id === NONE ? null : id))}
    />
  );
}

function EnhancementPicker({ unit, isUpgrade }: { unit: Part<Unit>; isUpgrade: boolean }): ReactElement {
  const take = (enhancement: Enhancement): Stored => unit.update((latest) => ok(withEnhancement(latest, enhancement)));
  function offers(typed: string): Offer[] {
    const all = useLibrary
      .getState()
      .library.rosters.flatMap(({ units }) => units.flatMap(({ enhancement }) => enhancement ?? []));
    const known = groupBy(all, ({ name, points }) => `${points} ${name}`).map(([first]) => first);
    const name = typed.trim();
    function create(): Stored {
      const taken = take({ name, points: 0, text: '', effects: [], ...(isUpgrade && { isUpgrade }) });
      void focusField(
        '[data-enhancement-points]',
        taken.then((result) => result.ok),
      );
      return taken;
    }
    return [
      ...matching(known, typed, (each) => each.name).map((each) => ({
        id: `${each.points} ${each.name}`,
        name: each.name,
        detail: plural(each.points ?? 0, 'point'),
        pick: () => take(each),
      })),
      ...(name === '' ? [] : [{ id: 'new', name: `New enhancement “${clipped(name)}”`, pick: create }]),
    ];
  }
  return <Picker label="Add an enhancement" offers={offers} />;
}

function EnhancementCard(props: { unit: Part<Unit>; value: Enhancement; hasUpgrades: boolean }): ReactElement {
  const { unit, value, hasUpgrades } = props;
  const part = within(unit, 'enhancement', value, ({ enhancement }) => enhancement ?? undefined, withEnhancement);
  return (
    <div className="card stack" role="group" aria-label="Enhancement">
      <div className="row top">
        <TextField label="Name of the enhancement" className="model-name" part={at(part, 'name')} />
        <NumberField
          label="Points of the enhancement"
          part={at(part, 'points')}
          mark=" pts"
          none={null}
          data-enhancement-points
        />
        {hasUpgrades && (
          <Check checked={value.isUpgrade === true} onChange={(is) => set(optional(part, 'isUpgrade'), is || null)}>
            Upgrade
          </Check>
        )}
        <span className="spacer" />
        <RemoveButton what="the enhancement" onClick={() => change(unit, (latest) => withEnhancement(latest, null))} />
      </div>
      <TextArea label="A reminder of what it does" part={at(part, 'text')} />
      <EffectsEditor part={at(part, 'effects')} holder="enhancement" />
    </div>
  );
}

/** Warlord, leader, transport and enhancement: whichever of them can concern this unit. */
export function Duties({ roster, unit }: DutyProps): ReactElement | null {
  const { id, keywords, leads, attachedTo, aboard, isWarlord, enhancement, transport } = unit.value;
  const isCharacter =
    hasKeyword(keywords, 'Character') ||
    isWarlord ||
    leads.length > 0 ||
    attachedTo !== null ||
    isSupport(roster.value, unit.value);
  const hasUpgrades = limitsOf(roster.value).upgradeCopies !== null;
  const mayEnhance = isCharacter || hasUpgrades || enhancement !== null;
  const carriers = roster.value.units.filter(
    (other) =>
      other.id !== id &&
      (other.transport || other.id === aboard || hasKeyword(other.keywords, 'Dedicated Transport', 'Transport')),
  );
  const mayRide = carriers.length > 0 && (!transport || aboard !== null);
  const company = [
    { caption: 'Led by', units: roster.value.units.filter((other) => other.attachedTo === id) },
    { caption: 'Carries', units: passengersOf(roster.value, unit.value) },
  ].filter(({ units }) => units.length > 0);
  if (!mayEnhance && !mayRide && company.length === 0) return null;
  return (
    <div className="form-section stack">
      {isCharacter && (
        <Line caption={isSupport(roster.value, unit.value) ? 'Supports' : 'Leads'}>
          <Leading roster={roster} unit={unit} />
          <Check checked={isWarlord} onChange={(is) => change(roster, (latest) => withWarlord(latest, is ? id : null))}>
            Warlord
          </Check>
        </Line>
      )}
      {mayRide && (
        <Line caption="Aboard">
          <Boarding roster={roster} unit={unit} carriers={carriers} />
        </Line>
      )}
      {company.map(({ caption, units }) => (
        <Line key={caption} caption={caption}>
          <span className="rule-text">{units.map((other) => titleOf(roster.value, other)).join(', ')}</span>
        </Line>
      ))}
      {mayEnhance && (
        <Line caption="Enhancement">
          {enhancement ? (
            <EnhancementCard unit={unit} value={enhancement} hasUpgrades={hasUpgrades} />
          ) : (
            <EnhancementPicker unit={unit} isUpgrade={!isCharacter} />
          )}
        </Line>
      )}
    </div>
  );
}
