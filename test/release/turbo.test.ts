import { rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { run } from './outside.ts';

async function wouldRebuild() {
  const { tasks } = JSON.parse(await run('.', 'node_modules/.bin/turbo', 'run', 'build', '--dry=json'));
  // A package with no build of its own is listed too.
  return tasks
    .filter((task) => task.command !== '<NONEXISTENT>')
    .flatMap((task) => (task.cache.status === 'HIT' ? [] : task.package))
    .sort();
}

test('a second build is all cache hits, and an edit rebuilds only its package and the dependents', async () => {
  expect(await wouldRebuild()).toEqual([]);
  // No other test builds this package, so none is disturbed.
  onTestFinished(() => rmSync('activities/adventure/edit.txt'));
  writeFileSync('activities/adventure/edit.txt', 'An edit.');
  expect(await wouldRebuild()).toEqual(['@tortile/adventure', '@tortile/cli', '@tortile/web']);
});
