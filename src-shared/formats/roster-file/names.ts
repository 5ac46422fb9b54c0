function singular(word: string): string {
  if (!/[sze]$/.test(word)) return word;
  return word
    .replace(/ves$/, 'f')
    .replace(/ies$/, 'y')
    .replace(/(?<=..)[sz]$/, '')
    .replace(/(?<=..)e$/, '');
}

/** A name's words, forgiving case, punctuation and plurals. They are for comparing, not for showing. */
export function wordsOf(name: string): string[] {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? []).map(singular);
}

export function nameKey(name: string): string {
  return wordsOf(name).join(' ');
}

/** "Raider w/ harpoon" is a Raider. */
export function withoutLoadout(name: string): string {
  return name.replace(/ (?:w\/|with ).*/i, '');
}

/** Whether the words of one name key stand together in another. */
export function mentions(textKey: string, key: string): boolean {
  return ` ${textKey} `.includes(` ${key} `);
}
