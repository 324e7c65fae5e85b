import { contains, overlaps, transformBox } from '@tortile/core';
import { createRandom, newSession, openSave, packLink, play, startSession, toSave, unpackLink } from '@tortile/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { jigsaw } from '../activity.ts';
import { isEdgePiece } from '../cut.ts';
import { gather } from '../player/gather.ts';
import { moveToJoin } from '../player/hint.ts';
import { boardOf } from './scatter.ts';
import { pieceBox } from './slots.ts';
import { cutStyles } from '../styles.ts';
import { clusterOf, matrixOf, stackOf } from './table.ts';

const dealt = (options = {}) => newSession(jigsaw, { pieces: 12, ...options }, 'rules');

function played(session, action) {
  const result = play(session, action);
  if (!result.ok) throw new Error(result.reason);
  return result.state;
}

function joined(session, piece, target, miss = 0) {
  const move = moveToJoin(session.state, piece, target);
  return played(session, { ...move, dx: move.dx + miss });
}

const boxesOf = (state) =>
  state.firsts.map((_, piece) => transformBox(matrixOf(clusterOf(state, piece)), pieceBox(state.setup.cut, piece)));

const overlapping = (boxes) => boxes.filter((box, i) => boxes.slice(0, i).some((other) => overlaps(box, other)));

const games = fc
  .tuple(
    fc.record({
      pieces: fc.integer({ min: 4, max: 40 }),
      style: fc.constantFrom(...cutStyles),
      rotation: fc.boolean(),
      aspect: fc.constantFrom(0.25, 0.6, 1.6, 4),
    }),
    fc.string(),
  )
  .map(([options, seed]) => newSession(jigsaw, options, seed));

/** A game after a seeded mixture of joins, gathers and wild throws. */
const partPlayed = fc.tuple(games, fc.string()).map(([session, seed]) => {
  const random = createRandom(seed);
  for (let time = 0; time < 30 && session.state.count > 1; time++) {
    const { state } = session;
    const pieces = [random.int(state.firsts.length), random.int(state.firsts.length)];
    const turn = state.setup.rotation ? random.int(4) : 0;
    const thrown = { type: 'move', pieces, dx: random.int(8000) - 4000, dy: random.int(8000) - 4000, turn, time };
    const kind = random.int(8);
    session = played(session, (kind === 0 ? gather(state, 1, time) : kind < 4 && jigsaw.hint(state).action) || thrown);
  }
  return session;
});

/** A 1×1 GIF whose header claims another size. */
function photoOf(width, height) {
  const bytes = Buffer.from('R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=', 'base64');
  bytes.writeUInt16LE(width, 6);
  bytes.writeUInt16LE(height, 8);
  return `data:image/gif;base64,${bytes.toString('base64')}`;
}

describe('the deal', () => {
  test('scatters the pieces clear of each other and of the board', () => {
    fc.assert(
      fc.property(games, ({ state, setup }) => {
        expect(overlapping([boardOf(setup.cut), ...boxesOf(state)])).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  test.each([
    [4, 9000, 10],
    [4, 10, 9000],
    [100, 3000, 300],
    [5000, 4000, 3000],
  ])('makes about %i pieces of a %i×%i photo, in a save that opens', (pieces, width, height) => {
    const game = dealt({ pieces, photo: photoOf(width, height) });
    expect(game.state.count / pieces).toBeCloseTo(1, 1);
    expect(openSave(jigsaw, toSave(game)).state.count).toBe(game.state.count);
  });

  test.each([{ pieces: 3 }, { pieces: 5001 }, { picture: 'nothing' }, { photo: 'photo.png' }])('refuses %o', (bad) => {
    expect(() => dealt(bad)).toThrow(expect.objectContaining({ name: 'InputError' }));
  });
});

describe('snapping', () => {
  test('joins neighbours that are close, and leaves the one that was still where it was', () => {
    const game = dealt();
    const { x, y } = clusterOf(game.state, 5);
    expect(clusterOf(joined(game, 6, 5, 20).state, 6)).toMatchObject({ x, y, pieces: [5, 6] });
    expect(joined(game, 6, 5, 30).state.count).toBe(12);
  });

  test('leaves apart pieces that only touch at a corner, or are at the two ends of a row', () => {
    expect(joined(dealt(), 0, 5).state.count).toBe(12);
    expect(joined(dealt(), 3, 4).state.count).toBe(12);
  });

  test('leaves apart neighbours that are turned differently', () => {
    const { setup } = dealt({ rotation: true, locks: false });
    const withTurn = (turn) =>
      startSession(jigsaw, { ...setup, places: [0, 0, 0, 0, 0, turn, ...setup.places.slice(6)] });
    const nudge = { type: 'move', pieces: [1], dx: 1, dy: 0, time: 0 };
    expect([0, 1].map((turn) => played(withTurn(turn), nudge).state.count)).toEqual([11, 12]);
  });

  test('joins a piece past the table’s edge, and draws the pair back', () => {
    const atEdge = played(dealt(), { type: 'move', pieces: [0], dx: 9000, dy: 0, time: 0 });
    const { state, setup } = joined(atEdge, 1, 0);
    const { x, width } = boxesOf(state)[1];
    expect(state.count).toBe(11);
    expect(x + width).toBeLessThan(setup.table.x + setup.table.width);
  });

  test('joins all that a piece bridges', () => {
    expect(clusterOf(joined(joined(dealt(), 0, 2), 1, 2).state, 1).pieces.toSorted()).toEqual([0, 1, 2]);
  });
});

describe('any game', () => {
  test('keeps each piece in one cluster, on the table, and above all larger groups', () => {
    fc.assert(
      fc.property(partPlayed, ({ state, setup }) => {
        const stack = stackOf(state);
        const sizes = stack.map(({ pieces }) => pieces.length);
        expect(stack.flatMap(({ pieces }) => pieces).sort((a, b) => a - b)).toEqual([...state.firsts.keys()]);
        expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
        const corners = boxesOf(state).flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]);
        expect(corners.filter((corner) => !contains(setup.table, corner))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test('replays from its save, and from its link, to the same state', () => {
    fc.assert(
      fc.property(partPlayed, (session) => {
        expect(openSave(jigsaw, JSON.parse(JSON.stringify(toSave(session)))).state).toEqual(session.state);
        expect(openSave(jigsaw, unpackLink(packLink(toSave(session)))).state).toEqual(session.state);
      }),
      { numRuns: 25 },
    );
  });

  test('is finished by following hints, each of which makes a join', () => {
    fc.assert(
      fc.property(partPlayed, (session) => {
        for (let { count } = session.state; count > 1; { count } = session.state) {
          session = played(session, jigsaw.hint(session.state).action);
          expect(session.state.count).toBeLessThan(count);
        }
        expect(jigsaw.status(session.state).ending).toBe('won');
      }),
      { numRuns: 40 },
    );
  });

  test('can gather its loose pieces clear of every other', () => {
    fc.assert(
      fc.property(partPlayed, (session) => {
        const action = gather(session.state, 1.5, 0);
        fc.pre(action !== undefined);
        const { state } = played(session, action);
        const boxes = boxesOf(state);
        const loose = boxes.filter((_, piece) => clusterOf(state, piece).pieces.length === 1);
        expect(loose.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });
});

test('hints build the frame first', () => {
  let game = dealt({ pieces: 24 });
  for (let move = 0; move < 15; move++) game = played(game, jigsaw.hint(game.state).action);
  const frame = game.state.firsts.map((_, piece) => isEdgePiece(game.setup.cut, piece));
  expect(game.state.firsts.map((first) => first === game.state.firsts[0])).toEqual(frame);
});

test('the clock starts with the first move', () => {
  const moved = played(dealt(), { type: 'move', pieces: [0], dx: 1, dy: 1, time: 900 });
  expect([dealt(), moved].map(({ state }) => jigsaw.status(state).time)).toEqual([undefined, 900]);
});

test('a link leaves the photo out, and says so', () => {
  const { setup, note } = jigsaw.forLink(dealt({ photo: photoOf(40, 30) }).setup);
  expect(JSON.stringify(setup)).not.toContain('data:');
  expect(note).toContain('photo');
  expect(jigsaw.forLink(dealt().setup)).toBeUndefined();
});

test.each([
  ['a cut-off photo', (save) => (save.setup.artwork = { photo: photoOf(40, 30).slice(0, -8) }), 'cut off'],
  ['an unknown picture', (save) => (save.setup.artwork.picture = 'moon'), 'no picture "moon"'],
  ['a short cut', (save) => (save.setup.cut.edges = 'AAAA'), 'do not match'],
  ['a huge grid', (save) => (save.setup.cut.rows = 5000), '5,000 pieces'],
  ['a sliver of a picture', (save) => (save.setup.cut.height = 1), 'size'],
  ['a lost place', (save) => save.setup.places.pop(), 'one place'],
  ['a tiny table', (save) => (save.setup.table.width = 5), 'too small'],
  ['a piece too many', (save) => (save.actions[0].pieces = [12]), 'no such piece'],
  ['a forbidden turn', (save) => (save.actions[0].turn = 1), 'do not turn'],
])('a save with %s is refused', (_, damage, message) => {
  const save = structuredClone(toSave(joined(dealt(), 0, 1)));
  damage(save);
  expect(() => openSave(jigsaw, save)).toThrow(message);
});
