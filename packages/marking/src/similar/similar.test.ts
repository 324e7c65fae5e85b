import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classWith, decided, rubric } from '../../test/classes.ts';
import { classOf, type ClassRecord, emptyRecord, memberOf } from '../index.ts';
import { similarOf } from './index.ts';

const starter = readFileSync(new URL('../../../../assignments/jigsaw/starter.py', import.meta.url), 'utf8');
const spiral = `
def spiral(turns, step):
    size = 3
    for turn in range(turns):
        if turn % 2 == 0:
            color('red')
        forward(size * step + 7)
        left(360 / 5 - turn)
        size = size + turn // 3
    return position()
`;
const disguised = spiral
  .replaceAll('size', 'reach')
  .replaceAll('turn ', 'k ')
  .replace('turn)', 'k)')
  .replace('spiral', 'coil')
  .replace("'red')", '"blue")  # Mine\n');
const house = `
def house(width):
    begin_fill()
    while distance(0, 0) < width * 4:
        goto(xcor() + 15, ycor() - 20)
        circle(width / 2, 90)
    end_fill()
    write(str(width) + ' wide', align='center')
`;
const pairsIn = (record: ClassRecord) => similarOf(classOf(record)).map(({ students }) => students.join());
const classOfThese = (files: Record<string, string>, more = {}) =>
  classWith(files, emptyRecord, { rubric, starter, ...more });
const record = await classOfThese({
  'ann.py': starter + spiral,
  'bo.py': starter + house,
  'cy.py': disguised + starter,
  'di.py': starter,
  'ed.py': starter,
});

test('a copy is found under other names, comments and strings, and the template makes nobody alike', () => {
  const [pair, ...others] = similarOf(classOf(record));
  const first = starter.split('\n').length + 1;
  expect([pair.students, pair.code > 0.9, others]).toEqual([['ann', 'cy'], true, []]);
  expect(pair.lines).toMatchObject([[{ from: first }, { from: 2 }]]);
});

test('partners are never similar', () => {
  const cy = memberOf(classOf(record).students[2]);
  expect(pairsIn(decided(record, 'Di', { kind: 'members', student: 'ann', value: [cy] }))).toEqual([]);
});

test('what most of a class has is set aside, unless a whole file is the same', async () => {
  const files = Object.fromEntries([...'abcdefgh'].map((name) => [`${name}.py`, `# By ${name}${spiral}`]));
  expect(pairsIn(await classOfThese({ ...files, 'z.py': files['a.py'] }))).toEqual(['a,z']);
});

test('the same drawing counts only where each should be their own', async () => {
  const items = [0, 1, 2, 3].map((x) => ({ type: 'line', coords: [x, 0, 9, 9], colour: '#000000', width: 1 }) as const);
  const cover = { caption: '', view: { x: 0, y: 0, width: 9, height: 9 }, background: '#ffffff', runs: [0, 4, 0, 0] };
  const drawn = async (more = {}) => {
    const { results, ...rest } = await classOfThese({ 'ann.py': spiral, 'bo.py': house }, more);
    const orders = [items, items.toReversed()];
    return {
      ...rest,
      results: results.map((each, index) => ({ ...each, marking: { ...each.marking, cover, items: orders[index] } })),
    };
  };
  expect(similarOf(classOf(await drawn()))).toMatchObject([{ students: ['ann', 'bo'], code: 0, isSameDrawing: true }]);
  expect(pairsIn(await drawn({ hasModelPicture: true }))).toEqual([]);
});
