import { PLAYERS as HEX_PLAYERS } from '#shared/hex/opponent/players';
import { MAPS } from '#shared/starter/hex/maps';
import { MISSION_TABLES } from '#shared/starter/tables';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { seat } from '#shared/tabletop/opponent/seat';
import { sideToAct, undeclaredSides } from '#shared/tabletop/phases/authority';
import { openBoard } from '#shared/tabletop/ruleset';
import { HEX_SETUP, tableSetup } from './lan';

export interface Turn {
  side: number;
  command: unknown;
}

/** A game for two seeded players. They give one command, two secret ones, or none once the game is over. */
export interface Script {
  kind: string;
  setup(seed: number): unknown;
  players(seed: number): (state: any, content: any) => Turn[];
}

export const HEX_SCRIPT: Script = {
  kind: 'hex',
  setup: (seed) => ({ ...HEX_SETUP, mapId: MAPS[seed % MAPS.length]!.id }),
  players: (seed) => (state, content) =>
    state.outcome ? [] : [{ side: state.side, command: HEX_PLAYERS.random(state, content, `${seed}`) }],
};

export function tableScript(player: keyof typeof PLAYERS, armies: object = {}): Script {
  return {
    kind: 'tabletop',
    setup: (seed) =>
      tableSetup({
        tableId: MISSION_TABLES[seed % MISSION_TABLES.length]!.id,
        mission: seed % 3 === 2 ? 'only-war' : 'take-and-hold',
        rollsForFirstTurn: true,
        poses: {},
        ...armies,
      }),
    players(seed) {
      const seats = [0, 1].map((side) => seat(PLAYERS[player], { seed: `${seed}:${side}` }));
      return (state, content) => {
        const sides = undeclaredSides(state).length > 0 ? undeclaredSides(state) : [sideToAct(state) ?? 0];
        const turns = sides.flatMap((side) => seats[side]!(openBoard(state, content), side) ?? []);
        // A player may change a standing answer before declaring, and that is no secret.
        const open = turns.find(({ command }) => command.type !== 'formations');
        return open ? [open] : turns;
      };
    },
  };
}
