import { useState, type ReactElement } from 'react';
import type { GameSetup } from '#shared/hex/game';
import { SIDES, type Side } from '#shared/hex/library/map';
import { PLAYER_NAMES } from '#shared/hex/opponent/players';
import { assembleGame } from '#shared/hex/rules/assemble';
import { SIDE_NAMES } from '#shared/session/sides';
import { clipped } from '#shared/text';
import { NewGameDialog } from '../../app/NewGameDialog';
import { useLanUi } from '../../lan/lan-state';
import { Labelled, Select } from '../../ui/Choice';
import { availableSetup, useHexLibrary } from '../hex-library';
import { SetupFields } from '../SetupFields';
import { hexGames } from './skirmish';

const OPPONENTS = [
  ...PLAYER_NAMES.map((id) => ({ id, name: `Computer: ${id}` })),
  { id: 'person', name: 'A person at this screen' } as const,
];

function SideChoice({
  label,
  side,
  onChange,
}: {
  label: string;
  side: Side;
  onChange: (side: Side) => void;
}): ReactElement {
  return (
    <Labelled caption={label}>
      <Select
        label={label}
        value={`${side}`}
        options={SIDES.map((id) => ({ id: `${id}`, name: SIDE_NAMES[id] }))}
        onChange={(id) => onChange(id === '0' ? 0 : 1)}
      />
    </Labelled>
  );
}

export function NewSkirmishDialog({ from, onClose }: { from: GameSetup | null; onClose: () => void }): ReactElement {
  const library = useHexLibrary();
  const [setup, setSetup] = useState(availableSetup(library, from));
  const [firstSide, setFirstSide] = useState(from?.firstSide ?? 0);
  const isHosted = useLanUi(({ hostsNext }) => hostsNext !== null);
  const [computer, setComputer] = useState<GameSetup['computer']>(
    isHosted ? null : from ? from.computer : { side: 1, player: 'tactical' },
  );

  const content = assembleGame(library, setup);
  const defaultName = content.ok
    ? `${content.value.squadNames.map((squad) => clipped(squad, 50)).join(' v ')}, ${clipped(content.value.map.name, 50)}`
    : '';

  return (
    <NewGameDialog
      defaultName={defaultName}
      canStart={content.ok}
      onStart={(name, seed) => hexGames.create(name, seed, { ...setup, firstSide, computer })}
      onClose={onClose}
    >
      <h1 className="wide">New Hex Skirmish game</h1>
      <SetupFields library={library} setup={setup} refusal={content.ok ? null : content.refusal} onChange={setSetup} />
      {!isHosted && (
        <Labelled caption="Opponent" wide={!computer}>
          <Select
            label="Opponent"
            value={computer?.player ?? 'person'}
            options={OPPONENTS}
            onChange={(player) => setComputer(player === 'person' ? null : { side: computer?.side ?? 1, player })}
          />
        </Labelled>
      )}
      {computer && (
        <SideChoice
          label="The computer plays"
          side={computer.side}
          onChange={(side) => setComputer({ ...computer, side })}
        />
      )}
      <SideChoice label="First turn" side={firstSide} onChange={setFirstSide} />
    </NewGameDialog>
  );
}
