import { buildProduct, report } from '#test/bench/measure';
import { killRepeatedly } from '#test/support/kills';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

export default async function storeSoak(): Promise<void> {
  buildProduct();
  const folder = makeTempFolder();
  try {
    const { writes, unanswered } = await killRepeatedly(folder, 100);
    const atLeast = { unit: 'writes', higherIsBetter: true };
    report({ name: '100 kills: writes acknowledged, with none lost', value: writes, target: 100, ...atLeast });
    report({ name: 'of those cut off, stored whole before their answer', value: unanswered, target: 1, ...atLeast });
  } finally {
    removeFolder(folder);
  }
}
