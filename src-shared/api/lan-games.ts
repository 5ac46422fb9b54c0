import { z } from 'zod';
import { validate } from '../fields';
import { beginGame, type SavedContent } from '../hex/game';
import { readyActors, type HexState } from '../hex/rules/state';
import { sum } from '../lists';
import { ok, refuse, type Result } from '../result';
import { modelCount, weaponIdsOf } from '../tabletop/army/roster';
import { pointsText } from '../tabletop/army/roster-text';
import type { Question, Task } from '../tabletop/phases/agenda';
import { undeclaredSides } from '../tabletop/phases/authority';
import { missionOf } from '../tabletop/phases/missions';
import type { Catalogue, Game } from '../tabletop/phases/game';
import { forSide, sideOf, SIDES } from '../tabletop/phases/pieces';
import { setupSchema, startGame, type Setup } from '../tabletop/start';
import { plural } from '../text';
import { planImport } from './exchange';
import type { GameKindId } from './games';
import { hexLibraryOf } from './hex-items';
import { otherSeat, type LineUp, type Seat } from './lan';
import { tabletopRequest } from './lan-requests';
import { changed, ITEM_SCHEMAS, libraryOf, type Ids, type Kind, type Library } from './library';
import { needsOf } from './library-needs';
import { sameContent } from './same-content';

const MAX_ARMY_ITEMS = 2000;

export interface Opening<State = unknown, Content = unknown> {
  state: State;
  content: Content;
}

/** Adds the guest's army to the items given, under ids that none of them has, and names it. */
type Enlist = (own: Library) => { library: Library; armyId: string };

/** What network play needs to know of a game, beyond its rules. */
export interface NetworkKind<State = unknown, Content = unknown> {
  /** The kinds of item that travel with an army. The first is the army itself. */
  armyKinds: readonly [Kind, ...Kind[]];
  /** The content with a person on each side. */
  forPeople(content: Content): Content;
  /** An unplayed game, begun again with the guest's army in `seat`. */
  withArmy(game: Opening<State, Content>, seat: Seat, enlist: Enlist, read: (ids: Ids) => Library): Result<Opening>;
  lineUp(game: Opening<State, Content>): LineUp;
  /** The commands that the players' confirmations stand for: to take their sides, and to begin. */
  openers?(state: State): unknown[];
  /** A command that needs consent, in words that follow "asks to". */
  request?(state: State, content: Content, command: unknown): string;
  /** Whether a player's undo or redo may stop here, or should take the next command too. */
  restsAt(state: State, seat: Seat): boolean;
}

/** The choices that an unplayed game was begun with. */
function setupOf(game: Game): Setup {
  const isDue = (task: Task['do']): boolean => game.agenda.some((each) => each.do === task);
  return {
    ...z.object(setupSchema.shape).parse({ ...game, mission: game.mission ?? undefined }),
    defender: isDue('roll-for-roles') ? undefined : game.defender,
    rollsForFirstTurn: isDue('roll-for-first-turn'),
    placesMarkers: isDue('roll-for-markers'),
  };
}

/** What one player's command can stop to ask the other. */
const INTERRUPTIONS: readonly Question['kind'][] = ['reaction', 'allocation', 'casualty'];

const tabletop: NetworkKind<Game, Catalogue> = {
  armyKinds: ['rosters', 'weapons'],
  forPeople: (content) => content,
  withArmy({ state, content }, seat, enlist) {
    const setup = setupOf(state);
    const rosters = content.rosters.filter(({ id }) => id === setup.rosterIds[otherSeat(seat)]);
    const used = weaponIdsOf(rosters.flatMap(({ units }) => units));
    const own = { ...content, rosters, weapons: content.weapons.filter(({ id }) => used.includes(id)) };
    const { library, armyId } = enlist({ ...libraryOf(() => []), ...own });
    const isUnchanged = sameContent(
      library.rosters.find(({ id }) => id === armyId),
      content.rosters.find(({ id }) => id === setup.rosterIds[seat]),
    );
    const poses = Object.fromEntries(Object.entries(setup.poses).filter(([id]) => isUnchanged || sideOf(id) !== seat));
    return startGame({ ...setup, rosterIds: forSide(setup.rosterIds, seat, armyId), poses }, library);
  },
  lineUp({ state, content }) {
    const armyIn = (seat: Seat): LineUp['armies'][Seat] => {
      const roster = content.rosters.find(({ id }) => id === state.rosterIds[seat]);
      if (!roster) return { name: 'No army', size: '', units: [] };
      return {
        name: roster.name,
        size: `${pointsText(roster)}, ${plural(sum(roster.units, modelCount), 'model')}`,
        units: roster.units.map((unit) => (modelCount(unit) > 1 ? `${unit.name} (${modelCount(unit)})` : unit.name)),
      };
    };
    const facts = [
      content.tables.find(({ id }) => id === state.tableId)?.name,
      missionOf(state)?.name,
      `${state.edition} edition`,
    ];
    return { place: facts.filter(Boolean).join(', '), armies: [armyIn(0), armyIn(1)] };
  },
  openers: ({ computers, question, phase }) => [
    ...SIDES.flatMap((side) => (computers[side] && phase !== 'over' ? { type: 'hand-over', side, level: null } : [])),
    ...(question?.kind === 'begin' ? [{ type: 'begin' }] : []),
  ],
  request: tabletopRequest,
  restsAt(game, seat) {
    // Formations are taken back together, or one side could choose again with the other's in view.
    if (game.question?.kind === 'formations') return undeclaredSides(game).length === SIDES.length;
    return !game.question || game.question.side === seat || !INTERRUPTIONS.includes(game.question.kind);
  },
};

const hex: NetworkKind<HexState, SavedContent> = {
  armyKinds: ['hexSquads', 'hexActors', 'hexWeapons'],
  forPeople: (content) => ({ ...content, setup: { ...content.setup, computer: null } }),
  withArmy({ content: { setup } }, seat, enlist, read) {
    const { mapId, settingsId, squadIds } = setup;
    const own = read({ hexMaps: [mapId], hexSettings: [settingsId], hexSquads: [squadIds[otherSeat(seat)]] });
    const { library, armyId } = enlist(own);
    return beginGame({ ...setup, squadIds: forSide(squadIds, seat, armyId) }, hexLibraryOf(library));
  },
  lineUp({ content }) {
    const armyIn = (seat: Seat): LineUp['armies'][Seat] => {
      const actors = content.actors.filter(({ side }) => side === seat);
      return {
        name: content.squadNames[seat],
        size: `${plural(actors.length, 'actor')}, ${sum(actors, ({ health }) => health)} health`,
        units: actors.map(({ name, weapon }) => (weapon ? `${name} (${weapon.name})` : name)),
      };
    };
    return { place: content.map.name, armies: [armyIn(0), armyIn(1)] };
  },
  restsAt: (state) => state.outcome !== null || readyActors(state).length > 0,
};

export const NETWORK_KINDS: Record<GameKindId, NetworkKind> = { tabletop, hex };

/** All of a guest's library that leaves their computer. */
export function packArmy(kind: GameKindId, armyId: string, read: (ids: Ids) => Library): Result<Partial<Library>> {
  const { armyKinds } = NETWORK_KINDS[kind];
  const library = read({ [armyKinds[0]]: [armyId] });
  if (library[armyKinds[0]].length === 0) return refuse('no-such-army', 'That army is no longer in your library');
  return ok(Object.fromEntries(armyKinds.map((each) => [each, library[each]])));
}

/** An army must hold all that it refers to, so that it cannot name an item of the host's and be handed it. */
export function readArmy(kind: GameKindId, packed: unknown, newId: () => string): Result<Enlist> {
  const { armyKinds } = NETWORK_KINDS[kind];
  const [armyKind] = armyKinds;
  const shape = armyKinds.map((each) => [
    each,
    z.array(ITEM_SCHEMAS[each]).max(each === armyKind ? 1 : MAX_ARMY_ITEMS),
  ]);
  const checked = validate(z.strictObject(Object.fromEntries(shape)), packed);
  if (!checked.ok) return checked;
  const incoming = libraryOf((each) => (checked.value as Partial<Library>)[each] ?? []);
  const needs = armyKinds.flatMap((each) => incoming[each].map((item) => needsOf(each, item)));
  const isWhole = armyKinds.every((each) => {
    const held = new Set(incoming[each].map(({ id }) => id));
    return held.size === incoming[each].length && needs.every((ids) => (ids[each] ?? []).every((id) => held.has(id)));
  });
  if (!isWhole || incoming[armyKind].length === 0) return refuse('missing', 'That army is not whole');
  return ok((own) => {
    const { added } = planImport(own, incoming, newId);
    // Nothing is added for an army that is the host's own over again.
    const [army] = [...added[armyKind], ...own[armyKind]];
    return { library: changed(own, { put: added }), armyId: army?.id ?? '' };
  });
}
