import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { oneCore } from '../../../test/command-env.ts';
import { folderWith } from './run.ts';

const perfect = readFileSync('examples/players/perfect_tic_tac_toe.py', 'utf8');
const first = 'def move(view):\n    return view["moves"][0]\n';
const stubborn = 'def move(view):\n    return 4\n';
const download = {
  'class/leeann_101_9001_player.py': first,
  'class/parkbo_102_9002_player.py': perfect,
  'class/roycy_103_9003_player.py': stubborn,
};

test('a player is told the line and the position of its fault, and its worst game can be drawn', () => {
  const folder = folderWith({ 'player.py': stubborn });
  const { stdout, stderr, code } = folder.tortile([
    'arena',
    'tic-tac-toe',
    '--player',
    'player.py',
    '--games',
    '4',
    '--json',
  ]);
  expect(code).toBe(0);
  expect(stderr).toMatch(
    /^player\.py:1: move returned 4\. X already has .*\n.*lost 4 games.*\n {2}view = \{"board": \[/,
  );
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ games: 4, lossRate: 1, forfeits: 4, ours: { lossRate: 0 }, random: { games: 4 } });
  expect(folder.tortile(['replay', report.saves[0], '-o', 'worst.svg']).code).toBe(0);
});

test("a class's download makes a league", () => {
  const { stdout } = folderWith(download).tortile([
    'arena',
    'tic-tac-toe',
    '--player',
    'class',
    '--games',
    '4',
    '--json',
  ]);
  const { players } = JSON.parse(stdout);
  expect(players.map(({ name, rank, league }) => [name, rank, league.against])).toEqual([
    ['parkbo', 1, [null, 1, 1]],
    ['leeann', 2, [0, null, 1]],
    ['roycy', 3, [0, 0, null]],
  ]);
});

test('an assignment gives a player marks in proportion', () => {
  const blocker = `import random
def move(view):
    board = view["board"]
    for line in view["lines"]:
        if sorted(board[at] for at in line) in (["", "X", "X"], ["", "O", "O"]):
            return next(at for at in line if not board[at])
    return random.choice(view["moves"])
`;
  const folder = folderWith({ 'class/a.py': perfect, 'class/b.py': blocker, 'class/c.py': stubborn }, oneCore);
  const { students } = JSON.parse(folder.tortile(['mark', resolve('examples/noughts'), 'class', '--json']).stdout);
  const [best, middling, worst] = students.map(({ marks }) => marks.defence);
  expect([best, worst]).toEqual([8, 0]);
  expect(middling).toBeGreaterThan(0);
  expect(middling).toBeLessThan(8);
  expect(students[2].checks.holdsHard.detail).toMatch(/A fault lost 200 games\. Line 1: move returned 4/);
});

test('an average is not bettered by failing early', () => {
  const folder = folderWith(
    {
      'a.yaml':
        'title: Codes\ncriteria:\n  - { id: quick, marks: 4, checks: [{ id: few, use: player/mastermind, averages: 6, games: 20 }] }',
      'class/a.py': readFileSync('examples/players/knuth_mastermind.py', 'utf8'),
      'class/b.py': 'def move(view):\n    return 1 / 0\n',
    },
    oneCore,
  );
  const { students } = JSON.parse(folder.tortile(['mark', 'a.yaml', 'class', '--json']).stdout);
  expect(students.map(({ marks }) => marks.quick)).toEqual([4, 0]);
});
