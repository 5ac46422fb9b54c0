/** Inches. Far below what a tape shows and far above rounding error, so a model put exactly on a line is on it. */
export const TOLERANCE = 1e-6;

/** MEAS-4: "within" includes the limit itself. */
export function within(distance: number, limit: number): boolean {
  return distance <= limit + TOLERANCE;
}
