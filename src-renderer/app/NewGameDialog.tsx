import { useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import type { Result } from '#shared/result';
import { useLanUi } from '../lan/lan-state';
import { Labelled } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';

type Start = (name: string, seed: string) => Promise<Result<unknown>>;

interface NewGameDialogProps {
  defaultName: string;
  canStart: boolean;
  /** What stands in the way, where no field says so. */
  lacking?: string | null;
  onStart: Start;
  /** A second way to start, for a game at this screen alone. */
  otherStart?: { name: string; hint: string; run: Start } | undefined;
  className?: string;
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
  otherStart,
  className = '',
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

  async function start(event: SyntheticEvent, run: Start = onStart): Promise<void> {
    event.preventDefault();
    if (isSent) return;
    setIsSent(true);
    const made = await run(name.trim() || defaultName, seed.trim());
    if (made.ok) onClose();
    else setProblem(made.refusal.message);
    setIsSent(false);
  }

  const message = lacking ?? problem;
  return (
    <Dialog label="New game" className={className} onClose={cancel}>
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
          {otherStart && !isHosted && (
            <button
              type="button"
              className="button"
              title={otherStart.hint}
              disabled={!canStart}
              onClick={(event) => start(event, otherStart.run)}
            >
              {otherStart.name}
            </button>
          )}
          <button className="button primary" disabled={!canStart}>
            {isHosted ? 'Host' : 'Start'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
