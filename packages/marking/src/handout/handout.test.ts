import { nodeSandbox } from '@tortile/python/node';
import { afterAll, expect, test } from 'vitest';
import { readAssignment } from '../assignment/read.ts';
import { scoreOf } from '../marks/score.ts';
import { fromStoredFiles } from '../record/files.ts';
import { Marker } from '../run/marker.ts';
import { reachedIn } from './checks-file.ts';
import { lackingFunctions } from './lacking.ts';
import { makeHandout } from './make.ts';
import { readHandout } from './read.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const model = `from turtle import *
from secret_helper import SECRET_SIDES
def square(size):
    for secret_step in range(SECRET_SIDES):
        forward(size)
        left(90)
def double(n):
    print("twice", n)
    return (2 * n, "ok")
`;
const files = {
  'secret_solution.py': model,
  'secret_helper.py': 'SECRET_SIDES = 4\n',
  'starter.py': 'def square(size):\n    pass\n',
  'shared.py': 'SHARED = 1\n',
  'checks.py': `from checking import model as teacher
import secret_helper
# A secret comment.
SECRET_SIZES = [77]
def is_wide(student):
    assert student.call("square(80)").picture.box.width > 70, "It is narrow."
def secret_check(student):
    assert student.call(f"square({SECRET_SIZES[0]})")
def secret_compared(student):
    teacher.call("square(5)")
def secret_helped(student):
    assert secret_helper.SECRET_SIDES
`,
  'assignment.yaml': `# A secret comment.
title: Squares
model: secret_solution.py
template: starter.py
with: shared.py
criteria:
  - id: drawing
    marks: 4
    note: A secret note
    checks:
      - { id: secretOne, title: A secret title, call: 'double(987)', likeModel: returns, hidden: true }
      - { id: picture, call: 'square(50)', likeModel: picture, needs: secretOne }
      - { id: value, partOf: secretOne, cases: [{ call: 'double(2)', likeModel: [returns, prints] }] }
      - { id: wide, python: is_wide }
  - id: more
    marks: 4
    checks:
      - { id: secretTwo, python: secret_check, hidden: true }
      - { id: secretThree, python: secret_compared }
      - { id: secretFour, python: secret_helped }
`,
};

test('a handout holds no model and no hidden check, and judges as the assignment does', async () => {
  const { handout, withheld } = await makeHandout(sandbox, await readAssignment(files));
  const given = Object.values(fromStoredFiles(handout.given)).map((bytes) => new TextDecoder().decode(bytes));
  expect(JSON.stringify([handout, given])).not.toMatch(/secret|987|forward|"line":/i);
  expect(given).toEqual([files['shared.py']]);
  expect(withheld.map(({ reason }) => reason)).toEqual(['hidden', 'hidden', 'private', 'private']);

  const { assignment } = await readHandout(JSON.parse(JSON.stringify(handout)));
  const marker = new Marker(sandbox, assignment);
  const verdictsOn = async (source: string) => {
    const { checks } = scoreOf(assignment.rubric, await marker.mark({ main: 'a.py', files: { 'a.py': source } }));
    return Object.entries(checks).map(([id, { passed, detail }]) => [id, passed || detail]);
  };
  const right = model.replace(/from secret.*/, 'SECRET_SIDES = 4');
  expect(await verdictsOn(right)).toEqual([
    ['picture', true],
    ['value', true],
    ['wide', true],
  ]);
  expect(await verdictsOn(right.replace('forward(size)', 'forward(size / 2)').replace('2 * n', 'n'))).toEqual([
    ['picture', expect.stringMatching(/picture is not the model's/)],
    ['value', expect.stringContaining("should return (4, 'ok')")],
    ['wide', 'It is narrow.'],
  ]);
  await expect(readHandout({ ...handout, answers: {} })).rejects.toThrow(/damaged/);
  await expect(readHandout({ keys: 3 })).rejects.toThrow(/damaged/);
});

test.each(['starter.py', 'shared.py'])('%s is not given if it is the model', async (name) => {
  const assignment = await readAssignment({ ...files, [name]: model.replaceAll('\n', '\r\n') });
  await expect(makeHandout(sandbox, assignment)).rejects.toThrow(/same as the model/);
});

test('a check takes along the code that it reaches', () => {
  const kept = [
    'import math',
    'A = [\n  1,\n]',
    'A.append(B)',
    'B, C = 1, 2',
    '@cache\ndef f():\n    """F\n    ."""\n    return math.e, A',
  ];
  const source = ['import os', ...kept, '# Gone.', 'def g():\n    return f()', 'D = f()'].join('\n');
  expect(reachedIn(source, 'f()').text).toBe(`${kept.join('\n\n')}\n`);
});

test('a misnamed function is found, and one that is there in any way is not missed', () => {
  const main =
    'def drawStar(n):\n    def area(): pass\nfrom shapes import (box,\n  dot)\nhalf = lambda n: n\nif True:\n    def go(): pass\n';
  const program = { main: 'a.py', files: { 'a.py': main, 'b.py': 'def helper(): pass', 'empty.py': '' } };
  expect(lackingFunctions(program, ['draw_star', 'area', 'box', 'dot', 'half', 'go', 'helper', 'perimeter'])).toEqual([
    { name: 'draw_star', meant: { name: 'drawStar', line: 1 } },
    { name: 'area', meant: { name: 'area', line: 2 } },
    { name: 'perimeter' },
  ]);
});
