/** Whether the system asks for reduced motion. Anything animated by script checks it; theme.css stills the rest. */
export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
