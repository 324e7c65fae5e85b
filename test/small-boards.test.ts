// Each game's scene, at the sizes that small phones leave it. The pages around them are tested in a browser.
import { expect, test } from 'vitest';
import { battleship } from '../activities/battleship/src/index.ts';
import { bagels, mastermind } from '../activities/codebreaker/src/index.ts';
import { dotsAndBoxes } from '../activities/dots-and-boxes/src/index.ts';
import { minesweeper } from '../activities/minesweeper/src/index.ts';
import { tetris } from '../activities/tetris/src/index.ts';
import { qubic, ticTacToe } from '../activities/tic-tac-toe/src/index.ts';
import { timeline } from '../activities/timeline/src/index.ts';
import { boggle, scrabble } from '../activities/words/src/index.ts';
import { boundsOf, group } from '../packages/core/src/index.ts';
import { createRandom, newSession, play, seenBy, stillFrame } from '../packages/engine/src/index.ts';

/** Upright at 320×568 and 375×553, sideways at 740×340 and 900×400, and the same with a meaning and a panel below. */
const sizes = [
  [320, 357],
  [375, 357],
  [530, 294],
  [690, 340],
];
const wordSizes = [...sizes, [320, 269], [375, 262], [530, 199], [690, 262]];

const start = { type: 'start', time: 0 };
const games = [
  { name: 'Boggle', activity: boggle, hints: 6 },
  { name: 'Big Boggle, finished', activity: boggle, options: { size: 5 }, first: [{ type: 'finish', time: 0 }] },
  { name: 'Scrabble', activity: scrabble },
  { name: 'Scrabble, choosing a letter', activity: scrabble, options: { blanks: true }, ui: { choosing: 6 } },
  { name: 'Scrabble, revealed', activity: scrabble, hints: 1 },
  { name: 'Scrabble, finished', activity: scrabble, options: { racks: 1 }, hints: 1 },
  { name: 'Falling Blocks, ready', activity: tetris },
  { name: 'Falling Blocks', activity: tetris, first: [start], hints: 5 },
  { name: 'Classic Falling Blocks', activity: tetris, options: { mode: 'classic', preview: true }, first: [start] },
  { name: 'Timeline', activity: timeline, hints: 4 },
  { name: 'Timeline for four', activity: timeline, options: { mode: 'party', players: 4 }, hints: 4 },
  { name: 'Classic Timeline', activity: timeline, options: { mode: 'classic' }, hints: 3 },
  { name: 'Expert Minesweeper', activity: minesweeper, options: { level: 'expert' } },
  { name: 'Mastermind', activity: mastermind, hints: 2 },
  { name: 'Bagels', activity: bagels, hints: 2 },
  { name: 'Battleship, placing', activity: battleship, options: { opponent: 'person' } },
  { name: 'Battleship', activity: battleship, options: { opponent: 'easy' }, hints: 3 },
  { name: 'Tic-tac-toe', activity: ticTacToe },
  { name: '3D tic-tac-toe', activity: qubic },
  { name: 'Dots and boxes', activity: dotsAndBoxes },
];

function sessionOf({ activity, options = {}, first = [], hints = 0 }) {
  let game = first.reduce((now, action) => play(now, action).state, newSession(activity, options, 'small'));
  for (let move = 0; move < hints; move++) {
    const seen = activity.observe(game.state, activity.status(game.state).turn);
    game = play(game, activity.hint(seen, createRandom('small')).action).state;
  }
  return game;
}

/** Each text and control, placed on the screen. What is under a clip scrolls, and so may be out of sight. */
function partsOf(node, place = (part) => part) {
  if (node.clip) return [];
  const own = node.type === 'text' || node.id ? [{ node, box: boundsOf(place(node)) }] : [];
  const within = (part) => place(group([part], { transform: node.transform }));
  return [...own, ...(node.children ?? []).flatMap((child) => partsOf(child, within))];
}

test.each(games)('$name keeps its words whole and its controls on the screen', (game) => {
  const session = sessionOf(game);
  const faults = ([boggle, scrabble].includes(game.activity) ? wordSizes : sizes).flatMap(([width, height]) => {
    const frame = stillFrame(session, { width, height });
    const { root } = game.activity.view(seenBy(session), { ...frame, ui: { ...frame.ui, ...game.ui } });
    return partsOf(root).flatMap(({ node, box }) => {
      const isOff =
        box && (box.x < -2 || box.y < -2 || box.x + box.width > width + 2 || box.y + box.height > height + 2);
      const isCut = node.text?.endsWith('…');
      const isTiny = node.id && Math.min(box.width, box.height) < 14 && !node.id.startsWith('line');
      return isOff || isCut || isTiny ? `${width}×${height}: ${node.id ?? node.text}` : [];
    });
  });
  expect(faults).toEqual([]);
});
