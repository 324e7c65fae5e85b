import { boxAround, overlaps, transformBox } from '@tortile/core';
import { createRandom, newSession, openSave, play, toSave } from '@tortile/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { jigsaw } from '../activity.ts';
import { gather, pileUp } from '../player/gather.ts';
import { groupByColour, groupByShape } from '../player/sort.ts';
import { boardOf } from './scatter.ts';
import { pieceBox, slotSize } from './slots.ts';
import { clusterOf, isLocked, looseOnTable, matrixOf, middleOf, stackOf } from './table.ts';

const dealt = (options = {}) => newSession(jigsaw, { pieces: 12, ...options }, 'board');

function played(session, ...actions) {
  return actions.reduce((before, action) => {
    const result = play(before, { time: 0, ...action });
    if (!result.ok) throw new Error(result.reason);
    return result.state;
  }, session);
}

/** The move that puts a piece some way right of its place on the board. */
function toBoard({ state }, piece, miss = 0) {
  const { x, y } = clusterOf(state, piece);
  return { type: 'move', pieces: [piece], dx: miss - x, dy: 0 - y, time: 0 };
}

describe('the board', () => {
  test('clicks, counts and keeps a piece that is put near its place', () => {
    const result = jigsaw.apply(dealt().state, toBoard(dealt(), 5, 20));
    expect(result).toMatchObject({ ok: true, events: ['join'] });
    const game = played(dealt(), toBoard(dealt(), 5, 20));
    expect(clusterOf(game.state, 5)).toMatchObject({ x: 0, y: 0 });
    expect(jigsaw.status(game.state).message).toBe('8% done: 11 joins to go.');
    expect(play(game, toBoard(game, 5, 300))).toEqual({ ok: false, reason: 'That piece is locked in its place.' });
    expect(clusterOf(played(game, gather(game.state, 1, 0)).state, 5)).toMatchObject({ x: 0, y: 0 });
  });

  test('counts pieces that do not touch, and the first of a thousand', () => {
    const two = played(dealt(), toBoard(dealt(), 0), toBoard(dealt(), 11));
    expect(jigsaw.status(two.state).message).toBe('16% done: 10 joins to go.');
    const large = dealt({ pieces: 1000 });
    expect(jigsaw.status(played(large, toBoard(large, 0)).state).message).toMatch(/^1% done/);
  });

  test('does not lock for a purist, nor in a save from before it could', () => {
    const old = toSave(dealt());
    delete old.setup.locks;
    for (const game of [dealt({ locks: false }), openSave(jigsaw, old)]) {
      const after = played(game, toBoard(game, 5, 20));
      expect([clusterOf(after.state, 5).x, jigsaw.status(after.state).message]).toEqual([
        20,
        '0% done: 11 joins to go.',
      ]);
    }
  });

  test('draws a group to a locked piece, and never the piece to the group', () => {
    let game = played(dealt(), toBoard(dealt(), 0), toBoard(dealt(), 2, 40));
    game = played(game, toBoard(game, 3, 40));
    game = played(game, toBoard(game, 1, 20));
    expect(clusterOf(game.state, 0)).toMatchObject({ x: 0, y: 0 });
    expect(clusterOf(game.state, 0).pieces).toContain(1);
  });
});

describe('trays', () => {
  test('start with every piece, shuffled, and the table bare', () => {
    const { state } = dealt({ inTray: true });
    expect(state.trays[0].pieces.toSorted((a, b) => a - b)).toEqual(state.firsts);
    expect(state.trays[0].pieces).not.toEqual(state.firsts);
    expect(stackOf(state)).toEqual([]);
  });

  test('are added, named, filled in order and taken away', () => {
    const named = played(
      dealt(),
      { type: 'tray', tray: 1, name: 'Sky' },
      { type: 'stow', pieces: [7, 3], tray: 1 },
      { type: 'stow', pieces: [5], tray: 0 },
    );
    expect(named.state.trays).toEqual([
      { name: 'Box', pieces: [5] },
      { name: 'Sky', pieces: [7, 3] },
    ]);
    expect(played(named, { type: 'tray', tray: 1 }).state.trays).toEqual([{ name: 'Box', pieces: [5, 7, 3] }]);
    expect(play(named, { type: 'tray', tray: 0, time: 0 }).ok).toBe(false);
    expect(play(named, { type: 'stow', pieces: [1], tray: 2, time: 0 }).ok).toBe(false);
  });

  test('hold no piece that joins from inside them', () => {
    const game = played(dealt({ locks: false }), toBoard(dealt(), 0), { type: 'stow', pieces: [0], tray: 0 });
    expect(played(game, toBoard(game, 1)).state.count).toBe(12);
  });

  test('lose no piece and move no locked one in any play, and hints still finish the game', () => {
    fc.assert(
      fc.property(fc.string(), fc.boolean(), fc.boolean(), fc.boolean(), (seed, inTray, rotation, locks) => {
        const random = createRandom(seed);
        let game = dealt({ inTray, rotation, locks });
        for (let move = 0; move < 25 && game.state.count > 1; move++) {
          const [piece, tray] = [random.int(12), random.int(3)];
          const result = play(
            game,
            random.pick([
              toBoard(game, piece, random.int(60)),
              { type: 'stow', pieces: [piece, random.int(12)], tray, time: 0 },
              { type: 'tray', tray, name: random.pick(['A', undefined]), time: 0 },
              jigsaw.hint(game.state).action,
            ]),
          );
          if (!result.ok) continue;
          const locked = stackOf(game.state).filter((cluster) => isLocked(game.setup, cluster));
          game = result.state;
          const { state } = game;
          expect(locked.every(({ pieces }) => isLocked(game.setup, clusterOf(state, pieces[0])))).toBe(true);
          expect([...stackOf(state), ...state.trays].flatMap(({ pieces }) => pieces).sort((a, b) => a - b)).toEqual([
            ...state.firsts.keys(),
          ]);
        }
        for (let move = 0; move < 13 && game.state.count > 1; move++)
          game = played(game, jigsaw.hint(game.state).action);
        expect(openSave(jigsaw, JSON.parse(JSON.stringify(toSave(game)))).state.count).toBe(1);
      }),
      { numRuns: 60 },
    );
  });
});

describe('sorting', () => {
  const boxesOf = (state) =>
    state.firsts.map((_, piece) => transformBox(matrixOf(clusterOf(state, piece)), pieceBox(state.setup.cut, piece)));

  test('makes one pile, three by three, of nine scattered pieces, on clear ground', () => {
    const nine = [3, 14, 25, 36, 47, 58, 69, 80, 91];
    const game = dealt({ pieces: 96 });
    const { state } = played(game, pileUp(game.state, [nine], 0));
    const pile = boxAround(nine.map((piece) => middleOf(state, piece)).flatMap(({ x, y }) => [x, y]));
    const slot = slotSize(state.setup.cut, false);
    expect([Math.round(pile.width / slot.width), Math.round(pile.height / slot.height)]).toEqual([2, 2]);
    const others = [boardOf(state.setup.cut), ...boxesOf(state).filter((_, piece) => !nine.includes(piece))];
    expect(others.filter((box) => overlaps(box, pile))).toEqual([]);
  });

  test('puts corners, then edges, then inner pieces, in piles that do not touch', () => {
    const game = dealt();
    const groups = groupByShape(game.state, looseOnTable(game.state));
    const sorted = (pieces) => pieces.toSorted((a, b) => a - b);
    expect([groups[0], groups[1], groups.slice(2).flat()].map(sorted)).toEqual([
      [0, 3, 8, 11],
      [1, 2, 4, 7, 9, 10],
      [5, 6],
    ]);
    const boxes = boxesOf(played(game, pileUp(game.state, groups, 0)).state);
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
  });

  test('goes round the rainbow, light to dark, with white and black last', () => {
    const colours = ['navy', 'black', 'red', 'white', 'green', 'royalblue', 'yellow', 'darkred'];
    const groups = groupByColour([...colours.keys()], colours).map((group) => group.map((piece) => colours[piece]));
    expect(groups).toEqual([['red', 'darkred'], ['yellow'], ['green'], ['royalblue', 'navy'], ['white'], ['black']]);
  });
});

test('the puzzle of a day is the same on any screen, and each day has its own picture', () => {
  const deal = (day, options, seed) => newSession(jigsaw, { day, ...options }, seed).setup;
  const [a, b] = [
    deal('2026-03-01', {}, 'a'),
    deal('2026-03-01', { aspect: 0.5, inTray: true, pieces: 9, style: 'clover' }, 'b'),
  ];
  expect([b.artwork, b.cut]).toEqual([a.artwork, a.cut]);
  const sized = ['small', 'large'].map((daySize) => deal('2026-03-01', { daySize }, 'c'));
  expect(sized.map(({ artwork, cut }) => [artwork, cut.rows * cut.cols])).toEqual([
    [a.artwork, expect.closeTo(24, -1)],
    [a.artwork, expect.closeTo(150, -1.3)],
  ]);
  expect(deal('2026-03-02', {}, 'a').artwork.picture).not.toBe(a.artwork.picture);
});
