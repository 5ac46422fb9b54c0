import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import type { Result } from '#shared/result';
import { useLanUi } from '../lan/lan-state';
import { Labelled } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';

interface NewGameDialogProps {
  defaultName: string;
  canStart: boolean;
  /** What stands in the way, where no field says so. */
  lacking?: string | null;
  onStart: (name: string, seed: string) => Promise<Result<unknown>>;
  onClose: () => void;
  /** The game's own fields, and what follows the name. */
  children: ReactNode;
  footer?: ReactNode;
}

/** What starting any game asks: its own set-up, then a dice seed and a name. */
export function NewGameDialog({
  defaultName,
  canStart,
  lacking,
  onStart,
  onClose,
  children,
  footer,
}: NewGameDialogProps): ReactElement {
  const [name, setName] = useState('');
  const [seed, setSeed] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [isSent, setIsSent] = useState(false);

  const isHosted = useLanUi(({ hostsNext }) => hostsNext !== null);

  function cancel(): void {
    useLanUi.setState({ hostsNext: null });
    onClose();
  }

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSent) return;
    setIsSent(true);
    const made = await onStart(name.trim() || defaultName, seed.trim());
    if (made.ok) onClose();
    else setProblem(made.refusal.message);
    setIsSent(false);
  }

  const message = lacking ?? problem;
  return (
    <Dialog label="New game" onClose={cancel}>
      <form className="form-grid" onSubmit={start}>
        {children}
        <Labelled caption="Dice seed">
          <input
            aria-label="Dice seed"
            placeholder="Random"
            disabled={isHosted}
            value={seed}
            onChange={(event) => setSeed(event.target.value)}
          />
        </Labelled>
        <Labelled caption="Name" wide>
          <input
            aria-label="Name"
            placeholder={defaultName}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </Labelled>
        {footer}
        <div className="row wide">
          <span className="field-problem spacer">{message && <span role="alert">{message}</span>}</span>
          <button type="button" className="button quiet" onClick={cancel}>
            Cancel
          </button>
          <button className="button primary" disabled={!canStart}>
            {isHosted ? 'Host' : 'Start'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
