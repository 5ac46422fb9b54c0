import { useMemo, useState, type ReactElement } from 'react';
import type { Use } from '#shared/tabletop/phases/agenda';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { Side } from '#shared/tabletop/phases/pieces';
import { CORE_STRATAGEMS, stratagemsOf } from '#shared/tabletop/phases/stratagems/offers';
import type { Stratagem } from '#shared/tabletop/phases/stratagems/stratagem';
import { usesNow } from '#shared/tabletop/phases/stratagems/usable';
import { Check, Select } from '../../ui/Choice';
import { send } from '../table-game';
import { useTableUi } from '../table-ui';

const keyOf = ({ unitId, targetId = '' }: Use): string => `${unitId} ${targetId}`;

interface UseFormProps {
  board: Board;
  name: string;
  uses: readonly Use[];
  onUse: (use: Use) => unknown;
}

/** It starts on the unit that is selected on the table, if that one may. */
function UseForm({ board, name, uses, onUse }: UseFormProps): ReactElement {
  const selectedId = useTableUi(({ unitId }) => unitId);
  const [chosen, setChosen] = useState('');
  const use =
    uses.find((each) => keyOf(each) === chosen) ?? uses.find(({ unitId }) => unitId === selectedId) ?? uses[0];
  const options = uses.map((each) => ({
    id: keyOf(each),
    name: [each.unitId, each.targetId].flatMap((id) => unitById(board, id)?.name ?? []).join(' at '),
  }));
  return (
    <div className="row">
      <Select label={`Unit for ${name}`} value={use ? keyOf(use) : ''} options={options} onChange={setChosen} />
      <button className="button" aria-label={`Use ${name}`} onClick={() => use && onUse(use)}>
        Use
      </button>
    </div>
  );
}

function Title({ stratagem }: { stratagem: Stratagem }): ReactElement {
  return (
    <>
      <span className="clip">{stratagem.name}</span>
      <small className="muted spacer">{CORE_STRATAGEMS.includes(stratagem) ? '' : 'army'}</small>
      <span className="badge">{stratagem.cost} CP</span>
    </>
  );
}

/** Those that can be used now come first, unfolded. */
export function Stratagems({ board, side, isMine }: { board: Board; side: Side; isMine: boolean }): ReactElement {
  const [isDiscounted, setIsDiscounted] = useState(false);
  const all = useMemo(
    () =>
      stratagemsOf(board, side).map((stratagem) => ({
        stratagem,
        uses: usesNow(board, side, stratagem, isDiscounted),
      })),
    [board, side, isDiscounted],
  );
  async function spend(use: Use): Promise<void> {
    await send({ type: 'stratagem', use, isDiscounted });
    setIsDiscounted(false);
  }
  return (
    <>
      {isMine && (
        <Check checked={isDiscounted} onChange={setIsDiscounted}>
          An ability takes 1 CP off the next one
        </Check>
      )}
      <ul className="stratagems" aria-label="Stratagems">
        {all
          .toSorted((a, b) => Number(b.uses.ok) - Number(a.uses.ok))
          .map(({ stratagem, uses }) => (
            <li key={stratagem.id} className={uses.ok ? 'usable' : ''}>
              <details open={uses.ok}>
                <summary className="row" title={uses.ok ? undefined : uses.refusal.message}>
                  <Title stratagem={stratagem} />
                </summary>
                <p className="muted">{stratagem.text}</p>
                {stratagem.reminder && <p className="warn">Its cost is paid, and you apply it yourself.</p>}
                {!uses.ok && <p>{uses.refusal.message}.</p>}
                {uses.ok && isMine && <UseForm board={board} name={stratagem.name} uses={uses.value} onUse={spend} />}
              </details>
            </li>
          ))}
      </ul>
    </>
  );
}
