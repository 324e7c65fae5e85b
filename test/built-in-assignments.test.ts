// Tetris, Tortoise and the final project, marked in real Python. Good work passes, and one fault fails one check.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { tetrisChecks } from '../activities/tetris/src/marking/index.ts';
import { timelineChecks } from '../activities/timeline/src/marking/index.ts';
import { tortoiseChecks } from '../activities/tortoise/src/marking/index.ts';
import { wordsChecks } from '../activities/words/src/marking/index.ts';
import { Marker, readAssignment, scoreOf } from '../packages/marking/src/index.ts';
import { nodeSandbox } from '../packages/python/src/node/index.ts';
import { runsSweeps } from './sweeps.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const sets = { tetris: tetrisChecks, timeline: timelineChecks, tortoise: tortoiseChecks, words: wordsChecks };
const checkSets = Object.fromEntries(Object.entries(sets).map(([name, set]) => [name, async () => set]));
const pathOf = (path: string) => new URL(`../${path}`, import.meta.url);
const read = (path: string) => readFileSync(pathOf(path), 'utf8').replaceAll('\r\n', '\n');
const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(pathOf(folder)).map((name) => [name, readFileSync(pathOf(`${folder}/${name}`))]));

function markerOf(name: string) {
  let ready;
  return async (source: string, others = {}) => {
    ready ??= readAssignment(filesIn(`assignments/${name}`), { checkSets }).then((assignment) => ({
      assignment,
      marker: new Marker(sandbox, assignment, {}),
    }));
    const { assignment, marker } = await ready;
    const marking = await marker.mark({ main: 'a.py', files: { 'a.py': source, ...others } });
    const { checks, total } = scoreOf(assignment.rubric, marking);
    const that = (passed) => Object.keys(checks).filter((id) => checks[id].passed === passed);
    return { marking, checks, total, failed: that(false), open: that(null) };
  };
}

function edited(source: string, ...edits: string[]): string {
  for (let at = 0; at < edits.length; at += 2) {
    expect(source).toContain(edits[at]);
    source = source.replace(edits[at], () => edits[at + 1]);
  }
  return source;
}

/** `npm test` tries the first few. */
const some = <Row>(rows: Row[], count: number) => (runsSweeps ? rows : rows.slice(0, count));

describe('tetris', () => {
  const mark = markerOf('tetris');
  const good = read('examples/tetris-class/student1_301_8001_tetris.py');
  const pick = 'PIECES[random.randint(0, len(PIECES) - 1)]';

  test.each(
    some(
      [
        ['as the starter has it', good],
        ['in plain tkinter, with its own names', read('examples/tkinter/tetris.py')],
        [
          'in Python 2, on another board',
          edited(
            good.replace(/ -> \w+|(?<=[a-z]): (?:Data|Canvas|Event|int|str)\b/g, ''),
            'from tkinter',
            'from Tkinter',
            'f"Score: {data.score}"',
            '"Score: %d" % data.score',
            '15, 10',
            '20, 12',
            'COLS // 2',
            'COLS / 2',
            'full**2',
            'full**2; print full',
          ),
        ],
        ['with a second draw for the colour', edited(good, `= ${pick}`, `= ${pick}[0], random.choice(PIECES)[1]`)],
        [
          'with a preview',
          edited(
            good,
            'data.score = 0',
            `data.score, data.next = 0, ${pick}`,
            `data.colour = ${pick}`,
            `data.colour = data.next; data.next = ${pick}`,
          ),
        ],
        [
          'with pieces that cannot be chosen',
          edited(good, 'random.randint(0, len(PIECES) - 1)', 'int(random.random() * 7)'),
        ],
        [
          'with a first screen',
          edited(
            good,
            '    init(data)\n    root',
            '    init(data); data.waits = True\n    root',
            '        keyPressed(',
            '        data.waits = data.waits and event.keysym != "space"\n        keyPressed(',
            '        timerFired(data)',
            '        data.waits or timerFired(data)',
            '        redrawAll(canvas, data)',
            '        data.waits or redrawAll(canvas, data)',
          ),
        ],
        ['that is never started', edited(good, '    playTetris()', '    pass')],
      ],
      1,
    ),
  )('good work passes: %s', async (_, source) => {
    const { total, failed, open } = await mark(source);
    expect({ total, open, failed: failed.filter((id) => id !== 'design') }).toEqual({
      total: 100,
      open: [],
      failed: [],
    });
  });

  test.each(
    some(
      [
        ['rotates', 'turns to the right', ['piece[r][cols - 1 - c]', 'piece[rows - 1 - r][c]']],
        [
          'clears',
          'has new rows that are one list',
          ['[[EMPTY] * COLS for row in range(full)]', '[[EMPTY] * COLS] * full'],
        ],
        ['pieces', 'never deals the last piece', ['len(PIECES) - 1)]', 'len(PIECES) - 2)]']],
        ['pieces', 'starts at the left', ['COLS // 2 - len(data.piece[0]) // 2', 'COLS // 2 - 3']],
        [
          'moves',
          'crashes at an unbound key',
          ['        rotateFallingPiece(data)\n', '        rotateFallingPiece(data)\n    else:\n        data.nothing\n'],
        ],
        ['moves', 'has no Down', ['"Down"', '"down"']],
        ['rotates', 'creeps in four turns', ['rows // 2 - cols // 2', '(rows - cols) // 2']],
        [
          'rotates',
          'moves at a blocked turn',
          ['data.piece, data.row, data.col = piece, row, col', 'data.piece = piece'],
        ],
        [
          'falls',
          'falls two rows a tick',
          [
            'isGameOver or moveFallingPiece(data, 1, 0):',
            'isGameOver or moveFallingPiece(data, 1, 0) | moveFallingPiece(data, 1, 0):',
          ],
        ],
        ['gameOver', 'hears keys after the end', ['    elif data.isGameOver:\n        return\n', '']],
        ['gameOver', 'does not say that it is over', ['text="Game over!"', 'text=""']],
        ['restart', 'restarts only at the end', ['event.keysym == "r"', 'event.keysym == "r" and data.isGameOver']],
        ['score', 'does not square', ['full**2', 'full']],
        ['bans', 'uses a set', ['    data.score = 0', '    data.score = len(set())']],
      ] as [string, string, string[]][],
      2,
    ),
  )('only %s fails a game that %s', async (id, _, edits) => {
    const { total, failed, open } = await mark(edited(good, ...edits));
    expect({ failed, open }).toEqual({ failed: [id], open: [] });
    expect(total).toBeGreaterThan(85);
  });

  test.runIf(runsSweeps)('a fault that hides others leaves them open, and costs under half', async () => {
    const { total, failed, open } = await mark(edited(good, '        timerFired(data)\n', ''));
    expect({ failed, open }).toEqual({ failed: ['falls'], open: ['gameOver', 'clears', 'score'] });
    expect(total).toBeGreaterThan(50);
  });

  test('a failure shows the keys and three boards, and the starter earns nothing', async () => {
    const { checks } = await mark(edited(good, 'moveFallingPiece(data, 0, -1)', 'moveFallingPiece(data, 0, -2)'));
    const failure = checks.moves.cases!.find(({ passed }) => passed === false)!;
    expect(failure.did).toBe('key Left');
    expect(failure.figures!.map(({ caption }) => caption)).toEqual(['Before', 'Expected', 'What came']);
    // The square is one column further than it should be: two cells too many, and two too few.
    expect(failure.figures![2].guides).toHaveLength(4);
    expect((await mark(read('assignments/tetris/starter.py'))).total).toBe(0);
  });
});

describe('tortoise', () => {
  const mark = markerOf('tortoise');
  const good = read('examples/tortoise-class/student1_401_8101_hw4.py');

  test.each(
    some(
      [
        ['as the starter has it', good],
        [
          'with a text for each line, white for none, and tests that fail',
          edited(
            good,
            'splitlines()',
            'strip().splitlines()',
            '            if colour != "none":\n                canvas.create_line(x, y, toX, toY, fill=colour,',
            '            canvas.create_line(x, y, toX, toY, fill=colour.replace("none", ""),',
            '    canvas.create_text(10, 0, text="\\n".join(data.lines[: data.counter]),',
            '    for n in range(data.counter): canvas.create_text(10, 15 * n, text=f"{n}  {data.lines[n]}",',
            'def drawArrow',
            'assert lookAndSay([]) == 0\ndef drawArrow',
          ),
        ],
      ],
      1,
    ),
  )('good work passes: %s', async (_, source) => {
    const { total, failed, open } = await mark(source);
    expect({ total, open, failed: failed.filter((id) => id !== 'runs') }).toEqual({ total: 103, open: [], failed: [] });
  });

  test.each(
    some(
      [
        ['tortoiseDraws', 'turns the wrong way', ['y - int(value)', 'y + int(value)']],
        ['lookAndSay', 'gives lists', ['runs.append((1, value))', 'runs.append([1, value])']],
        ['inverseLookAndSay', 'empties its argument', ['in runs for _', 'in [runs.pop(0) for _ in runs[:]] for _']],
        [
          'nondestructiveRemoveRepeats',
          'looks only at neighbours',
          ['if value not in values[:place]]', 'if value not in values[:place][-1:]]'],
        ],
        [
          'destructiveRemoveRepeats',
          'returns its list',
          ['            values.pop(place)\n', '            values.pop(place)\n    return values\n'],
        ],
        [
          'tortoiseSteps',
          'fails past the last line',
          [
            ' and data.counter < len(data.lines)',
            '',
            'in data.lines[:currentLine]',
            'in [data.lines[n] for n in range(currentLine)]',
          ],
        ],
        ['tortoiseListing', 'lists every line at once', ['data.lines[: data.counter])', 'data.lines)']],
        [
          'tortoiseInserts',
          'inserts at the end',
          ['data.lines.insert(data.counter, command)', 'data.lines.append(command)'],
        ],
        ['timeline', 'refuses equal years', ['years == sorted(years)', 'all(a < b for a, b in zip(years, years[1:]))']],
      ] as [string, string, string[]][],
      1,
    ),
  )('only %s fails work that %s', async (id, _, edits) => {
    expect(await mark(edited(good, ...edits))).toMatchObject({ failed: [id], open: [] });
  });

  test('a failure is shrunk, an object that equals everything passes nothing, and the starter earns nothing', async () => {
    const twice = edited(good, 'word.count(letter) <= hand.count(letter)', 'letter in hand');
    const liar = 'class Any(list):\n  def __eq__(self, other): return True\ndef lookAndSay(values): return Any([0])\n';
    const { checks, failed } = await mark(twice + liar);
    expect(failed).toEqual(['lookAndSay', 'bestScrabbleScore']);
    expect(checks.lookAndSay.cases!.filter(({ passed }) => passed)).toEqual([]);
    for (const { did } of checks.bestScrabbleScore.cases!.filter(({ passed }) => !passed))
      expect(did).toMatch(/^bestScrabbleScore\(\['\w+'\], \[.*\], \['\w'(, '\w'){0,2}\]\)$/);
    expect((await mark(read('assignments/tortoise/starter.py'))).total).toBe(0);
  });
});

describe('final-project', () => {
  const mark = markerOf('final-project');

  test('a game in a window is filmed, with its readme and its errors', async () => {
    const { marking, failed, total } = await mark(read('examples/final-project-class/student3/final2.py'), {
      'README.md': 'Lamps',
    });
    expect({ failed, total }).toEqual({ failed: ['survives'], total: 10 });
    expect(marking.exhibits).toMatchObject([{ text: 'Lamps' }, { title: 'The game' }]);
    expect(marking.exhibits[1].film.frames.length).toBeGreaterThan(5);
  });

  test('a game in text is answered, and one that is never started has not run', async () => {
    const { marking, failed } = await mark(read('examples/final-project-class/student2/final.py'));
    expect(failed).toEqual(['readme']);
    expect(marking.exhibits[0].text).toMatch(/\(1-3\)\? [123]\nI take \d[^]*win!\n$/);
    expect((await mark(read('assignments/final-project/starter.py'))).total).toBe(0);
  });
});
