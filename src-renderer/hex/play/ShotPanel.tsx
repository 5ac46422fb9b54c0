import { memo, type ReactElement } from 'react';
import type { Hex } from '#shared/geometry/hex';
import { optimalRange } from '#shared/hex/damage/formula';
import type { DamageChance } from '#shared/hex/damage/spread';
import { FULL_MORALE } from '#shared/hex/library/actor';
import { profileOf, type HexContent, type Profile } from '#shared/hex/rules/content';
import { logLines } from '#shared/hex/rules/log';
import type { ShotPreview } from '#shared/hex/rules/preview';
import { groundBetween, type HitChance } from '#shared/hex/rules/shot';
import type { ActorState } from '#shared/hex/rules/state';
import { times } from '#shared/lists';
import { percent, plural } from '#shared/text';
import { ActionButton } from '../../ui/Button';
import { ChanceChart } from '../../ui/ChanceChart';
import { TerrainIcon } from '../board/Icons';
import { terrainFacts } from '../words';
import { ActorFacts } from './Squads';
import { whyNoFire, type Scene } from './scene';
import { useSkirmishUi } from './skirmish';
import { fireAction } from './skirmish-actions';
import { Unbroken } from './Unbroken';
import { Waterfall } from './Waterfall';

const MOST_BARS = 120;

function hitSum({ aim, highGround, evasion, suppression, chance }: HitChance, { weapon, accuracy }: Profile): string {
  const parts = [
    `Weapon ${weapon?.accuracy} × skill ${50 + accuracy}%`,
    highGround > 0 && `+ high ground ${highGround}`,
    evasion > 0 && `− evasion ${evasion}`,
    suppression > 0 && `− suppressed ${suppression}`,
  ];
  const isHeld = aim + highGround - evasion - suppression !== chance;
  return `${parts.filter(Boolean).join(' ')}${isHeld ? ', held to' : ' ='} ${chance}% to hit`;
}

/** Damage that cannot come up keeps its place on the axis, unless that would make too many bars. */
function Spread({ spread, health }: { spread: readonly DamageChance[]; health: number }): ReactElement {
  const chanceOf = new Map(spread.map(({ damage, chance }) => [damage, chance]));
  const possible = [...chanceOf.keys()];
  const [least, most] = [Math.min(...possible), Math.max(...possible)];
  const counts = most - least < MOST_BARS ? times(most - least + 1, (step) => least + step) : possible;
  const chances = counts.map((damage) => chanceOf.get(damage) ?? 0);
  return <ChanceChart label="damage of a hit, with criticals" chances={chances} counts={counts} killFrom={health} />;
}

interface BreakdownProps {
  content: HexContent;
  actor: ActorState;
  target: ActorState;
  from: Hex;
  shot: ShotPreview;
}

function Breakdown({ content, actor, target, from, shot }: BreakdownProps): ReactElement {
  const { weapon } = profileOf(content, actor.id);
  const ground = groundBetween(content, from, target.at);
  const { varianceMin, varianceMax } = content.settings;
  const base = [actor.morale < FULL_MORALE && `morale ${actor.morale}`, target.braced && 'braced'].filter(Boolean);
  const reasons = {
    Base: base.join(', ') || (weapon?.name ?? ''),
    Distance: `${shot.distance}, best at ${weapon ? optimalRange(weapon) : 0}`,
    Terrain: `from ${ground.from.name}`,
    Cover: `in ${ground.to.name}`,
    Armor: `${profileOf(content, target.id).armor}, pen. ${weapon?.penetration}`,
    Random: `${varianceMin}% to ${varianceMax}%`,
    Resistance: weapon?.damageType ?? '',
  };
  const figures = [
    ['to hit', `${shot.toHit.chance}%`],
    ['to kill', percent(shot.killChance)],
    ['mean damage', shot.meanDamage.toFixed(1)],
  ];
  return (
    <>
      <div className="section stack">
        <dl className="hex-odds figures">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd aria-label={name} className={name === 'to kill' && shot.killChance > 0 ? 'can-kill' : undefined}>
                {value}
              </dd>
            </div>
          ))}
        </dl>
        <small className="muted">
          {hitSum(shot.toHit, profileOf(content, actor.id))}.
          {shot.inflicts && ` A hit leaves it ${shot.inflicts.kind} for ${plural(shot.inflicts.turns, 'turn')}.`}
        </small>
      </div>
      <div className="section stack">
        <Waterfall steps={shot.waterfall} reasons={reasons} />
        <Spread spread={shot.spread} health={target.health} />
      </div>
    </>
  );
}

function HowToPlay(): ReactElement {
  return (
    <div className="section stack">
      <p>No enemy is in range and sight. Click a dotted hex to move there, and then an enemy to fire.</p>
      <p className="muted">
        A figure is the damage of a hit on that hex, and dark hexes are out of sight. The last squad standing wins.
      </p>
    </div>
  );
}

const Legend = memo(function Legend({ content }: { content: HexContent }): ReactElement {
  return (
    <ul className="section stack" aria-label="Terrain">
      {content.map.terrains.map((terrain) => (
        <li key={terrain.id} className="row">
          <TerrainIcon terrain={terrain} />
          <span className="clip">
            {terrain.name} <small className="muted">{terrainFacts(terrain)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
});

const LastShot = memo(function LastShot({ events, content }: Pick<Scene, 'events' | 'content'>): ReactElement | null {
  const shot = events.findLast((event) => event.type === 'attacked');
  if (!shot) return null;
  const [line] = logLines([shot]);
  return (
    <div
      className={`section stack tight side-${profileOf(content, shot.actor).side}`}
      role="status"
      aria-label="Last shot"
    >
      <small>
        <b className="sided">Last shot.</b> {line?.text}
      </small>
      <small className="muted">
        <Unbroken text={line?.breakdown ?? ''} separator="|" />
      </small>
    </div>
  );
});

function Targets({ scene: { content, aims, aim } }: { scene: Scene }): ReactElement | null {
  const open = aims.flatMap(({ target, shot }) => (shot.ok ? [{ target, chance: shot.value.toHit.chance }] : []));
  if (open.length < 2) return null;
  return (
    <div className="section row wrap" role="group" aria-label="Targets">
      {open.map(({ target, chance }) => (
        <button
          key={target.id}
          className="chip clip"
          aria-pressed={target === aim?.target}
          onClick={() => useSkirmishUi.setState({ targetId: target.id })}
        >
          {profileOf(content, target.id).name} · {chance}%
        </button>
      ))}
    </div>
  );
}

export function ShotPanel({ scene }: { scene: Scene }): ReactElement {
  const { content, events, actor, aim, from } = scene;
  if (!actor || !from)
    return (
      <>
        <p className="section muted">Click any actor to see its reach and the damage that it would do.</p>
        <Legend content={content} />
        <LastShot events={events} content={content} />
      </>
    );
  const name = ({ id, side }: ActorState): ReactElement => (
    <span className={`clip sided side-${side}`}>{profileOf(content, id).name}</span>
  );
  return (
    <section className="hex-shot" aria-label="Shot">
      <div className="hex-shot-scroll">
        <div className="section stack tight">
          <h2 className="row">
            {name(actor)}
            {aim && <>→ {name(aim.target)}</>}
          </h2>
          <ActorFacts content={content} actor={aim?.target ?? actor} isBrief={aim !== null} />
        </div>
        {aim?.shot.ok ? (
          <Breakdown content={content} actor={actor} target={aim.target} from={from} shot={aim.shot.value} />
        ) : (
          <>
            {aim && !aim.shot.ok ? <p className="section warn">{aim.shot.refusal.message}</p> : <HowToPlay />}
            <Legend content={content} />
          </>
        )}
        <Targets scene={scene} />
        <LastShot events={events} content={content} />
      </div>
      <footer className="row">
        <small className="muted spacer">
          {aim?.shot.ok === false ? '' : (whyNoFire(scene) ?? 'Or click the enemy')}
        </small>
        <ActionButton action={fireAction(scene)} primary />
      </footer>
    </section>
  );
}
