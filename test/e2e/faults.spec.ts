import { expect, test } from './app';
import { tableOn } from './table';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a panel that throws leaves the table working, is reported without names, and can be tried again', async ({
  app,
}) => {
  const { page } = app;
  const table = tableOn(page);
  await table.show('Log');
  // Only the Armies panel has a list to choose from, so only it throws as it is drawn.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    console.error = () => {};
    document.createElement = (tag, ...rest) => {
      if (tag === 'select') throw new RangeError('Ember Vanguard is in /home/ada/lists');
      return create(tag, ...rest);
    };
  });
  await table.show('Armies');
  const broken = page.getByRole('alert').filter({ hasText: 'This panel could not be drawn' });
  await expect(broken).toBeVisible();

  await table.drag([28, 27.38], [28, 24]);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  await table.show('Armies');
  await broken.getByRole('button', { name: 'Copy diagnostics' }).click();
  await expect(page.getByText('Diagnostics copied')).toBeVisible();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/^Halfrange \d+\.\d+\.\d+, in a browser/);
  expect(report).toMatch(/Table: sandbox, edition 10th/);
  expect(report).toMatch(/panel: RangeError.*\n {2}at [\w-]+\.js:\d+:\d+/);
  const { host, searchParams } = new URL(app.url());
  for (const personal of ['Ember', 'First table', '/home', app.dataFolder, host, searchParams.get('token')])
    expect(report).not.toContain(personal);

  await page.evaluate(() => delete document.createElement);
  await broken.getByRole('button', { name: 'Try again' }).click();
  await expect(table.unitRow('Blue', 'Ember Lancers')).toBeVisible();
});
