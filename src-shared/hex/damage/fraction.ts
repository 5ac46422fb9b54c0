/** A ratio of whole numbers, neither negative. */
export interface Fraction {
  over: number;
  under: number;
}

export const inPercent = (over: number): Fraction => ({ over, under: 100 });
export const valueOf = ({ over, under }: Fraction): number => over / under;

export function productOf(fractions: readonly Fraction[]): number {
  let product = 1;
  for (const { over, under } of fractions) product *= over / under;
  return product;
}

/** Far more than floating point can be out by, over a handful of factors. */
const DOUBT = 1e-6;

/** The exact product, rounded down. Floating point answers unless it lands too near a whole number to be trusted. */
export function floorOfProduct(fractions: readonly Fraction[]): number {
  const estimate = productOf(fractions);
  if (Math.abs(estimate - Math.round(estimate)) > DOUBT) return Math.floor(estimate);
  let over = 1n;
  let under = 1n;
  for (const fraction of fractions) {
    if (fraction.over === fraction.under) continue;
    over *= BigInt(fraction.over);
    under *= BigInt(fraction.under);
  }
  return Number(over / under);
}

/** The fraction in hundredths, rounded half up. */
export function roundedHundredths({ over, under }: Fraction): number {
  return Math.floor((200 * over + under) / (2 * under));
}
