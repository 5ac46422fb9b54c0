import { ChevronDown } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { shortcutText, type Action } from '../../app/actions';
import { ActionButton } from '../../ui/Button';

/** As many as fit beside the tools in the narrowest window. */
const MOST_BUTTONS = 3;

/** A unit's actions as buttons, with those that would not fit behind "More". */
export function UnitButtons({ actions }: { actions: readonly Action[] }): ReactElement {
  const menuId = useId();
  const shown = actions.length > MOST_BUTTONS ? MOST_BUTTONS - 1 : MOST_BUTTONS;
  const folded = actions.slice(shown);
  return (
    <>
      {actions.slice(0, shown).map((action) => (
        <ActionButton key={action.id} action={action} />
      ))}
      {folded.length > 0 && (
        <>
          <button className="button" aria-label="More orders" popoverTarget={menuId}>
            More <ChevronDown size={14} />
          </button>
          <div id={menuId} popover="auto" className="game-menu orders-menu">
            {folded.map(({ id, name, keys, run }) => (
              <button
                key={id}
                className="menu-item"
                popoverTarget={menuId}
                popoverTargetAction="hide"
                onClick={() => run()}
              >
                {name}
                {keys?.[0] && <kbd aria-hidden>{shortcutText(keys[0])}</kbd>}
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
