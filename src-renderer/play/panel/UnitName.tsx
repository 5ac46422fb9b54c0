import type { ReactElement } from 'react';
import { splitName } from '../unit-name';

export function UnitName({ name, className = '' }: { name: string; className?: string }): ReactElement {
  const { words, number } = splitName(name);
  return (
    <span className={`unit-name ${className}`} title={name}>
      <span className="clip">{words}</span>
      {number}
    </span>
  );
}
