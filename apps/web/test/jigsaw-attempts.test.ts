import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultyOnes } from '../../../test/jigsaw-submissions.ts';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const field = (app: App) => app.page.getByRole('textbox', { name: 'Attempt' });
const sets = (app: App) => app.page.getByRole('combobox', { name: 'Set' });
const verdict = (app: App) => app.page.locator('[data-verdict]').innerText();
const labelOf = async (app: App, id: string) => (await app.controls()).find((control) => control.id === id)?.label;

test('dragging and the keyboard change the list, and the picture downloads', async () => {
  const app = await openApp('jigsaw-attempts');
  await app.shoot('attempts');
  await app.drag('box', 'bottom-right');
  expect(await app.status()).toBe('Piece C is now at the bottom right. Solved!');
  await app.pressByKeys('top-left');
  await app.pressByKeys('box');
  await app.drag('top-right', 'D');
  expect(await field(app).inputValue()).toBe(
    "[['Piece A', 'Bottom left'],\n ['Piece C', 'Bottom right'],\n ['Piece B', 'In box']]",
  );
  expect(await app.violations()).toEqual([]);

  const png = await app.download(() => app.button('PNG'));
  expect([png.name, png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)]).toEqual(['attempt.png', 1400, 800]);
  expect((await app.download(() => app.button('SVG'))).bytes.toString()).toContain('<title>Piece B in the box</title>');
});

test('a set is chosen or typed, and a slip keeps the last picture, even after a reload', async () => {
  const app = await openApp('jigsaw-attempts', { device: 'phone', renderer: 'svg' });
  await sets(app).selectOption({ label: 'attempt_30' });
  await expect.poll(() => labelOf(app, 'top-left')).toBe('Top left: Piece B (missing)');
  await field(app).fill('b, in box');
  await app.drag('box', 'top-left');
  expect(await field(app).inputValue()).toBe("[['Piece B', 'Top left']]");
  await field(app).fill('Piece A, Top lfet');
  await app.reload();
  expect(await verdict(app)).toBe('Line 1, column 10: unknown place "Top lfet". Did you mean "Top left"?');
  expect(await labelOf(app, 'top-left')).toBe('Top left: Piece B');
});

test('a dropped file offers its sets, lettered by its own solution', async () => {
  const app = await openApp('jigsaw-attempts');
  const source = readFileSync(new URL('../../../examples/lists/student-1.py', import.meta.url), 'utf8');
  const dataTransfer = await app.page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'student-1.py'));
    return data;
  }, `${source}\nlate = [['Piece E', 'In box']]`);
  await app.page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect
    .poll(() => verdict(app))
    .toMatch(
      /Piece B is misplaced: it is in the box, and belongs at the top right\.[^]*student-1\.py:\d+:10: unknown piece/,
    );
  await app.drag('box', 'top-right');
  expect(await app.status()).toContain('Solved!');
  await sets(app).selectOption({ label: 'attempt_01' });
  await expect.poll(() => labelOf(app, 'box')).toBe('In box: Piece A and Piece B');
  await app.press('A');
  await app.shoot('attempts-file');
});

test('a mistyped set opens as it was written, and an edit keeps its name in the Set box', async () => {
  const app = await openApp('jigsaw-attempts');
  const chosen = () => sets(app).locator('option:checked').innerText();
  await field(app).fill('d, in box');
  await app.drop({
    'a.py':
      "one = [['Piece A', 'In box']]\ntwo = [['Piece B', 'Top left'], ['Piece C', 'Top rihgt']]\ndraw_attempt(two)",
  });
  await expect.poll(chosen).toBe('two (mistyped)');
  expect(await field(app).inputValue()).toBe("[['Piece B', 'Top left'],\n ['Piece C', 'Top rihgt']]");
  expect([await labelOf(app, 'top-left'), await verdict(app)]).toEqual([
    'Top left: Piece B',
    expect.stringMatching(/^Line 2.*"Top right"\?/),
  ]);

  await field(app).fill("[['Piece B', 'Top left'], ['Piece C', 'Top right']]");
  await app.saved();
  await app.reload();
  expect([await chosen(), (await app.download(() => app.button('SVG'))).name]).toEqual([
    'two (edited)',
    'two-edited.svg',
  ]);
  await sets(app).selectOption({ label: 'one' });
  await app.button('Undo');
  expect(await field(app).inputValue()).toContain("'Top right'");
});

test(
  'a student sees their own drawing and its checks, and can go to a fault’s line',
  { timeout: 400_000 },
  async () => {
    const app = await openApp('jigsaw-attempts');
    const starter = await app.download(() => app.button('Starter file'));
    expect(starter.bytes.toString()).toContain('def draw_attempt(attempt):');
    await app.drop({ 'jigsaw.py': faultyOnes.relocates });
    await app.page.locator('[data-own=done]').waitFor({ timeout: 300_000 });
    await app.button('Check my work');
    await app.page.locator('[data-task=checked]').waitFor({ timeout: 300_000 });
    await app.shoot('jigsaw-checked');
    expect(await app.page.locator('[data-check] h4').allInnerTexts()).toEqual([expect.stringContaining('centred')]);
    expect(await app.page.locator('[data-results]').innerText()).toContain('18.4 of the 19 marks');
    expect(await app.violations()).toEqual([]);

    await app.page
      .getByRole('button', { name: /Go to line/ })
      .first()
      .click();
    const atCursor = () => getSelection()?.anchorNode?.parentElement?.closest('.cm-line')?.textContent;
    await expect.poll(() => app.page.evaluate(atCursor)).toMatch(/_fill\(\)/);
    // A program from the library or a link waits to be asked.
    await app.page.goBack();
    await app.page.getByRole('button', { name: 'Run it' }).waitFor();
  },
);
