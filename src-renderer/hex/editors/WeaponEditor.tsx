import { useState, type ReactElement } from 'react';
import { optimalRange } from '#shared/hex/damage/formula';
import { DAMAGE_TYPES, MAX_RANGE, STATUS_KINDS, type Weapon } from '#shared/hex/library/weapon';
import { ok } from '#shared/result';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { byName } from '../../app/library';
import { editItem } from '../../editors/item-edits';
import { Labelled, Segmented, Select } from '../../ui/Choice';
import { Field } from '../../ui/Field';
import { useHexLibrary } from '../hex-library';
import { choicesOf, rangeText } from '../words';
import { DamageCurve } from './DamageCurve';
import { FigureField, useFigures } from './figures';
import { changeItem, HexEditor, Sheet } from './HexEditor';

const STATUSES = choicesOf(['nothing', ...STATUS_KINDS] as const);
const ARMORS = choicesOf(['0', '20', '35', '50']);
const COVERS = choicesOf(['0', '30', '40', '50']);

function Curve({ weapon }: { weapon: Weapon }): ReactElement {
  const { weapons, settings } = useHexLibrary();
  const [view, setView] = useState({ armor: '0', cover: '0', rivalId: '', settingsId: '' });
  const chosen = settings.find(({ id }) => id === view.settingsId) ?? settings[0] ?? DEFAULT_SETTINGS;
  const rivals = [{ id: '', name: 'Nothing' }, ...byName(weapons).filter(({ id }) => id !== weapon.id)];
  return (
    <>
      <h2>Damage against distance</h2>
      <DamageCurve
        weapon={weapon}
        rival={weapons.find(({ id }) => id === view.rivalId)}
        settings={chosen}
        against={{ armor: Number(view.armor), cover: Number(view.cover) }}
      />
      <small className="muted">
        The line is a plain hit. The band is the variance, {chosen.varianceMin}% to {chosen.varianceMax}%.
      </small>
      <div className="form-grid">
        <Labelled caption="Against armor">
          <Segmented
            label="Against armor"
            value={view.armor}
            options={ARMORS}
            onChange={(armor) => setView({ ...view, armor })}
          />
        </Labelled>
        <Labelled caption="Against cover">
          <Segmented
            label="Against cover"
            value={view.cover}
            options={COVERS}
            onChange={(cover) => setView({ ...view, cover })}
          />
        </Labelled>
        <Labelled caption="Compare with">
          <Select
            label="Compare with"
            value={view.rivalId}
            options={rivals}
            onChange={(rivalId) => setView({ ...view, rivalId })}
          />
        </Labelled>
        {settings.length > 1 && (
          <Labelled caption="Balance settings">
            <Select
              label="Balance settings"
              value={chosen.id}
              options={byName(settings)}
              onChange={(settingsId) => setView({ ...view, settingsId })}
            />
          </Labelled>
        )}
      </div>
    </>
  );
}

function WeaponSheet({ weapon }: { weapon: Weapon }): ReactElement {
  const figure = useFigures('hexWeapons', weapon);
  const { id, minRange, maxRange, inflicts } = weapon;
  const setTurns = (turns: number | null): ReturnType<typeof editItem> =>
    editItem(
      'hexWeapons',
      id,
      (item) => ok({ ...item, inflicts: item.inflicts && { ...item.inflicts, turns: turns ?? NaN } }),
      'turns',
    );
  return (
    <Sheet aside={<Curve weapon={weapon} />}>
      <h2 className="wide">Damage</h2>
      {figure('baseDamage', 'Base damage')}
      {figure('penetration', 'Penetration')}
      <Labelled caption="Damage type">
        <Select
          label="Damage type"
          value={weapon.damageType}
          options={choicesOf(DAMAGE_TYPES)}
          onChange={(damageType) => changeItem('hexWeapons', id, () => ({ damageType }))}
        />
      </Labelled>
      <h2 className="wide">Range in hexes</h2>
      {figure('minRange', 'Minimum range', {
        hint: '70% damage',
        allowed: `Minimum range is a whole number from 0 to the ${weapon.optimalRange === null ? 'maximum' : 'optimal'} range, ${weapon.optimalRange ?? maxRange}`,
      })}
      {figure('optimalRange', 'Optimal range', {
        hint: '100% damage',
        blank: `midpoint, ${optimalRange({ ...weapon, optimalRange: null })}`,
      })}
      {figure('maxRange', 'Maximum range', {
        hint: '50% damage',
        allowed: `Maximum range is a whole number from the ${weapon.optimalRange === null ? 'minimum' : 'optimal'} range, ${weapon.optimalRange ?? minRange}, to ${MAX_RANGE}`,
      })}
      <h2 className="wide">Firing</h2>
      {figure('accuracy', 'Accuracy')}
      {figure('ammo', 'Ammunition', { blank: 'uses none' })}
      <span />
      <Labelled caption="A hit inflicts">
        <Select
          label="A hit inflicts"
          value={inflicts?.kind ?? 'nothing'}
          options={STATUSES}
          onChange={(kind) =>
            changeItem('hexWeapons', id, () => ({
              inflicts: kind === 'nothing' ? null : { kind, turns: inflicts?.turns ?? 1 },
            }))
          }
        />
      </Labelled>
      {inflicts && <FigureField label="For how many turns" value={inflicts.turns} onEdit={setTurns} />}
      <Labelled caption="Description" wide>
        <Field
          label="Description"
          value={weapon.description}
          onEdit={(description) => editItem('hexWeapons', id, (item) => ok({ ...item, description }), 'description')}
        />
      </Labelled>
    </Sheet>
  );
}

export function WeaponEditor(): ReactElement {
  return (
    <HexEditor
      kind="hexWeapons"
      noun="weapon"
      title="Weapons"
      create={(id) => ({ ...WEAPONS.assaultRifle, id, name: 'New weapon', description: '', optimalRange: null })}
      describe={(weapon) => `${weapon.baseDamage} ${weapon.damageType}, ${rangeText(weapon)}`}
      searchText={({ damageType, description, inflicts }) => `${damageType} ${description} ${inflicts?.kind ?? ''}`}
      sorts={[
        { id: 'damage', name: 'Damage', keyOf: ({ baseDamage }) => -baseDamage },
        { id: 'range', name: 'Range', keyOf: ({ maxRange }) => -maxRange },
      ]}
      whenEmpty="A weapon sets an actor's range, damage and chance to hit."
    >
      {(weapon) => <WeaponSheet weapon={weapon} />}
    </HexEditor>
  );
}
