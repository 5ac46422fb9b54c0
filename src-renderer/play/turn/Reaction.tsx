import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { sum, unique } from '#shared/lists';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import type { QuestionOf, Trigger, Use } from '#shared/tabletop/phases/agenda';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { standingKeyOf, stratagemOf } from '#shared/tabletop/phases/stratagems/offers';
import { exposureOf, overwatchShot } from '#shared/tabletop/phases/stratagems/overwatch';
import type { Stratagem } from '#shared/tabletop/phases/stratagems/stratagem';
import type { Action } from '../../app/actions';
import { Select } from '../../ui/Choice';
import { DieFace } from '../../ui/GameLog';
import { meanText } from '../../ui/shot-words';
import { shortName } from '../unit-name';
import { answerWith, fightOn } from './answers';
import { PromptLine } from './PromptLine';

const MOST_DICE_SHOWN = 20;

interface Offer {
  use: Use;
  stratagem: Stratagem;
  name: string;
  /** The wounds that Overwatch is expected to take. */
  harm: number | null;
}

/** The most harmful first. */
function offersOf(board: Board, { uses, trigger }: QuestionOf<'reaction'>): Offer[] {
  const isMixed = unique(uses.map(({ id }) => id)).length > 1;
  const hasTargets = unique(uses.map(({ targetId }) => targetId)).length > 1;
  const offers = uses.flatMap((use) => {
    const [stratagem, unit] = [stratagemOf(board, use), unitById(board, use.unitId)];
    if (!stratagem || !unit) return [];
    const exposure = exposureOf(trigger, use);
    const shot = exposure && overwatchShot(board, unit, exposure, NO_ORDERS);
    const harm = shot ? forecast(shot.plan).meanWoundsLost : null;
    const name = [
      harm !== null && uses.length > 1 && meanText(harm, 1),
      isMixed && stratagem.name,
      shortName(unit.name, 24),
      hasTargets && unitById(board, use.targetId)?.name,
    ];
    return { use, stratagem, harm, name: name.filter(Boolean).join(' · ') };
  });
  return offers.toSorted((a, b) => (b.harm ?? 0) - (a.harm ?? 0));
}

function Roll({ label, faces, needed, class: kind }: Trigger & { on: 'roll' }): ReactElement {
  const total = sum(faces, (face) => face);
  const resultOf = (face: number): 'plain' | 'pass' | 'fail' =>
    needed === null ? 'plain' : (kind === 'charge' ? total : face) >= needed ? 'pass' : 'fail';
  return (
    <>
      {label}
      {needed !== null && ` needs ${needed}+`}{' '}
      {faces
        .toSorted((a, b) => a - b)
        .slice(0, MOST_DICE_SHOWN)
        .map((face, place) => (
          <DieFace key={place} face={face} result={resultOf(face)} />
        ))}
    </>
  );
}

interface ReactionProps {
  board: Board;
  question: QuestionOf<'reaction'>;
  /** What was refused meanwhile, and the way to waive it. */
  refusal: ReactNode;
  waive: Action[];
}

export function Reaction({ board, question, refusal, waive }: ReactionProps): ReactElement | null {
  const { side, trigger } = question;
  const offers = useMemo(() => offersOf(board, question), [board, question]);
  const [chosenUse, choose] = useState('');
  const offer = offers.find(({ use }) => JSON.stringify(use) === chosenUse) ?? offers[0];
  if (!offer) return null;
  const { stratagem, use } = offer;
  const never: Command = { type: 'set-standing', side, key: standingKeyOf(stratagem, trigger), answer: 'never' };
  const exposure = exposureOf(trigger, use);
  const target = exposure ? ` at ${unitById(board, exposure.unitId)?.name}` : '';
  const about = trigger.on === 'roll' ? <Roll {...trigger} /> : stratagem.text;
  return (
    <PromptLine
      side={side}
      text={`${stratagem.name}${target}?`}
      isLong
      detail={
        refusal || (
          <p className="clip muted" title={stratagem.text}>
            {offers.length === 1 && `${offer.name} · `}
            {offer.harm === null ? about : `${meanText(offer.harm, 1)} wounds on average`}
          </p>
        )
      }
      primary={{ name: 'Pass', run: () => answerWith(board, { type: 'pass' }) }}
      others={[
        ...waive,
        {
          id: 'react',
          name: `Use for ${stratagem.cost} CP`,
          keys: ['u'],
          once: true,
          run: () => answerWith(board, { type: 'stratagem', use }),
        },
        { id: 'mute', name: 'Not this phase', run: () => answerWith(board, { type: 'pass', forThePhase: true }) },
        { id: 'never', name: 'Never', run: () => answerWith(board, never, { type: 'pass' }) },
        ...fightOn(board, () => answerWith(board, { type: 'pass' })),
      ]}
    >
      {offers.length > 1 && (
        <Select
          label="Who uses it"
          value={JSON.stringify(use)}
          options={offers.map((each) => ({ id: JSON.stringify(each.use), name: each.name }))}
          onChange={choose}
        />
      )}
    </PromptLine>
  );
}
