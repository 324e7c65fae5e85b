import { validate } from '@tortile/core/json';
import { createRandom, newSession, openSave, play, seenBy, toSave, undo } from '@tortile/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tetris } from './activity.ts';
import { emptyBoard, newFallingPiece, rotateFallingPiece } from './rules/board.ts';
import { blocksOf, classicPieces, shapeOf, turned } from './rules/pieces.ts';
import { batchOf, entering } from './rules/spawn.ts';
import { kickFallingPiece, modernPieces } from './rules/srs.ts';

const [I, J, , O, , T] = [0, 1, 2, 3, 4, 5];

function after(game, ...actions) {
  return actions.reduce((state, action) => {
    const result = tetris.apply(state, typeof action === 'string' ? { time: state.time, type: action } : action);
    if (!result.ok) throw new Error(result.reason);
    return result.state;
  }, game);
}
const wait = (time) => ({ time, type: 'wait' });
const begun = (options = {}) => after(newSession(tetris, options, 'test').state, 'start');
const cellsOf = ({ shape, row, col }) =>
  blocksOf(shape)
    .map(([r, c]) => `${row + r},${col + c}`)
    .join(' ');

/** A game with these rows at the bottom and this piece at the top. */
function position(options, kind, floor = [], piece = {}) {
  const game = begun(options);
  const board = [...game.board.slice(floor.length), ...floor];
  const falling = { ...entering({ ...game, board }, kind), ...piece };
  return { ...game, board, falling: { ...falling, shape: turned(falling.shape, falling.turns) }, lowest: falling.row };
}

describe('classic rules', () => {
  const classic = { mode: 'classic' };

  test('a piece appears at row 0, in the middle of 15 rows by 10 columns', () => {
    expect(begun(classic).board).toEqual(emptyBoard(15, 10));
    expect(classicPieces.map((piece) => newFallingPiece(emptyBoard(15, 10), shapeOf(piece)).col)).toEqual([
      3, 4, 4, 4, 4, 4, 4,
    ]);
    expect(cellsOf(position({ ...classic, rows: 6, cols: 7 }, J).falling)).toBe('0,2 1,2 1,3 1,4');
  });

  test('a turn follows the formula, and is undone where it does not fit', () => {
    expect(cellsOf(after(position(classic, I), 'turnLeft').falling)).toBe('0,3 0,4 0,5 0,6');
    expect(cellsOf(after(position(classic, I, [], { row: 6 }), 'turnLeft').falling)).toBe('4,5 5,5 6,5 7,5');
    expect(cellsOf(after(position(classic, J, [], { row: 6 }), 'turnLeft').falling)).toBe('6,5 7,5 8,4 8,5');
  });

  test.each(classicPieces)('%s comes back after four turns, or a turn each way', (text) => {
    const board = emptyBoard(15, 10);
    const piece = { ...newFallingPiece(board, shapeOf(text)), row: 5 };
    const turn = (...ways) => ways.reduce((now, way) => rotateFallingPiece(board, now, way), piece);
    expect(turn('left').turns).toBe(1);
    expect(turn('left', 'left', 'left', 'left')).toEqual(piece);
    expect(turn('right', 'left')).toEqual(piece);
  });

  test('a tick is 400 ms, and only a tick locks', () => {
    const game = position(classic, O);
    expect([399, 400, 1200].map((time) => after(game, wait(time)).falling.row)).toEqual([0, 1, 3]);
    const resting = after(game, { time: 10, type: 'down', times: 50 }, wait(399));
    expect(resting).toMatchObject({ placed: 0, score: 0, falling: { row: 13 } });
    expect(after(resting, wait(400)).placed).toBe(1);
  });

  test.each([1, 2, 3, 4])('%i full rows score their count squared', (count) => {
    const floor = new Array(count).fill('.aaaaaaaaa');
    const game = after(position(classic, I, floor, { turns: 1, col: 0 }), 'drop');
    expect(game).toMatchObject({ score: count * count, lines: count });
    expect(game.board).toEqual([...emptyBoard(11 + count, 10), ...new Array(4 - count).fill('a.........')]);
  });

  test('the game is over when a new piece does not fit', () => {
    const game = begun({ ...classic, rows: 4, pieces: ['##/##'] });
    expect(after(game, 'drop').stage).toBe('playing');
    expect(tetris.status(after(game, 'drop', 'drop')).ending).toBe('finished');
    expect(tetris.apply(after(game, 'drop', 'drop'), wait(9))).toMatchObject({ ok: false });
  });

  test('levels shorten the tick only when asked for', () => {
    const tick = (levels) => after({ ...begun({ ...classic, levels }), lines: 10 }, 'drop').fallIn;
    expect([tick(false), tick(true)]).toEqual([400, 360]);
  });

  test.each([
    [{ rows: 3 }, 'from 4 to 100 rows'],
    [{ cols: 101 }, 'from 4 to 100 columns'],
    [{ pieces: [] }, 'from 1 to 12 pieces'],
    [{ pieces: ['#', '.../...'] }, 'piece 2 cannot be played. It is empty'],
    [{ pieces: ['#####'], cols: 4 }, '5 wide and cannot fit 4 columns'],
    [{ pieces: ['#/#/#/#/#'], rows: 4 }, '5 tall and cannot fit 4 rows'],
    [{ pieces: ['<b>'] }, 'such as "#../###"'],
  ])('refuses %j', (options, message) => {
    expect(() => begun({ ...classic, ...options })).toThrow(message);
  });

  test('a drawn piece loses its margins', () => {
    expect(begun({ ...classic, pieces: ['...../..#../.##/.....'] }).falling.shape).toEqual(['.#', '##']);
  });
});

describe('modern rules', () => {
  test('each bag holds every piece once, in an order that saves rely on', () => {
    const { options } = begun();
    for (let bag = 0; bag < 30; bag++) expect(batchOf(options, 'x', bag).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(batchOf(options, 'x', 2)).toEqual(createRandom('x/2').shuffle([0, 1, 2, 3, 4, 5, 6]));
    expect(tetris.observe(begun(), 0).queue).toHaveLength(5);
    expect(tetris.observe(begun(), 0)).not.toHaveProperty('seed');
  });

  // The published offset tables give the same kicks by another route: the offsets before a turn, less those after it.
  const offsets = {
    usual: ['0,0 0,0 0,0 0,0 0,0', '0,0 -1,0 -1,-1 0,2 -1,2', '0,0 0,0 0,0 0,0 0,0', '0,0 1,0 1,-1 0,2 1,2'],
    long: ['0,0 -1,0 2,0 -1,0 2,0', '0,1 0,1 0,1 0,-1 0,2', '-1,1 1,1 -2,1 1,0 -2,0', '-1,0 0,0 0,0 0,1 0,-2'],
  };
  test.each([0, 1, 2, 4, 5, 6])('piece %i kicks as the Super Rotation System says', (kind) => {
    const table = offsets[kind === I ? 'long' : 'usual'].map((line) =>
      line.split(' ').map((pair) => pair.split(',').map(Number)),
    );
    const random = createRandom('kicks');
    const kicksSeen = new Set();
    for (let trial = 0; trial < 400; trial++) {
      const board = emptyBoard(10, 10).map((line) => line.replace(/./g, () => (random.float() < 0.25 ? 'a' : '.')));
      const [turns, way] = [random.int(4), random.pick(['left', 'right'])];
      const to = (turns + (way === 'left' ? 1 : 3)) % 4;
      const shapeAt = (count) => turned(shapeOf(modernPieces[kind]), count);
      const step = (index, axis) => table[turns][index][axis] - table[to][index][axis];
      const expected = [0, 1, 2, 3, 4]
        .map((kick) => ({ kick, piece: { col: 3 + step(kick, 0) - step(0, 0), row: 3 - step(kick, 1) + step(0, 1) } }))
        .find(({ piece }) => blocksOf(shapeAt(to)).every(([r, c]) => board[piece.row + r][piece.col + c] === '.'));
      const kicked = kickFallingPiece(board, { kind, shape: shapeAt(turns), turns, row: 3, col: 3 }, way);
      if (expected) expect(kicked).toMatchObject(expected);
      else expect(kicked).toBeUndefined();
      kicksSeen.add(expected?.kick);
    }
    expect(kicksSeen.size).toBe(6);
  });

  test('a hold works once for each piece', () => {
    const game = begun();
    const held = after(game, 'hold', 'hold');
    expect(held).toMatchObject({ held: game.falling.kind, falling: { kind: game.queue[0] } });
    expect(after(held, 'drop', 'hold').falling).toEqual(game.falling);
  });

  test('a piece locks after 500 ms at rest, and 15 moves restart the wait', () => {
    let game = position({}, O, [], { row: 22 });
    expect([499, 500].map((time) => after(game, wait(time)).placed)).toEqual([0, 1]);
    for (let move = 1; move <= 16; move++) game = after(game, { time: move * 400, type: move % 2 ? 'left' : 'right' });
    expect([6499, 6500].map((time) => after(game, wait(time)).placed)).toEqual([0, 1]);
  });

  const slot = ['aaaa......', 'aaa...aaaa', 'aaaa.aaaaa'];
  const inSlot = () => position({}, T, slot, { turns: 1, row: 21, col: 3 });

  test('a T-spin double needs a turn as its last move', () => {
    expect(after(inSlot(), 'turnLeft', 'drop').feat).toMatchObject({ names: ['T-spin double'], points: 1200 });
    const unturned = position({}, T, slot, { turns: 2, row: 21, col: 3 });
    expect(after(unturned, 'drop').feat).toMatchObject({ names: ['Double'], points: 300 });
  });

  test('a T-spin is a mini unless both front corners are full', () => {
    const game = after(position({}, T, ['.aaaaaaaaa'], { row: 21, col: 0 }), 'turnRight', 'drop');
    expect(game.feat).toMatchObject({ names: ['Mini T-spin single'], points: 200 });
  });

  test('back-to-back, combos and levels multiply and add', () => {
    const game = after({ ...inSlot(), backToBack: true, combo: 2, lines: 20 }, 'turnLeft', 'drop');
    expect(game.feat).toMatchObject({ names: ['Back-to-back', 'T-spin double', 'Combo 2'], points: (1800 + 100) * 3 });
    expect(after(game, 'drop')).toMatchObject({ combo: 0, backToBack: true });
    const single = position({}, I, ['a.........', 'aaa....aaa'], { row: 22 });
    expect(after({ ...single, backToBack: true }, 'drop')).toMatchObject({ score: 100, backToBack: false });
  });

  test('drops score by the row, and an empty board scores extra', () => {
    const game = position({}, I, new Array(4).fill('aaaa.aaaaa'), { turns: 1, row: 10 });
    expect(after(game, 'down', 'drop').score).toBe(1 + 2 * 9 + 800 + 2000);
  });

  test('Sprint ends at 40 lines, Marathon at 150, and Ultra at two minutes', () => {
    const lastLine = (mode, lines) => ({ ...position({ mode }, I, ['aaa....aaa']), lines });
    expect(tetris.status(after(lastLine('sprint', 39), { time: 420, type: 'drop' }))).toMatchObject({
      ending: 'won',
      level: 'Sprint',
      achievement: { value: 420, better: 'lower', text: '0:00.42' },
    });
    expect([148, 149].map((lines) => after(lastLine('marathon', lines), 'drop').stage)).toEqual([
      'playing',
      'complete',
    ]);
    const ultra = { ...begun({ mode: 'ultra' }), time: 119_000 };
    expect(after(ultra, wait(119_999)).stage).toBe('playing');
    expect(after(ultra, { time: 125_000, type: 'drop' })).toMatchObject({
      stage: 'complete',
      time: 120_000,
      placed: 0,
    });
  });
});

describe('time', () => {
  const repeat = { delay: 150, interval: 40 };

  test('a held key moves at once, after its delay, and then at its interval', () => {
    const held = after(position({}, O), { time: 100, type: 'left', repeat });
    expect([100, 249, 250, 289, 290, 900].map((time) => after(held, wait(time)).falling.col)).toEqual([
      3, 3, 2, 2, 1, 0,
    ]);
    expect(after(held, { time: 260, type: 'release', slide: 'left' }, wait(900)).falling.col).toBe(2);
  });

  test('the later of left and right wins, until it comes up', () => {
    const both = after(
      position({}, O),
      { time: 0, type: 'left', repeat },
      { time: 50, type: 'right', repeat },
      wait(400),
    );
    expect(both.falling.col).toBe(8);
    expect(after(both, { time: 400, type: 'release', slide: 'right' }, wait(900)).falling.col).toBe(0);
    expect(after(both, 'release', wait(900)).falling.col).toBe(8);
  });

  test('play is the same at 60 Hz, at 144 Hz and with no frames at all', () => {
    const moves = ['left', 'right', 'down', 'release', 'turnLeft', 'turnRight', 'drop', 'hold'];
    const script = fc.array(fc.tuple(fc.nat(700), fc.constantFrom(...moves)), { minLength: 10, maxLength: 25 });
    const property = fc.property(fc.constantFrom('classic', 'marathon'), fc.nat(140), script, (mode, lines, steps) => {
      const playAt = (hertz) => {
        let [game, time, frame] = [{ ...begun({ mode }), lines }, 0, 1];
        const act = (action) => (game = game.stage === 'playing' ? after(game, action) : game);
        for (const [gap, move] of steps) {
          for (time += gap; (frame * 1000) / hertz < time; frame++) act(wait(Math.floor((frame * 1000) / hertz)));
          act({ time, type: move, repeat });
        }
        return game;
      };
      expect(playAt(60)).toEqual(playAt(0));
      expect(playAt(144)).toEqual(playAt(0));
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('a huge wait returns, even where every piece clears itself', () => {
    const game = after(begun({ mode: 'classic', cols: 4, pieces: ['####'] }), wait(Number.MAX_SAFE_INTEGER));
    expect(game).toMatchObject({ stage: 'playing', lines: 300_000 / (15 * 400) });
  });

  test('undo takes back a whole piece, with no key left down', () => {
    const actions = [
      { time: 0, type: 'start' },
      { time: 5, type: 'drop' },
      { time: 9, type: 'left', repeat },
      { time: 20, type: 'drop' },
      { time: 30, type: 'turnLeft' },
    ];
    const session = actions.reduce((now, action) => play(now, action).state, newSession(tetris, {}, 'undo'));
    expect(undo(session).state).toMatchObject({ placed: 1, keys: [], touched: false });
  });
});

describe('the computer', () => {
  test('wins a Sprint through the rules, and its save replays', () => {
    let session = newSession(tetris, { mode: 'sprint', watch: true }, 'watch');
    while (!tetris.status(session.state).ending) {
      const { action } = tetris.computer(seenBy(session));
      session = play(session, validate(tetris.schemas.action, action)).state;
    }
    expect(session.state.stage).toBe('complete');
    expect(tetris.status(session.state).achievement).toBeUndefined();
    expect(openSave(tetris, JSON.parse(JSON.stringify(toSave(session)))).state).toEqual(session.state);
  });

  test('lowers the long piece to turn it, and says why', () => {
    const game = position({ mode: 'classic' }, I, new Array(4).fill('aaaaaaaaa.'));
    const { action, why } = tetris.hint(tetris.observe(game, 0));
    expect(after(game, action).score).toBe(16);
    expect(why).toMatch(/^Of 17 places to land, this one clears 4 lines/);
  });

  test('cannot put a piece where it could not go', () => {
    const game = position({ mode: 'classic' }, O, ['aaaaaaaaa.', '..aaaaaaaa', '..aaaaaaaa']);
    expect(tetris.apply(game, { time: 0, type: 'place', hold: false, turns: 0, row: 13, col: 0 }).ok).toBe(false);
  });
});
