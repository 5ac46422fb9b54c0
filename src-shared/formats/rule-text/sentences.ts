/** No rule that is understood comes near this length, and it keeps the patterns quick. */
export const MAX_READ_LENGTH = 1200;

/** Lower case, with one spelling of each mark. */
export function normalised(text: string): string {
  return text
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/[”“″]|''/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

export function sentencesOf(text: string): string[] {
  return normalised(text)
    .split(/\.(?: |$)/)
    .map((sentence) => sentence.replace(/^[-■•] ?/, ''))
    .filter((sentence) => sentence !== '');
}

/** An enhancement opens by saying who may take it, which a list has already settled. */
export function saysWhoMayTakeIt(sentence: string): boolean {
  return (
    sentence.endsWith(' only') &&
    !/\b(?:while|if|when|has|have|time|can|once|add|during|in the|in your)\b/.test(sentence)
  );
}
