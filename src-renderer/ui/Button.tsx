import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { shortcutText, type Action } from '../app/actions';
import { Tip, type TipProps } from './Tip';

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  keys?: string | undefined;
  side?: TipProps['side'];
}

export function IconButton({ icon: Icon, label, keys, side, ...rest }: IconButtonProps): ReactElement {
  return (
    <Tip
      side={side}
      text={
        <>
          {label}
          {keys && <kbd>{shortcutText(keys)}</kbd>}
        </>
      }
    >
      <button type="button" className="icon-button" aria-label={label} {...rest}>
        <Icon size={16} />
      </button>
    </Tip>
  );
}

/** A button for an action, with its shortcut on it. */
export function ActionButton({ action, primary = false }: { action: Action; primary?: boolean }): ReactElement {
  const { name, keys, disabled, run } = action;
  return (
    <button type="button" className={primary ? 'button primary' : 'button'} disabled={disabled} onClick={() => run()}>
      {name}
      {keys?.[0] && <kbd aria-hidden>{shortcutText(keys[0])}</kbd>}
    </button>
  );
}
