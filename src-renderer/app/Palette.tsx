import { Command } from 'cmdk';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Dialog } from '../ui/Dialog';
import { availableActions, shortcutText } from './actions';

export function Palette({ onClose }: { onClose: () => void }): ReactElement {
  const [actions] = useState(() =>
    availableActions()
      .filter(({ id }) => id !== 'palette')
      .toSorted((a, b) => Number(a.everywhere ?? false) - Number(b.everywhere ?? false)),
  );
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <Dialog label="Commands" className="palette" onClose={onClose}>
      <Command label="Commands">
        <Command.Input ref={input} placeholder="Type a command" />
        <Command.List>
          <Command.Empty>No command of that name can be used here.</Command.Empty>
          {actions.map(({ id, name, keys, run }) => (
            <Command.Item
              key={id}
              value={name}
              onSelect={() => {
                onClose();
                run();
              }}
            >
              {name}
              {keys?.[0] && <kbd>{shortcutText(keys[0])}</kbd>}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
