/** Apart from the weapons, which are parsed as they load, so that the page can name an army without that. */
export function starterWeaponId(weapon: string): string {
  return `starter-${weapon}`;
}
