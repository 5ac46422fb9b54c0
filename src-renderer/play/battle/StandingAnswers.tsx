import type { ReactElement } from 'react';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { STANDING_ANSWERS, type Game } from '#shared/tabletop/phases/game';
import type { Side } from '#shared/tabletop/phases/pieces';
import { standingChoicesIn } from '#shared/tabletop/phases/stratagems/offers';
import { capitalised } from '#shared/text';
import { Check, Select } from '../../ui/Choice';
import { send } from '../table-game';

export function StandingAnswers({ game, side }: { game: Game; side: Side }): ReactElement {
  return (
    <div className="standing-answers">
      <Check
        checked={game.choosesCasualties[side]}
        onChange={(byHand) => send({ type: 'choose-casualties', side, byHand })}
      >
        Choose casualties by hand
      </Check>
      {standingChoicesIn(EDITIONS[game.edition]).map(({ key, name, answers }) => (
        <div key={key} className="row">
          <span className="spacer">
            {name}
            {game.muted[side].includes(key) && <span className="muted"> (off this phase)</span>}
          </span>
          <Select
            label={name}
            value={game.standing[side][key] ?? answers[0]}
            options={STANDING_ANSWERS.filter((id) => answers.includes(id)).map((id) => ({ id, name: capitalised(id) }))}
            onChange={(answer) => send({ type: 'set-standing', side, key, answer })}
          />
        </div>
      ))}
    </div>
  );
}
