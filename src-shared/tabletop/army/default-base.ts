import { hasKeyword } from '../rules/keywords';
import { hull, roundBase, type Base } from './base';

/** The keywords that say what sort of body a model has. */
export const BODY_KEYWORDS = ['Infantry', 'Swarm', 'Beast', 'Mounted', 'Monster', 'Vehicle', 'Fortification'] as const;

function oval(length: number, width: number): Base {
  return { shape: 'oval', length, width };
}

function tankHull(wounds: number): Base {
  if (wounds <= 11) return hull(120, 80);
  if (wounds <= 14) return hull(140, 95);
  return wounds <= 18 ? hull(170, 105) : hull(230, 150);
}

function walkerBase(wounds: number): Base {
  if (wounds <= 4) return roundBase(50);
  if (wounds <= 9) return roundBase(60);
  if (wounds <= 13) return roundBase(90);
  return roundBase(wounds <= 20 ? 100 : 130);
}

function infantryBase(keywords: readonly string[], wounds: number, toughness: number): Base {
  const isHeavy = hasKeyword(keywords, 'Terminator', 'Gravis', 'Mega Armour');
  if (hasKeyword(keywords, 'Character')) {
    if (wounds >= 7) return roundBase(50);
    return roundBase(isHeavy || (wounds >= 4 && toughness >= 4) ? 40 : 32);
  }
  if (isHeavy) return roundBase(40);
  if (wounds >= 3) return roundBase(wounds >= 4 ? 50 : 40);
  return roundBase(wounds === 2 || toughness >= 4 ? 32 : 25);
}

/** A likely base for a model whose source gives none. Wounds are null where it has no stat line. */
export function defaultBase(keywords: readonly string[], knownWounds: number | null, toughness: number = 3): Base {
  const is = (...wanted: string[]): boolean => hasKeyword(keywords, ...wanted);
  const wounds = knownWounds ?? (is('Monster', 'Vehicle', 'Fortification') ? 12 : 2);
  if (is('Aircraft')) return oval(120, 92);
  if (is('Titanic') && is('Walker', 'Monster')) return oval(170, 105);
  if (is('Monster', 'Walker', 'Battlesuit')) return walkerBase(wounds);
  // Small daemon engines stand on bases.
  if (is('Vehicle') && is('Daemon') && wounds <= 10) return roundBase(is('Fly') ? 60 : 80);
  if (is('Vehicle', 'Fortification')) return wounds <= 7 ? roundBase(60) : tankHull(wounds);
  if (is('Swarm')) return roundBase(40);
  if (is('Mounted')) return wounds <= 2 ? oval(60, 35) : wounds <= 3 ? oval(75, 42) : oval(90, 52);
  if (is('Beast')) return roundBase(wounds <= 1 ? 32 : wounds <= 2 ? 40 : wounds <= 4 ? 50 : 60);
  return wounds >= 8 && !is('Infantry') ? walkerBase(wounds) : infantryBase(keywords, wounds, toughness);
}
