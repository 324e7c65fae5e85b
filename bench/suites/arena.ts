import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { moveCount, withCommas } from '@tortile/engine';
import { PythonPlayer, runTrial } from '@tortile/marking/arena';
import { nodeSandbox } from '@tortile/python/node';
import { ticTacToeContest } from '@tortile/tic-tac-toe';
import { cli, duration, runNode } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

const trivial = 'def move(view):\n    return view["moves"][0]\n';

async function movesRow(): Promise<Row> {
  const contest = ticTacToeContest({ level: 'random' });
  const sandbox = nodeSandbox();
  const program = { main: 'player.py', files: { 'player.py': trivial } };
  const player = new PythonPlayer((options, work) => sandbox.drive(program, options, work), program);
  try {
    await runTrial(contest, { games: 1000, seed: 'warm' }, () => player);
    let moves = 0;
    const start = performance.now();
    await runTrial(
      contest,
      { games: 3000, seed: '1' },
      () => player,
      ({ session, seat }) => void (moves += Math.ceil((moveCount(session) - seat) / 2)),
    );
    const rate = Math.round((1000 * moves) / (performance.now() - start));
    const work = 'A trivial tic-tac-toe player in the sandbox, with the rules and its opponent';
    return { work, ours: `${withCommas(rate)} moves a second`, goal: '5,000 a second', met: rate >= 5000 };
  } finally {
    await player.close();
    sandbox.close();
  }
}

function leagueRow(): Row {
  const folder = mkdtempSync(join(tmpdir(), 'tortile-league-'));
  const { starter } = ticTacToeContest();
  for (let student = 10; student < 40; student++) writeFileSync(join(folder, `student${student}.py`), starter);
  try {
    const { ms } = runNode([cli, 'arena', 'tic-tac-toe', '--player', folder, '-o', join(folder, 'out'), '--json']);
    const work = 'A league of 30 starters at tic-tac-toe: 200 games each, and 10 for each pair';
    return { work, ours: duration(ms), goal: 'under a minute', met: ms < 60_000 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const suite: Suite = {
  title: "Students' players",
  method:
    'Each move is a call of `move` in the sandbox, with its view and its own time limit. The league is the whole command, from a folder of files to its table, with our player and random play beside it.',
  run: async () => [await movesRow(), leagueRow()],
};
