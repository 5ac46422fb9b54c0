import { ArrowUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Squad } from '#shared/hex/library/actor';
import { MAX_SQUAD_SIZE } from '#shared/hex/library/parts';
import { ok, refuse } from '#shared/result';
import { SIDE_NAMES } from '#shared/session/sides';
import { plural } from '#shared/text';
import { byName } from '../../app/library';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Choice';
import { WeaponIcon } from '../board/Icons';
import { useHexLibrary } from '../hex-library';
import { changeItem, HexEditor, Sheet } from './HexEditor';

const MOST_MAPS_SHOWN = 24;

function Fit({ size }: { size: number }): ReactElement {
  const { maps } = useHexLibrary();
  return (
    <>
      <h2>Room on each map</h2>
      <ul className="stack tight" aria-label="Room on each map">
        {byName(maps)
          .slice(0, MOST_MAPS_SHOWN)
          .map(({ id, name, starts: [blue, pink] }) => (
            <li key={id} className="row">
              <span className="clip spacer">{name}</span>
              <span className={size <= Math.min(blue.length, pink.length) ? 'muted' : 'warn'}>
                {size > Math.max(blue.length, pink.length) && 'Does not fit: '}
                {blue.length === pink.length
                  ? `room for ${blue.length} a side`
                  : `room for ${blue.length} as ${SIDE_NAMES[0]}, ${pink.length} as ${SIDE_NAMES[1]}`}
              </span>
            </li>
          ))}
      </ul>
    </>
  );
}

function SquadSheet({ squad }: { squad: Squad }): ReactElement {
  const library = useHexLibrary();
  const actors = byName(library.actors);
  const size = squad.actorIds.length;
  const change = (edit: (ids: string[]) => string[]): void =>
    changeItem('hexSquads', squad.id, ({ actorIds }) => ({ actorIds: edit(actorIds) }));
  return (
    <Sheet aside={<Fit size={size} />}>
      <h2 className="wide">
        {plural(size, 'actor')}{' '}
        <small className="muted">of at most {MAX_SQUAD_SIZE}, in the order of a map's start hexes</small>
      </h2>
      <ol className="wide stack hex-members" aria-label="Actors of the squad">
        {squad.actorIds.map((actorId, place) => {
          const weapon = library.weapons.find(
            ({ id }) => id === actors.find((actor) => actor.id === actorId)?.weaponId,
          );
          return (
            <li key={place} className="row">
              <span className="muted figures place">{place + 1}</span>
              <Select
                label={`Actor ${place + 1}`}
                value={actorId}
                options={actors}
                onChange={(id) => change((ids) => ids.map((other, at) => (at === place ? id : other)))}
              />
              <WeaponIcon weapon={weapon ?? null} />
              <small className="muted clip spacer">{weapon?.name ?? 'No weapon'}</small>
              <IconButton
                icon={ArrowUp}
                label={`Move actor ${place + 1} up`}
                disabled={place === 0}
                onClick={() => change((ids) => ids.toSpliced(place, 1).toSpliced(place - 1, 0, actorId))}
              />
              <IconButton
                icon={X}
                label={`Remove actor ${place + 1}`}
                disabled={size === 1}
                onClick={() => change((ids) => ids.toSpliced(place, 1))}
              />
            </li>
          );
        })}
        {size < MAX_SQUAD_SIZE && (
          <li className="row">
            <span className="place" />
            <Select
              label="Add an actor"
              value=""
              options={[{ id: '', name: 'Add an actor…' }, ...actors]}
              onChange={(id) => change((ids) => [...ids, id])}
            />
          </li>
        )}
      </ol>
    </Sheet>
  );
}

export function SquadEditor(): ReactElement {
  return (
    <HexEditor
      kind="hexSquads"
      noun="squad"
      title="Squads"
      create={(id, { hexActors: [first] }) =>
        first
          ? ok({ id, name: 'New squad', actorIds: [first.id] })
          : refuse('missing', 'A squad needs an actor: make one first')
      }
      describe={({ actorIds }) => plural(actorIds.length, 'actor')}
      whenEmpty="A squad is one side of a game: 1 to 12 actors."
    >
      {(squad) => <SquadSheet squad={squad} />}
    </HexEditor>
  );
}
