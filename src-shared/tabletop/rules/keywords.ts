import { sameWord } from '../../text';

export function hasKeyword(keywords: readonly string[], ...wanted: string[]): boolean {
  return keywords.some((keyword) => wanted.some((word) => sameWord(keyword, word)));
}

export function isMonsterOrVehicle(keywords: readonly string[]): boolean {
  return hasKeyword(keywords, 'Monster', 'Vehicle');
}
