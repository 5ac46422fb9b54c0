import { createContext, memo, use, type ReactElement } from 'react';
import {
  abilityText,
  badgeOf,
  definitionOf,
  printAbility,
  worksIn,
  type Ability,
} from '#shared/tabletop/abilities/ability';
import type { Edition } from '#shared/tabletop/rules/edition';
import { Tip } from './Tip';

/** The edition whose rules the badges inside it explain. */
export const BadgeEdition = createContext<Edition | undefined>(undefined);

export function toneOf(ability: Ability, isIdle: boolean = false): string {
  const definition = definitionOf(ability);
  return definition.reminder ? 'warn' : isIdle ? 'idle' : definition.ring?.(ability, 1).isHalfRange ? 'half' : '';
}

const Badge = memo(function Badge({ ability, isIdle }: { ability: Ability; isIdle: boolean }): ReactElement {
  const edition = use(BadgeEdition);
  const isForeign = edition !== undefined && !worksIn(ability, edition);
  const isUnapplied = isForeign || (definitionOf(ability).reminder && !edition?.attack.revisions[ability.id]?.modify);
  const tone = isUnapplied ? 'warn' : toneOf(ability, isIdle).replace('warn', '');
  const unapplied = isForeign ? ` Not a rule of ${edition.id} edition.` : ' Not applied.';
  const standing = isUnapplied ? unapplied : isIdle ? ' It adds nothing to this shot.' : '';
  return (
    <Tip
      text={
        <>
          <b>{printAbility(ability)}.</b> {abilityText(ability, edition)}
          {ability.id === 'unrecognised' ? '' : standing}
        </>
      }
    >
      <span className={`badge ${tone}`}>{badgeOf(ability)}</span>
    </Tip>
  );
});

interface BadgesProps {
  abilities: readonly Ability[];
  /** For a particular shot, the sources of its modifiers. An ability that could be among them and is not is dimmed. */
  appliedSources?: readonly string[];
}

export function Badges({ abilities, appliedSources }: BadgesProps): ReactElement {
  const isIdle = (ability: Ability): boolean =>
    appliedSources !== undefined &&
    definitionOf(ability).modify !== undefined &&
    !appliedSources.includes(printAbility(ability));
  return (
    <>
      {abilities.map((ability, place) => (
        <Badge key={place} ability={ability} isIdle={isIdle(ability)} />
      ))}
    </>
  );
}
