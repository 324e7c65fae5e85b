import { readFileSync } from 'node:fs';
import { centreOf, controlsOf } from '@tortile/core';
import { newSession, play, seenBy, stillFrame } from '@tortile/engine';
import { expect, it } from 'vitest';
import { adventure, understand } from '../index.ts';
import { puzzles } from '../world/index.ts';

const type = (game, ...lines) => lines.reduce((now, line) => play(now, understand(now.state, line)).state, game);
const after = (...lines) => type(newSession(adventure, {}, ''), ...lines);
const replyOf = (game) => game.state.passages[1].text;
const walkthrough = readFileSync('examples/adventure-walkthrough.txt', 'utf8').trim().split('\n');

it('hints at the light in the dark cellar', () => {
  expect(replyOf(after('n', 'w', 'd', 'hint'))).toContain('dark');
  expect(replyOf(after('n', 'w', 'd', 'hint', 'hint', 'hint'))).toContain('LIGHT LANTERN');
});

it('leads a new player to the first puzzle without speaking of it', () => {
  let game = after();
  const ways = [];
  while (seenBy(game).here.id !== 'glasshouse' && ways.length < 9) {
    ways.push(/go (\w+)\.$/.exec(replyOf(type(game, 'hint', 'hint', 'hint')))[1]);
    game = type(game, ways.at(-1));
  }
  expect(ways).toEqual(['NORTH', 'NORTH', 'WEST', 'WEST']);
  expect(replyOf(type(game, 'hint', 'hint'))).toContain('strawberry is out of reach');
});

it('at every line of the walkthrough, hints only at an unsolved puzzle whose room has been seen', () => {
  let game = after();
  for (const line of walkthrough) {
    const said = replyOf(type(game, 'hint'));
    const puzzle = puzzles.find(({ hints }) => said.endsWith(hints[0]));
    const { solved, visited } = game.state.story;
    if (puzzle)
      expect([solved.includes(puzzle.id), puzzle.metIn.some((room) => visited.includes(room))], line).toEqual([
        false,
        true,
      ]);
    else expect(said, line).toContain('not yet inspected');
    game = type(game, line);
  }
});

it('replays a saved hint that has no topic as it was first given', () => {
  const action = { line: 'hint', commands: [{ words: 'hint', steps: [{ type: 'do', verb: 'hint' }] }] };
  expect(replyOf(play(after('n', 'w', 'd'), action).state)).toContain("Somebody in the Keeper's garden");
});

it.each([
  ['map', 'show me the map|Show map|look at the map|can I see the map?|open map|could you show me the exits, please'],
  [
    'hint',
    'another hint|what should I do next?|give me another hint|more hints|can I have a hint|I need a clue|what do I do now',
  ],
  ['hint', "where should I go next?|I'm lost|I don't know what to do|what am I supposed to do?|I'd like one more hint"],
  ['inventory', 'show me my inventory|list items'],
  ['score', 'tell me my score|show score'],
])('takes other ways to ask for "%s", alone or in front of a character', (plain, lines) => {
  for (const game of [after(), after('n', 'n', 'w')])
    for (const line of lines.split('|')) expect(replyOf(type(game, line)), line).toBe(replyOf(type(game, plain)));
});

it('lets a small map be dragged, until the player moves', () => {
  const game = after('n', 'n', 'n');
  const frame = stillFrame(game, { width: 380, height: 150 });
  const heightOf = (now, ui, id) =>
    centreOf(controlsOf(adventure.view(seenBy(now), { ...frame, ui })).find((control) => control.id === id).box).y;
  const { ui } = adventure.control(seenBy(game), { type: 'move', start: { x: 90, y: 140 }, x: 90, y: 20 }, frame);
  expect(heightOf(game, null, 'go to quay')).toBeGreaterThan(150);
  expect(heightOf(game, ui, 'go to quay')).toBeCloseTo(heightOf(game, null, 'go to quay') - 120);
  const moved = type(game, 's');
  expect(heightOf(moved, ui, 'look')).toBe(heightOf(moved, null, 'look'));
});
