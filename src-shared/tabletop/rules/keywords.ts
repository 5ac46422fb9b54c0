import { sameWord } from '../../text';

export function hasKeyword(keywords: readonly string[], ...wanted: string[]): boolean {
  for (const word of wanted) for (const keyword of keywords) if (sameWord(keyword, word)) return true;
  return false;
}

export function isMonsterOrVehicle(keywords: readonly string[]): boolean {
  return hasKeyword(keywords, 'Monster', 'Vehicle');
}
