import { memo, type ReactElement } from 'react';
import { badgeOf, definitionOf, printAbility, type Ability } from '#shared/tabletop/abilities/ability';
import { Tip } from './Tip';

export function toneOf(ability: Ability, isIdle: boolean = false): string {
  const definition = definitionOf(ability);
  return definition.reminder ? 'warn' : isIdle ? 'idle' : definition.ring?.(ability, 1).isHalfRange ? 'half' : '';
}

const Badge = memo(function Badge({ ability, isIdle }: { ability: Ability; isIdle: boolean }): ReactElement {
  const definition = definitionOf(ability);
  const standing = definition.reminder ? ' Not applied.' : isIdle ? ' It adds nothing to this shot.' : '';
  return (
    <Tip
      text={
        <>
          <b>{printAbility(ability)}.</b> {definition.text(ability)}
          {ability.id === 'unrecognised' ? '' : standing}
        </>
      }
    >
      <span className={`badge ${toneOf(ability, isIdle)}`}>{badgeOf(ability)}</span>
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
