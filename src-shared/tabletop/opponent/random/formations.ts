import { mayLead } from '../../army/legality';
import { unitsOf } from '../../phases/board';
import type { Formations } from '../../phases/commands';
import { boardLedBy, tryFormations, usualFormations } from '../../phases/setup/formations';
import type { Prompt } from '../player';

/** Built up one choice at a time, keeping each that leaves the whole legal. */
export function randomFormations({ board, side, chance, spend }: Prompt): Formations {
  const usual = usualFormations(board, side);
  let chosen: Formations = { leaders: {}, aboard: {}, reserves: {}, hoveringIds: [] };
  const attempt = (change: Partial<Formations>): boolean => {
    spend(1);
    const isLegal = tryFormations(board, side, { ...chosen, ...change }).ok;
    if (isLegal) chosen = { ...chosen, ...change };
    return isLegal;
  };

  const sheets = (board.rosters[side]?.units ?? []).filter(({ models }) => models.every(({ stats }) => stats));
  for (const sheet of chance.shuffled(sheets)) {
    const id = `${side}:${sheet.id}`;
    const hostIds = sheets.filter((host) => host !== sheet && mayLead(sheet, host)).map((host) => `${side}:${host.id}`);
    const hostId = chance.pick([...hostIds, usual.leaders[id]]);
    if (hostId) attempt({ leaders: { ...chosen.leaders, [id]: hostId } });
    if (sheet.core.hover && chance.happens(0.3)) attempt({ hoveringIds: [...chosen.hoveringIds, id] });
  }

  const army = chance.shuffled(unitsOf(boardLedBy(board, side, chosen), side));
  for (const carrier of army.filter((unit) => unit.sheets[0].transport && chance.happens(0.95))) {
    for (const { id } of chance.shuffled(army).filter((unit) => !chosen.aboard[unit.id]))
      if (attempt({ aboard: { ...chosen.aboard, [id]: carrier.id } }) && chance.happens(0.6)) break;
  }
  for (const { id, sheets: parts } of army) {
    const strikes = parts[0].core.deepStrike !== undefined && chance.happens(0.6);
    if (strikes || chance.happens(0.1))
      attempt({ reserves: { ...chosen.reserves, [id]: strikes ? 'deep-strike' : 'strategic' } });
  }
  return chosen;
}
