import { Command } from 'cmdk';
import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { sum } from '#shared/lists';
import type { Ability } from '#shared/tabletop/abilities/ability';
import { printAbilities } from '#shared/tabletop/abilities/parse';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { weaponText } from '#shared/tabletop/army/weapon-text';
import { fightersOf, type AttackKind, type Fighter } from '#shared/tabletop/tactics/pairing';
import { plural } from '#shared/text';
import { byName, useLibrary } from '../../app/library';
import { Badges } from '../../ui/Badges';
import { Segmented } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';

const MOST_LISTED = 100;

interface Offer<T> {
  key: string;
  name: string;
  detail: string;
  abilities?: readonly Ability[];
  item: T;
  disabled?: boolean;
}

interface PickerProps<T> {
  label: string;
  onPick: (item: T) => void;
  onClose: () => void;
  children?: ReactNode;
}

function Picker<T>({
  label,
  offers,
  onPick,
  onClose,
  children,
}: PickerProps<T> & { offers: Offer<T>[] }): ReactElement {
  const [search, setSearch] = useState('');
  const input = useRef<HTMLInputElement>(null);
  // A dialog that opens gives the focus to the list's wrapper.
  useEffect(() => input.current?.focus(), []);
  const words = search.toLowerCase().split(/\s+/);
  const found = offers.filter(({ name, detail, abilities = [] }) => {
    const text = `${name} ${detail} ${printAbilities(abilities)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <Dialog label={label} className="palette picker" onClose={onClose}>
      <Command label={label} shouldFilter={false}>
        <Command.Input ref={input} placeholder={label} value={search} onValueChange={setSearch} />
        <Command.List>
          <Command.Empty>Nothing of that name. Import a roster, or type the figures in.</Command.Empty>
          {found.slice(0, MOST_LISTED).map(({ key, name, detail, abilities = [], item, disabled = false }) => (
            <Command.Item
              key={key}
              value={key}
              disabled={disabled}
              onSelect={() => {
                onClose();
                onPick(item);
              }}
            >
              <span className="badge-list">
                <span className="clip">{name}</span>
                <Badges abilities={abilities} />
              </span>
              <small className="muted clip">{detail}</small>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
      {(children || found.length > MOST_LISTED) && (
        <footer className="row" onClick={() => input.current?.focus()}>
          {children}
          {found.length > MOST_LISTED && (
            <small className="muted">Type to search {found.length - MOST_LISTED} more</small>
          )}
        </footer>
      )}
    </Dialog>
  );
}

export function UnitPicker(props: PickerProps<Fighter>): ReactElement {
  const { rosters, weapons } = useLibrary((state) => state.library);
  const offers = useMemo(
    () =>
      byName(rosters).flatMap((roster) =>
        fightersOf(roster, weapons).map((fighter) => {
          const models = sum(fighter.kinds, ({ kind }) => kind.count);
          const detail = `${models > 0 ? plural(models, 'model') : 'no stat line'} · ${roster.name}`;
          return {
            key: `${roster.id} ${fighter.id}`,
            name: fighter.name,
            detail,
            item: fighter,
            disabled: models === 0,
          };
        }),
      ),
    [rosters, weapons],
  );
  return <Picker {...props} offers={offers} />;
}

export const KIND_OPTIONS: { id: AttackKind; name: string }[] = [
  { id: 'shooting', name: 'Shooting' },
  { id: 'melee', name: 'Melee' },
];

interface AttackerPickerProps {
  onPick: (fighter: Fighter, kind: AttackKind) => void;
  onClose: () => void;
}

export function AttackerPicker({ onPick, onClose }: AttackerPickerProps): ReactElement {
  const [kind, setKind] = useState<AttackKind>('shooting');
  return (
    <UnitPicker label="Find an attacker" onPick={(fighter) => onPick(fighter, kind)} onClose={onClose}>
      <span className="muted">Take its weapons for</span>
      <Segmented label="Kind of attack" value={kind} options={KIND_OPTIONS} onChange={setKind} />
    </UnitPicker>
  );
}

export function WeaponPicker(props: Omit<PickerProps<WeaponProfile>, 'label'>): ReactElement {
  const weapons = useLibrary((state) => state.library.weapons);
  const offers = useMemo(
    () =>
      byName(weapons).map((weapon) => {
        const { range, attacks, skill, strength, ap, damage } = weaponText(weapon);
        const detail = `${range} · A ${attacks} · ${skill} · S ${strength} · AP ${ap} · Damage ${damage}`;
        return { key: weapon.id, name: weapon.name, detail, abilities: weapon.abilities, item: weapon };
      }),
    [weapons],
  );
  return <Picker {...props} label="Find a weapon" offers={offers} />;
}
