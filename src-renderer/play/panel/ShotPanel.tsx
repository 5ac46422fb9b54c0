import type { ReactElement } from 'react';
import type { Breakdown } from '#shared/tabletop/tactics/breakdown';
import { inches } from '#shared/text';
import { Outcome } from '../../ui/Outcome';
import type { Scene } from '../scene';
import { ordersFor } from '../table-ui';
import { AttackFrame } from './AttackFrame';
import { FiringDeck } from './FiringDeck';
import { MeleePanel } from './MeleePanel';
import { Primer } from './Primer';
import { SendTo, Splits } from './Splits';
import { WayOfShooting } from './WayOfShooting';
import { WeaponCard } from './WeaponCard';

function shotFacts({ situation: { target, volleys }, shooters }: Breakdown): string[] {
  const covered = target.models.filter(({ inCover }) => inCover).length;
  const firers = volleys.flatMap((volley) => volley.firers);
  const screened = firers.filter(({ givesCover }) => givesCover).length;
  return [
    screened > 0
      ? `in cover${screened < firers.length ? ' from some' : ''}`
      : covered === 0
        ? 'in the open'
        : covered === target.models.length
          ? 'in cover'
          : `${covered} in cover`,
    `${inches(Math.min(...shooters.map(({ distance }) => distance)))} away`,
    `${shooters.filter(({ nearestSeen }) => nearestSeen).length} of ${shooters.length} see it`,
  ];
}

function whyEmpty({ unit, ui, stored }: Scene): string | null {
  if (stored.game.mission && stored.game.phase === 'setup') return null;
  if (unit) return 'There is no enemy on the table yet. Drag one on from the Armies list.';
  return ui.unitId ? 'This unit is not on the table.' : null;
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
      outcome={<Outcome odds={odds} comparison={staying ? { odds: staying.odds, when } : undefined} />}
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
