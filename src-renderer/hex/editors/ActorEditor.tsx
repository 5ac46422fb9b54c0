import type { ReactElement } from 'react';
import { damageOf, EVEN_LUCK, optimalRange } from '#shared/hex/damage/formula';
import { openShot } from '#shared/hex/damage/spread';
import { actorSchema, MAX_HEALTH, type Actor } from '#shared/hex/library/actor';
import { DAMAGE_TYPES, type DamageType } from '#shared/hex/library/weapon';
import { aimOf, hitChanceOf } from '#shared/hex/rules/shot';
import { ok, type Result } from '#shared/result';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { capitalised } from '#shared/text';
import { byName } from '../../app/library';
import { editItem } from '../../editors/item-edits';
import { Labelled, Select } from '../../ui/Choice';
import { WeaponIcon } from '../board/Icons';
import { useHexLibrary } from '../hex-library';
import { rangeText } from '../words';
import { FigureField, useFigures } from './figures';
import { changeItem, HexEditor, Sheet } from './HexEditor';

const MOST_WEAPONS_SHOWN = 24;
const PLAIN_ACCURACY = 50;

function UnderFire({ actor }: { actor: Actor }): ReactElement {
  const library = useHexLibrary();
  const settings = library.settings[0] ?? DEFAULT_SETTINGS;
  const { armor, evasion, resistances } = actor;
  return (
    <>
      <h2>Under fire</h2>
      <table className="hex-table figures" aria-label="Under fire">
        <tbody>
          <tr className="head">
            <th className="first-column">Weapon</th>
            <th>To hit</th>
            <th>Damage</th>
            <th>Hits to fall</th>
          </tr>
          {byName(library.weapons)
            .slice(0, MOST_WEAPONS_SHOWN)
            .map((weapon) => {
              const shot = {
                ...openShot(weapon, optimalRange(weapon)),
                armor,
                resistance: resistances[weapon.damageType],
              };
              const { final } = damageOf(shot, EVEN_LUCK, settings);
              const { chance } = hitChanceOf({
                aim: aimOf(weapon.accuracy, PLAIN_ACCURACY),
                highGround: 0,
                evasion,
                suppression: 0,
              });
              return (
                <tr key={weapon.id}>
                  <th scope="row">
                    <span className="row">
                      <WeaponIcon weapon={weapon} /> <span className="clip">{weapon.name}</span>
                    </span>
                  </th>
                  <td>{chance}%</td>
                  <td>{final}</td>
                  <td>{final > 0 ? Math.ceil((actor.health ?? actor.maxHealth) / final) : 'never'}</td>
                </tr>
              );
            })}
        </tbody>
      </table>
      <small className="muted">
        Plain hits from an actor of default figures, at optimal range and in the open, with the {settings.name}{' '}
        settings.
      </small>
    </>
  );
}

function ActorSheet({ actor }: { actor: Actor }): ReactElement {
  const { weapons } = useHexLibrary();
  const figure = useFigures('hexActors', actor);
  const weapon = weapons.find(({ id }) => id === actor.weaponId);
  const resist = (type: DamageType, value: number | null): Promise<Result<null>> =>
    editItem(
      'hexActors',
      actor.id,
      (item) => ok({ ...item, resistances: { ...item.resistances, [type]: value ?? 0 } }),
      type,
    );
  return (
    <Sheet aside={<UnderFire actor={actor} />}>
      <h2 className="wide">Attack</h2>
      <Labelled caption="Weapon">
        <Select
          label="Weapon"
          value={actor.weaponId ?? ''}
          options={[{ id: '', name: 'None' }, ...byName(weapons)]}
          onChange={(id) => changeItem('hexActors', actor.id, () => ({ weaponId: id || null }))}
        />
        {weapon && <small className="muted">{rangeText(weapon)}</small>}
      </Labelled>
      {figure('accuracy', 'Accuracy', { hint: '0 to 100' })}
      {figure('morale', 'Morale', { hint: '0 to 100' })}
      <h2 className="wide">Defence</h2>
      {figure('maxHealth', 'Maximum health', {
        allowed: `Maximum health is a whole number from ${actor.health === null ? 1 : `the starting health, ${actor.health},`} to ${MAX_HEALTH}`,
      })}
      {figure('health', 'Starting health', { blank: 'full' })}
      <span />
      {figure('armor', 'Armor', { hint: '0 to 50' })}
      {figure('evasion', 'Evasion', { hint: '0 to 50' })}
      <h2 className="wide">
        Resistances <small className="muted">from -100, a weakness, to 90</small>
      </h2>
      <div className="wide hex-four">
        {DAMAGE_TYPES.map((type) => (
          <FigureField
            key={type}
            label={capitalised(type)}
            value={actor.resistances[type]}
            onEdit={(value) => resist(type, value)}
          />
        ))}
      </div>
    </Sheet>
  );
}

export function ActorEditor(): ReactElement {
  const { weapons } = useHexLibrary();
  const weaponName = ({ weaponId }: Actor): string => weapons.find(({ id }) => id === weaponId)?.name ?? 'No weapon';
  return (
    <HexEditor
      kind="hexActors"
      noun="actor"
      title="Actors"
      create={(id, { hexWeapons }) => actorSchema.parse({ id, name: 'New actor', weaponId: hexWeapons[0]?.id ?? null })}
      describe={(actor) => `${weaponName(actor)}, health ${actor.maxHealth}, armor ${actor.armor}`}
      searchText={weaponName}
      sorts={[
        { id: 'health', name: 'Health', keyOf: ({ maxHealth }) => -maxHealth },
        { id: 'armor', name: 'Armor', keyOf: ({ armor }) => -armor },
      ]}
      whenEmpty="An actor is one fighter with one weapon. Squads are made of them."
    >
      {(actor) => <ActorSheet actor={actor} />}
    </HexEditor>
  );
}
