// A teacher sets an assignment, and a student does it from its link.
import { readFileSync } from 'node:fs';
import { unpackLink } from '@tortile/engine';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const slow = { timeout: 120_000 };
const model = readFileSync('examples/bunting/solution.py', 'utf8');

const says = (app: App, selector: string, text: string) =>
  expect.poll(async () => (await app.page.locator(selector).allInnerTexts()).join('\n'), slow).toContain(text);

async function look(app: App, name: string) {
  await app.shoot(name);
  expect(await app.violations(), name).toEqual([]);
}

test('an assignment is set, done from its link, checked and mended', { timeout: 600_000 }, async () => {
  const app = await openApp('');
  const { page } = app;
  await look(app, 'teach-home');
  await page.getByRole('navigation', { name: 'Ways in' }).getByRole('link', { name: 'Set an assignment' }).click();
  await page.locator('[data-assignment=jigsaw]').waitFor();
  await look(app, 'teach-start');
  await app.upload('bunting_solution.py', model, () => app.button('Choose a model answer'));
  await page.getByLabel('Brief').fill('Count the flags that fit, draw one, and hang one more at each Space.');

  const works = page.locator('[data-criterion=works]');
  const expectOfCall = async (call: string, offer: string) => {
    await page.getByRole('textbox', { name: 'Call' }).fill(call);
    await says(app, '[data-offers]:not(.stale)', offer);
    await app.shoot(`teach-call-${call[0]}`);
    await app.button('Expect this');
  };
  await works.getByRole('button', { name: 'Make a check' }).click();
  await expectOfCall('flags_for(110, 20)', '5');
  await works.getByRole('button', { name: 'Make a check' }).click();
  await expectOfCall("draw_flag(120, 'red')", 'It draws this picture');
  await works.getByRole('button', { name: 'Make a check' }).click();
  await page.getByLabel('Play the program').check();
  await page.getByRole('button', { name: 'Play the model' }).focus(slow);
  await app.keys('Space', 'Space', 'Space');
  await says(app, '[data-offers]:not(.stale)', 'Flags: 3');
  await look(app, 'teach-play');
  await app.button('Expect this');
  await works.getByRole('button', { name: 'Make a check' }).click();
  await expectOfCall('flags_for(98765, 1)', '98765');
  await page.locator('[data-check=flags_for2] summary').click();
  await page.locator('[data-check=flags_for2]').getByRole('checkbox').check();
  expect(await page.getByLabel('Functions that students must write').inputValue()).toBe('flags_for, draw_flag');
  await look(app, 'teach-form');

  await app.button('Try it');
  await says(app, '[data-trial]', '0 of 8');
  await says(app, 'dialog', 'The model passes every check.');
  await look(app, 'teach-trial');
  await app.keys('Escape');
  await app.reload();
  const saved = unzipSync((await app.download(() => app.button('Save its files'))).bytes);
  expect(Buffer.from(saved['bunting_solution.py']).toString()).toBe(model);
  expect(Buffer.from(saved['assignment.yaml']).toString()).toMatch(/do: key space 3\s+shows: "Flags: 3"/);

  // The menu's link is the students' too, and never the draft.
  await app.menu('Share a link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue(slow);
  await look(app, 'teach-give');
  expect(link).toContain('#/python/');
  expect(JSON.stringify(unpackLink(link.split('#/python/')[1]))).not.toMatch(/98765|length \/\/|begin_fill|solution/);
  await app.keys('Escape');
  await app.button('Mark a class');
  await says(app, '[data-page=mark-a-class]', 'Bunting.');

  await app.startAfresh('');
  await app.goTo(link);
  await says(app, 'section[aria-label=Task]', 'hang one more at each Space');
  await look(app, 'teach-task');
  const work = model.replace('def flags_for', 'def flagsFor').replace('right(120)', 'left(120)');
  await app.write(work);
  await app.button('Check my work');
  await says(app, '[data-results]', '2 of 4 checks pass');
  await says(app, '[data-lacking]', 'no function called flags_for. It has flagsFor');
  await says(app, 'section[aria-label=Task]', 'differs in its shape');
  await look(app, 'teach-faults');
  await page.locator('[data-lacking] button').click();
  expect(
    await page.evaluate(() => getSelection()?.anchorNode?.parentElement?.closest('.cm-line')?.textContent),
  ).toMatch(/^def flagsFor/);
  await app.write(model);
  await says(app, '[data-results]', 'You have changed the program since.');
  await app.reload();
  await app.button('Check my work');
  await says(app, '[data-results]', '4 of 4 checks pass');
  await app.shoot('teach-mended');
});
