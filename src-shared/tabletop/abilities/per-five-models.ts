import { fixed } from '../../dice/expression';
import { plural } from '../../text';
import type { AbilityContext } from '../rules/ability-context';
import type { Change } from '../rules/modifier';

export function attacksPerFiveModels(name: string, each: number, { target }: AbilityContext): Change[] {
  const extra = each * Math.floor(target.modelCount / 5);
  if (extra === 0) return [];
  return [{ what: 'attacks', op: 'add', value: fixed(extra), log: `${name}: +${plural(extra, 'attack')}` }];
}
