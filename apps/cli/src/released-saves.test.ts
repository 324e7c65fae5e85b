// test/fixtures/statuses.json holds what release 0.1.0 made of each save. Old saves keep their old rules.
import { readdirSync, readFileSync } from 'node:fs';
import { type Activity, moveCount, openSave, rewind } from '@tortile/engine';
import { expect, test } from 'vitest';
import { owners } from './owners.ts';

const read = (file: string) => JSON.parse(readFileSync(`test/fixtures/${file}`, 'utf8'));
const statuses = read('statuses.json');

test.each(Object.keys(statuses))('%s ends with the status and score that it was saved with', async (file) => {
  const save = read(file);
  const activity = (await owners[save.activity]()) as Activity;
  const {
    turn,
    ending = null,
    score = null,
    time = null,
    achievement = null,
    message,
  } = activity.status(openSave(activity, save).state);
  const pinned = statuses[file];
  // That release named the level a second time, in the achievement.
  const expected = { ...pinned, achievement: pinned.achievement && { ...pinned.achievement, kind: undefined } };
  expect({ turn, ending, score, time, achievement, message }).toEqual(expected);
});

test.each(Object.keys(statuses))('%s has one level, from its first move to its last', async (file) => {
  const save = read(file);
  const activity = (await owners[save.activity]()) as Activity;
  const game = openSave(activity, save);
  const moves = [0, 1, Math.floor(moveCount(game) / 2), moveCount(game)];
  expect(new Set(moves.map((move) => activity.status(rewind(game, move).state).level)).size).toBe(1);
});

test('every finished game has its status pinned, with an ending', () => {
  const unpinned = readdirSync('test/fixtures/finished').filter((file) => !statuses[`finished/${file}`]?.ending);
  expect(unpinned).toEqual([]);
});
