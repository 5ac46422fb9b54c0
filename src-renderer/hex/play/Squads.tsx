import { memo, type ReactElement } from 'react';
import type { SavedContent } from '#shared/hex/game';
import { hexName, SIDES } from '#shared/hex/library/map';
import { DAMAGE_TYPES } from '#shared/hex/library/weapon';
import { profileOf, type HexContent } from '#shared/hex/rules/content';
import { findActor, healthShare, type ActorState, type HexState } from '#shared/hex/rules/state';
import { percent, plural } from '#shared/text';
import { WeaponIcon } from '../board/Icons';
import { rangeText } from '../words';
import { NOTHING_PICKED, useSkirmishUi } from './skirmish';
import { Unbroken } from './Unbroken';

function listed(parts: (string | false)[]): ReactElement {
  return <Unbroken text={parts.filter(Boolean).join(' · ')} separator="·" />;
}

interface ActorFactsProps {
  content: HexContent;
  actor: ActorState;
  /** Only what matters to someone shooting at it. */
  isBrief?: boolean;
}

export function ActorFacts({ content, actor, isBrief = false }: ActorFactsProps): ReactElement {
  const { weapon, maxHealth, armor, evasion, accuracy, resistances } = profileOf(content, actor.id);
  const defence = [
    `Health ${actor.health} of ${maxHealth}`,
    `armor ${armor}`,
    evasion > 0 && `evasion ${evasion}`,
    ...DAMAGE_TYPES.map((type) => !isBrief && resistances[type] !== 0 && `${type} resistance ${resistances[type]}`),
    actor.braced && 'braced',
    ...actor.statuses.map(({ kind, turns }) => `${kind} for ${plural(turns, 'turn')}`),
  ];
  if (isBrief) return <small className="muted">{listed(defence)}</small>;
  return (
    <>
      <small>
        {weapon
          ? listed([
              weapon.name,
              `damage ${weapon.baseDamage}`,
              rangeText(weapon),
              actor.ammo !== null && `ammo ${actor.ammo}/${weapon.ammo}`,
            ])
          : 'No weapon'}
      </small>
      <small className="muted">
        {listed([...defence, `accuracy ${accuracy}`, `morale ${actor.morale}`, hexName(actor.at)])}
      </small>
    </>
  );
}

interface SquadsProps {
  state: HexState;
  content: SavedContent;
  selectedId: number | null;
}

function ActorRow({ state, content, selectedId, id }: SquadsProps & { id: number }): ReactElement {
  const { name, weapon, maxHealth } = profileOf(content, id);
  const actor = findActor(state, id);
  const note = !actor ? 'fallen' : actor.acted ? 'acted' : actor.ammo === 0 ? 'empty' : '';
  return (
    <li className={id === selectedId ? 'hex-actor selected' : 'hex-actor'}>
      <button
        className="row"
        disabled={!actor}
        aria-pressed={id === selectedId}
        onClick={() => useSkirmishUi.setState({ ...NOTHING_PICKED, actorId: id })}
      >
        <WeaponIcon weapon={weapon} />
        <span className="clip spacer">{name}</span>
        <small className="muted">{note}</small>
        <span className="hex-health">
          <span style={{ width: `${(100 * (actor?.health ?? 0)) / maxHealth}%` }} />
        </span>
        <span className="figures health-figure">{actor?.health ?? 0}</span>
      </button>
      {actor && id === selectedId && (
        <div className="stack tight">
          <ActorFacts content={content} actor={actor} />
        </div>
      )}
    </li>
  );
}

export const Squads = memo(function Squads(props: SquadsProps): ReactElement {
  const { state, content } = props;
  const { computer } = content.setup;
  return (
    <>
      {SIDES.map((side) => (
        <section key={side} className={`hex-squad side-${side}`} aria-label={content.squadNames[side]}>
          <header className="row">
            <h2 className="sided clip">{content.squadNames[side]}</h2>
            <small className="muted spacer">{computer?.side === side && `computer, ${computer.player}`}</small>
            <small className="muted figures">{percent(healthShare(state, content, side))} health</small>
          </header>
          <ul>
            {content.actors.map((profile, id) => profile.side === side && <ActorRow key={id} id={id} {...props} />)}
          </ul>
        </section>
      ))}
      <small className="section muted">
        {content.map.name} · {content.settings.name} settings, as they were when the game began
      </small>
    </>
  );
});
