import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { zipOf } from '../../../test/zip.ts';
import { openApp } from './app.ts';

const slow = { timeout: 200_000 };
const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]));

test('a teacher’s own assignment, with its checks.py, marks a class on the page', slow, async () => {
  const app = await openApp('mark-a-class');
  const assignment = filesIn('examples/bunting');
  await app.drop({
    ...assignment,
    'assignment.yaml': assignment['assignment.yaml'].replace('marks: 4', 'marks: four'),
  });
  await app.page.getByText(/assignment\.yaml:16:\d+: "marks" must be a number/).waitFor();

  await app.page.getByText('Your own', { exact: true }).click();
  await app.upload('bunting.zip', await zipOf(assignment), () => app.button('Choose its files or zip'));
  await app.page.getByText('9 checks suggest 17 of its 20 marks').waitFor();
  await app.shoot('own-assignment');
  const name = 'student3_LATE_203_7003_flags.py';
  await app.drop({ [name]: filesIn('examples/bunting-class')[name] });
  await app.page.getByRole('button', { name: /student3.*11 \/ 20/ }).click(slow);
  await expect
    .poll(() => app.page.locator('main').innerText())
    .toContain('Some of twelve flags are outside the window.');
  await app.shoot('own-assignment-student');
});
