import { readFileSync } from 'node:fs';
import { actionsOf, createRandom, openSave, runArena, toSave } from '@tortile/engine';
import { dealsOf, playerChecks, PythonPlayer, runLeague, runTrial } from '@tortile/marking/arena';
import { nodeSandbox } from '@tortile/python/node';
import { afterAll, describe, expect, test } from 'vitest';
import { runsSweeps } from '../../../../test/sweeps.ts';
import { arenas } from '../catalogue.ts';
import { loadGame } from './games.ts';

const sandbox = nodeSandbox();
afterAll(() => sandbox.close());

const contestOf = async (name, options = {}) => (await loadGame(name)).contest(options);
const example = (name) => readFileSync(`examples/players/${name}.py`, 'utf8');

/** Only the move numbered `endlessMove` has a short limit, so a slow machine takes no other move past its own. */
function playerOf(source, { endlessMove = 0, ...options } = {}) {
  const program = { main: 'p.py', files: { 'p.py': source } };
  let moves = 0;
  const drive = (settings, work) =>
    sandbox.drive(program, settings, (driver) =>
      work({
        get moment() {
          return driver.moment;
        },
        call: (code, terms) => driver.call(code, terms && ++moves === endlessMove ? { ...terms, seconds: 0.1 } : terms),
        answer: (text) => driver.answer(text),
        end: () => driver.end(),
      }),
    );
  return new PythonPlayer(drive, { main: 'p.py', ...options });
}

async function gamesOf(contest, player, games, seed = 'test') {
  const played = [];
  const trial = await runTrial(
    contest,
    { games, seed },
    () => player,
    (game) => void played.push(game),
  );
  await player.close();
  return { ...trial, played };
}

const small = { 'dots-and-boxes': { rows: 2 }, minesweeper: { level: 'beginner' }, tetris: { rows: 6 } };

describe.each(arenas)('%s', (name) => {
  test('a fault loses only its own game, globals last, and every game can be saved', async () => {
    const contest = await contestOf(name, small[name]);
    const lines = contest.starter.trimEnd().split('\n').length;
    const source = `${contest.starter}starter, calls = move, 0
def move(view):
    global calls
    calls += 1
    if calls == 1: return "nonsense"
    if calls == 2: return 1 / 0
    while calls == 3: pass
    return starter(view)
`;
    const { played, forfeits } = await gamesOf(contest, playerOf(source, { endlessMove: 3 }), 5);
    expect(lines).toBeLessThan(10);
    expect(played.map(({ forfeit }) => forfeit && [forfeit.kind, forfeit.error.line - lines])).toEqual([
      ['illegal', 2],
      ['error', 6],
      ['slow', 7],
      undefined,
      undefined,
    ]);
    expect(forfeits).toBe(3);
    expect(played.slice(0, 3).map(({ ending }) => ending)).toEqual(['lost', 'lost', 'lost']);
    expect(played[0].forfeit.error.message).toBe(`move returned 'nonsense'. A move is ${contest.moveIs}.`);
    for (const { session } of played) {
      const opened = openSave(contest.activity, JSON.parse(JSON.stringify(toSave(session))));
      expect(actionsOf(opened)).toEqual(actionsOf(session));
    }
  });

  test('what reaches the realm before its first move is the same whatever the secret', async () => {
    const contest = await contestOf(name, small[name]);
    const heard = new Set();
    for (const seed of ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']) {
      const sent = [];
      const driver = { moment: { errors: [] }, call: async (...parts) => (sent.push(parts), answer) };
      const answer = { state: 'ended', errors: [], returned: { int: '-1' } };
      const drive = (options, work) => (sent.push(options), work(driver));
      await gamesOf(contest, new PythonPlayer(drive, { main: 'p.py' }), 1, `secret-${seed}`);
      const text = JSON.stringify(sent);
      expect(text).not.toContain('secret');
      // Falling Blocks shows its first piece, and the rest must follow from that.
      heard.add(`${/piece\W+(\w)/.exec(text)?.[1] ?? '-'}${text}`);
    }
    expect(heard.size).toBe(new Set([...heard].map((text) => text[0])).size);
  });

  test('our player beats random play on the same deals', async () => {
    const contest = await contestOf(name, small[name]);
    const draw = { games: ['qubic', 'tetris', 'battleship'].includes(name) ? 2 : 6, seed: 'test' };
    const { report: ours } = await runTrial(contest, draw, () => contest.ours());
    const { report: random } = await runTrial(contest, draw, () => contest.atRandom());
    if (!contest.measure) expect(ours.lossRate).toBeLessThan(random.lossRate);
    else expect(ours.mean < random.mean).toBe(contest.measure.better === 'lower');
  });
});

test.each([
  ['mastermind', 1296],
  ['bagels', 720],
])('%s deals each code once, in an order that the seed alone decides', async (name, count) => {
  const contest = await contestOf(name);
  const order = (seed) => [...dealsOf(contest, { games: 5000, seed })].map(([{ setup }]) => setup.secret.join(''));
  const [one, other] = [order('one'), order('other')];
  expect([one.length, new Set(one).size]).toEqual([count, count]);
  for (const guessed of [other, one.toSorted()])
    expect(one.filter((code, at) => code === guessed[at]).length).toBeLessThan(9);
});

test('Battleship counts the shots of a player that needs all hundred', async () => {
  const contest = await contestOf('battleship');
  const { report } = await runTrial(contest, { games: 20, seed: 'test' }, () => contest.atRandom());
  expect(report).toMatchObject({ worst: 100, winRate: 1 });
});

test('a perfect player never loses tic-tac-toe, whatever is played against it', async () => {
  const contest = await contestOf('tic-tac-toe');
  const { activity } = contest;
  const player = playerOf(example('perfect_tic_tac_toe'));
  const endings = new Set();
  async function explore(state, seat) {
    const outcome = contest.outcome(state, seat);
    if (outcome) return void endings.add(outcome.ending);
    const view = contest.view(state);
    const cells = state.turn === seat ? [(await player.move(view)).move] : view.moves;
    for (const cell of cells) await explore(activity.apply(state, { cell }).state, seat);
  }
  for (const seat of [0, 1]) await explore(activity.start(contest.deal(seat, '').setup), seat);
  await player.close();
  expect([...endings].sort()).toEqual(['drawn', 'won']);
});

test.runIf(runsSweeps)("Knuth's strategy takes his 5,801 guesses", { timeout: 300_000 }, async () => {
  const { report, forfeits } = await gamesOf(
    await contestOf('mastermind'),
    playerOf(example('knuth_mastermind')),
    1296,
  );
  expect({ ...report, forfeits }).toMatchObject({ games: 1296, total: 5801, worst: 5, forfeits: 0 });
});

test.each([
  ['def move(view:\n', 'unplayable', 1, /never closed/],
  ['def play(view): return 0\n', 'unplayable', null, /no function called move/],
  ['def move(): return 0\n', 'error', 1, /takes 0 positional arguments/],
  ['\ndef move(view): print(0)\n', 'illegal', 2, /returned None/],
  ['def move(view): return True\n', 'illegal', 1, /returned True/],
  ['def move(view): return 9\n', 'illegal', 1, /numbered from 0 to 8/],
  ['def move(view): return int(input())\n', 'error', 1, /input\(\)/],
  ['def move(view): exit()\n', 'error', 1, /did not return/],
  [
    'def move(view):\n  while True:\n    try:\n      while True: pass\n    except: pass\n',
    'slow',
    expect.any(Number),
    /0.1 seconds/,
  ],
])('%j loses every game, and is told why', async (source, kind, line, message) => {
  const player = playerOf(source, kind === 'slow' ? { seconds: 0.1 } : {});
  const { forfeits, faults } = await gamesOf(await contestOf('tic-tac-toe'), player, 2);
  expect([forfeits, faults.length]).toEqual([2, 1]);
  expect(faults[0].game.forfeit).toMatchObject({ kind, error: { line, message: expect.stringMatching(message) } });
});

test.runIf(runsSweeps)(
  'a move that is stuck in one long call of C loses its game, and the next is played',
  async () => {
    const source = `import itertools
def move(view):
    return sum(itertools.count()) if not any(view["board"]) else view["moves"][0]
`;
    const { played } = await gamesOf(await contestOf('tic-tac-toe'), playerOf(source, { endlessMove: 1 }), 2);
    expect(played.map(({ forfeit }) => forfeit?.kind)).toEqual(['slow', undefined]);
  },
);

describe('a player that is too slow in many games running', () => {
  /** Its first calls run out of time at once, and then it takes the first free square. */
  const slowAtFirst = (slowCalls) => (_, work) =>
    work({
      moment: { errors: [] },
      call: async (_, { given } = {}) =>
        given && slowCalls-- > 0
          ? { state: 'ended', errors: [{ type: 'TooSlow', line: 2 }] }
          : { state: 'ended', errors: [], returned: { int: `${given?.moves[0] ?? 1}` } },
    });
  const slowPlayer = (slowCalls, seconds) => new PythonPlayer(slowAtFirst(slowCalls), { main: 'p.py', seconds });

  test.each([
    [11, 5, { forfeits: 11, unplayed: 0, report: { games: 50 } }],
    [Infinity, 0.1, { forfeits: 50, unplayed: 0, report: { games: 50 } }],
    [Infinity, 5, { forfeits: 12, unplayed: 38, report: { games: 12 } }],
    [Infinity, 60, { forfeits: 5, unplayed: 45, report: { games: 5 } }],
  ])('loses only the games that it played: %d slow moves of %d s', async (slowCalls, seconds, expected) => {
    expect(await gamesOf(await contestOf('tic-tac-toe'), slowPlayer(slowCalls, seconds), 50)).toMatchObject(expected);
  });

  test('gives nobody a win for a game that was not played', async () => {
    const players = [Infinity, 0, 0].map((slowCalls) => () => slowPlayer(slowCalls, 5));
    const standings = await runLeague(await contestOf('tic-tac-toe'), players, { games: 20, seed: 'test', atOnce: 1 });
    expect(standings.map(({ won, lost }) => [won, lost])).toEqual([
      [0, 12],
      [22, 10],
      [10, 10],
    ]);
  });

  test('is left for the marker', async () => {
    const { prepare, run } = playerChecks({ game: async () => (await loadGame('tic-tac-toe')).contest }).checks.game;
    const prepared = await prepare({ wins: 0.9, level: 'random', games: 20 }, { source: 'model' });
    const subject = { program: { main: 'p.py' }, driveAnother: (_, ...rest) => slowAtFirst(12)(...rest) };
    expect(await run(subject, prepared)).toMatchObject({ passed: null, cause: 'slow', line: 2 });
  });
});

test('in a league every pair meets, and each starts half of their games', async () => {
  const contest = await contestOf('tic-tac-toe');
  const random = createRandom('league');
  let open = 0;
  // Of two who take the first free square, the one who starts wins. The last player never moves legally.
  const players = Array.from({ length: 13 }, (_, at) => () => {
    open++;
    return {
      move: async ({ moves }) => ({ move: at === 12 ? 9 + random.int(9) : moves[0], text: '' }),
      illegal: (message) => ({ kind: 'illegal', error: { message } }),
      endGame() {},
      close: async () => void open--,
    };
  });
  const standings = await runLeague(contest, players, { games: 4, seed: 'test', atOnce: 2 });
  expect(standings.map(({ won, drawn, lost }) => [won, drawn, lost])).toEqual([
    ...Array(12).fill([26, 0, 22]),
    [0, 0, 48],
  ]);
  expect(standings[7].against).toEqual([...Array(12).fill(0.5), 1].with(7, null));
  expect(open).toBe(0);
});

test('in a league no player meets the same fleets twice', async () => {
  const contest = await contestOf('battleship');
  const setups = [];
  const deal = (...parts) => (setups.push(JSON.stringify(contest.deal(...parts).setup)), contest.deal(...parts));
  const resigning = () => ({ move: async () => ({ fault: {} }), endGame() {}, close: async () => undefined });
  await runLeague({ ...contest, deal }, Array(4).fill(resigning), { games: 2, seed: 'test', atOnce: 1 });
  expect(new Set(setups).size).toBe(12);
});

test('our Minesweeper player does as well here as in its own arena', async () => {
  const { arena, contest: make } = await loadGame('minesweeper');
  const contest = make();
  const { report } = await runTrial(contest, { games: 8, seed: '1' }, () => contest.ours());
  expect(report).toEqual(runArena(arena, 8, '1'));
  expect(report.winRate).toBeGreaterThan(0);
});
