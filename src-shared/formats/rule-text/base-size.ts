import { baseSchema, type Base } from '../../tabletop/army/base';

/** Reads "32mm" and "120 x 92mm flying base". Undefined for "Use model" and the like. */
export function baseIn(text: string): Base | undefined {
  const [, length, width] = /^(\d+(?:\.\d+)?) ?(?:(?:mm ?)?[x×] ?(\d+(?:\.\d+)?) ?)?mm/i.exec(text) ?? [];
  const base = width
    ? { shape: 'oval', length: Number(length), width: Number(width) }
    : { shape: 'round', diameter: Number(length), ...(/flying|hover|stem/i.test(text) && { stem: true }) };
  return baseSchema.safeParse(base).data;
}
