import type { ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Side } from '#shared/tabletop/phases/pieces';
import { Select } from '../../ui/Choice';
import { levelNamed, LEVELS } from './levels';

const PLAYER_CHOICES = [{ id: '', name: 'A person' }, ...LEVELS.map(({ id }) => ({ id, name: `Computer: ${id}` }))];

interface PlayerFieldProps {
  side: Side;
  level: string | null;
  onChange: (level: string | null) => unknown;
}

export function PlayerField({ side, level, onChange }: PlayerFieldProps): ReactElement {
  return (
    <Select
      label={`${SIDE_NAMES[side]} is played by`}
      value={level === null ? '' : levelNamed(level)}
      options={PLAYER_CHOICES}
      onChange={(id) => onChange(id || null)}
    />
  );
}
