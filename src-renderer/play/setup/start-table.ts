import { refuse, type Result } from '#shared/result';
import { SIDE_NAMES } from '#shared/session/sides';
import { EMBER_VANGUARD, MUSTERED_ARMIES, RUSTBORN_HOST } from '#shared/starter/armies';
import { BROKEN_CROSSROADS, MISSION_TABLES } from '#shared/starter/tables';
import { totalPoints } from '#shared/tabletop/army/roster-edits';
import type { Roster } from '#shared/tabletop/army/roster';
import type { Catalogue, Computers, Game } from '#shared/tabletop/phases/game';
import { SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { ROLL_OFFS } from '#shared/tabletop/phases/setup/opening';
import type { Setup } from '#shared/tabletop/start';
import { clipped } from '#shared/text';
import type { Action } from '../../app/actions';
import { byName, useLibrary } from '../../app/library';
import { goTo } from '../../app/navigation';
import { dismissAllButProblems, reported, type Notice } from '../../app/notices';
import { useLanUi } from '../../lan/lan-state';
import { BEST_LEVEL } from '../computer/levels';
import { currentBoard, send, tableGames } from '../table-game';
import { setupFrom, usualChoices } from './choices';

const QUICK_POINTS = 1000;
const LESSON = [EMBER_VANGUARD, RUSTBORN_HOST] as const;

type Armies = Pick<Setup, 'tableId' | 'rosterIds'>;

/** The wanted armies and table, or for any that the library lacks, its first. */
export function armiesFrom(library: Catalogue, wanted: Pick<Game, 'tableId' | 'rosterIds'> | undefined): Armies {
  const rosters = byName(library.rosters);
  const tables = byName(library.tables);
  const rosterFor = (side: Side): string =>
    (rosters.find(({ id }) => id === wanted?.rosterIds[side]) ?? rosters[side] ?? rosters[0])?.id ?? '';
  return {
    tableId: (tables.find(({ id }) => id === wanted?.tableId) ?? tables[0])?.id ?? '',
    rosterIds: [rosterFor(0), rosterFor(1)],
  };
}

export function defaultNameOf({ rosters }: Catalogue, { rosterIds }: Armies): string {
  return rosterIds.map((rosterId) => clipped(rosters.find(({ id }) => id === rosterId)?.name ?? '', 60)).join(' v ');
}

/** Creates a table. A game with a mission goes on to its first real question, or with `quick-start` to its first turn. */
export async function startTable(
  name: string,
  seed: string,
  setup: Setup,
  opening: 'begin' | 'quick-start' = 'begin',
): Promise<Result<unknown>> {
  // A hosted game waits untouched in its lobby, where the guest may still bring another army.
  const isHosted = useLanUi.getState().hostsNext !== null;
  // They would lie over a deployment zone, and their offers were for the table that is being left.
  dismissAllButProblems();
  const made = await tableGames.create(name, seed, isHosted ? { ...setup, computers: undefined } : setup);
  // Not awaited: with real dice, the roll-off waits for a tray that the set-up screen would cover.
  if (made.ok && setup.mission && !isHosted) void tableGames.play({ type: opening }).then(reported);
  return made;
}

/**
 * The first table's two armies are a lesson, not a match, so full ones stand in for them: against a player's own
 * list, the one that is nearest to it in points.
 */
export function quickArmies(
  library: Catalogue,
  from: Pick<Game, 'mission' | 'rosterIds' | 'tableId'> | undefined,
): Armies {
  const isLesson = (side: Side): boolean => !from || (!from.mission && from.rosterIds[side] === LESSON[side].id);
  const own = library.rosters.find(({ id }) => SIDES.some((side) => !isLesson(side) && from?.rosterIds[side] === id));
  const points = (own && totalPoints(own)) || QUICK_POINTS;
  const distance = (army: Roster): number => Math.abs((army.pointsLimit ?? 0) - points);
  const standInFor = (side: Side): string | undefined =>
    MUSTERED_ARMIES.filter(
      ({ id, faction }) => faction === LESSON[side].faction && library.rosters.some((roster) => roster.id === id),
    ).toSorted((a, b) => distance(a) - distance(b))[0]?.id;
  const rosterFor = (side: Side): string => (isLesson(side) && standInFor(side)) || (from?.rosterIds[side] ?? '');
  const keepsTable = from && (from.tableId !== BROKEN_CROSSROADS.id || !SIDES.some(isLesson));
  return armiesFrom(library, {
    rosterIds: [rosterFor(0), rosterFor(1)],
    tableId: keepsTable ? from.tableId : (MISSION_TABLES[0]?.id ?? ''),
  });
}

/** What a new game starts from: the open table's armies, unless a player's own list would meet one of the lesson's. */
export function usualArmies(library: Catalogue, from: Game | undefined): Armies {
  const lessons = SIDES.filter((side) => from?.rosterIds[side] === LESSON[side].id);
  return lessons.length === 1 ? quickArmies(library, from) : armiesFrom(library, from);
}

async function quickGame(computers?: Computers, ownId?: string): Promise<Result<unknown>> {
  const { library, isWhole } = useLibrary.getState();
  if (!isWhole) return refuse('loading', 'The library is still loading');
  if (library.rosters.length === 0 || library.tables.length === 0)
    return refuse('no-roster', 'A game needs a roster and a table in the library');
  const from = tableGames.useGames.getState().open?.state;
  const armies = quickArmies(
    library,
    ownId ? { mission: null, rosterIds: [ownId, LESSON[1].id], tableId: BROKEN_CROSSROADS.id } : from,
  );
  const choices = { ...usualChoices(from, armies), ...(computers && { computers }) };
  return startTable(defaultNameOf(library, armies), '', setupFrom(choices), 'quick-start');
}

export const QUICK_GAME: Action = { id: 'quick-game', name: 'Quick game', run: () => quickGame().then(reported) };

export const PLAY_THE_COMPUTER: Action = {
  id: 'play-the-computer',
  name: 'Play the computer',
  run: () => quickGame([null, BEST_LEVEL]).then(reported),
};

/** A quick game with this roster, against the computer and a starter army of its size. */
export async function playTheComputerWith({ id }: Roster): Promise<void> {
  if (reported(await quickGame([null, BEST_LEVEL], id)).ok) goTo('play');
}

/** After an import: play with the army, or put it on the open sandbox. */
export function offerToField(roster: Roster): Notice['actions'] {
  const sides = currentBoard()?.game.mode === 'sandbox' ? SIDES : [];
  const mayPlay = roster.units.some(({ models }) => models.some(({ stats }) => stats));
  return [
    ...(mayPlay ? [{ name: 'Play with it', run: () => void playTheComputerWith(roster) }] : []),
    ...sides.map((side) => ({
      name: `Use for ${SIDE_NAMES[side]}`,
      run: () => {
        goTo('play');
        void send({ type: 'choose-army', side, rosterId: roster.id });
      },
    })),
  ];
}

/** The open game's set-up again, with fresh dice and the armies as the library now has them. */
export async function playAgain(): Promise<void> {
  const { open } = tableGames.useGames.getState();
  if (!open) return;
  const { state: game, events } = open;
  const wasRolled = (prize: string): boolean =>
    events.some((event) => event.type === 'rolled-off' && event.prize === prize);
  const armies: Armies = { tableId: game.tableId, rosterIds: [game.rosterIds[0] ?? '', game.rosterIds[1] ?? ''] };
  const setup = setupFrom({
    ...usualChoices(game, armies),
    defender: wasRolled(ROLL_OFFS.roles) ? 'roll' : game.defender,
    first: wasRolled(ROLL_OFFS.firstTurn) ? 'roll' : game.firstSide,
    placesMarkers: game.markers !== null,
  });
  reported(await startTable(open.name, '', setup));
}
