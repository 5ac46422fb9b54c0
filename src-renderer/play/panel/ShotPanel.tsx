import type { ReactElement } from 'react';
import type { Breakdown } from '#shared/tabletop/tactics/breakdown';
import { inches } from '#shared/text';
import { runAction } from '../../app/actions';
import { Outcome } from '../../ui/Outcome';
import type { Scene } from '../scene';
import { hasMeleeOdds, ordersFor } from '../table-ui';
import { AttackFrame } from './AttackFrame';
import { FiringDeck } from './FiringDeck';
import { MeleePanel } from './MeleePanel';
import { Primer } from './Primer';
import { SendTo, Splits } from './Splits';
import { WayOfShooting } from './WayOfShooting';
import { WeaponCard } from './WeaponCard';

/** In 11th edition cover is judged for each model that fires, so with none firing nothing is known of it. */
function coverFacts({ target, volleys }: Breakdown['situation']): string[] {
  const covered = target.models.filter(({ inCover }) => inCover).length;
  const firers = volleys.flatMap((volley) => volley.firers);
  const screened = firers.filter(({ givesCover }) => givesCover).length;
  if (screened > 0) return [screened < firers.length ? 'in cover from some' : 'in cover'];
  if (covered > 0) return [covered < target.models.length ? `${covered} in cover` : 'in cover'];
  return firers.length > 0 ? ['in the open'] : [];
}

function shotFacts({ situation, shooters }: Breakdown): string[] {
  return [
    ...coverFacts(situation),
    `${inches(Math.min(...shooters.map(({ distance }) => distance)))} away`,
    `${shooters.filter(({ nearestSeen }) => nearestSeen).length} of ${shooters.length} see it`,
  ];
}

function whyEmpty({ unit, ui, stored }: Scene): string | null {
  if (stored.game.mission && stored.game.phase === 'setup') return null;
  if (unit) return 'There is no enemy on the table yet. Drag one on from the Armies list.';
  return ui.unitId ? 'This unit is not on the table.' : null;
}

function Unarmed({ hasMelee }: { hasMelee: boolean }): ReactElement {
  return (
    <p className="row">
      <span className="muted spacer">It has nothing to shoot with.</span>
      {hasMelee && (
        <button className="button" onClick={() => runAction('other-attack')}>
          See its melee odds
        </button>
      )}
    </p>
  );
}

/** The damage breakdown: what the selected unit's attack on the target would do, and why. */
export function ShotPanel({ scene }: { scene: Scene }): ReactElement {
  const { breakdown, melee, splitShots, staying, stored, ui } = scene;
  if (melee) return <MeleePanel scene={scene} melee={melee} />;
  if (!breakdown) return <Primer board={stored} note={whyEmpty(scene)} />;
  const { unit, target, odds, lines } = breakdown;
  const when = stored.game.phase === 'movement' ? 'if you stay' : 'where it stood';
  const maySplit = stored.game.mode === 'sandbox' || stored.game.phase === 'shooting';
  return (
    <AttackFrame
      scene={scene}
      attack={breakdown}
      facts={shotFacts(breakdown)}
      outcome={
        lines.length > 0 ? (
          <Outcome odds={odds} comparison={staying ? { odds: staying.odds, when } : undefined} />
        ) : (
          <Unarmed hasMelee={hasMeleeOdds(stored.game)} />
        )
      }
    >
      <Splits unit={unit} salvos={splitShots} splits={ordersFor(ui, unit.id).splits} />
      {lines
        .toSorted((a, b) => Number(a.volley === null) - Number(b.volley === null))
        .map((line) => (
          <WeaponCard
            key={[line.weapon.id, ...line.weapon.under.map(({ name }) => name)].join()}
            breakdown={breakdown}
            line={line}
          >
            {maySplit && (
              <SendTo
                board={stored}
                unitId={unit.id}
                mainId={target.id}
                weaponId={line.weapon.id}
                name={line.weapon.name}
                range={line.weapon.range}
              />
            )}
          </WeaponCard>
        ))}
      <WayOfShooting board={stored} breakdown={breakdown} splitShots={splitShots} />
      <FiringDeck board={stored} breakdown={breakdown} />
    </AttackFrame>
  );
}
