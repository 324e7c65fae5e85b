import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readAssignment } from '../assignment/read.ts';
import { formOf, withCase, withCheck, withCriterion, withoutPart, withValue } from './form.ts';
import { filesForModel, functionsCalled, functionsOf, starterOf } from './from-model.ts';
import { clickStep } from './rehearsal.ts';

const yaml = `# Week 3.
title: Stars # Not "Suns".
later: { kept: true }
criteria:
  # The easy part.
  - id: star
    marks: 4
    checks:
      - &first { id: one, call: 'f(1)', returns: '2' }
      - { id: two, call: 'f(2)', returns: '4', needs: [one], partOf: one }
`;
const checksIn = (text: string) => parse(text).criteria[0].checks;

test('a change keeps comments and unknown keys', () => {
  const changed = withValue(withValue(yaml, ['title'], 'Moons: 2'), ['criteria', 0, 'marks'], 5);
  for (const comment of ['# Week 3.', '# Not "Suns".', '# The easy part.']) expect(changed).toContain(comment);
  expect(parse(changed)).toMatchObject({ title: 'Moons: 2', later: { kept: true }, criteria: [{ marks: 5 }] });
});

test.each(['', ' ', '5', 'true', 'null', '[1]', 'a\n', '\n a\n\n', "it's", '# x', 'a: b', '- ', '*x', 'a\\n\t'])(
  'the text %j comes back as it was typed, wherever it stands',
  (text) => {
    const block = withValue(`${yaml}brief: |\n  Old\n  words\n`, ['brief'], text);
    const form = formOf(withValue(withValue(block, ['title'], text), ['criteria', 0, 'checks', 0, 'title'], text));
    expect([form?.brief, form?.title, form?.criteria[0].checks[0].title]).toEqual([text, text, text]);
  },
);

test('a change behind an alias leaves its anchor alone', () => {
  const changed = parse(withValue(`${yaml}flags:\n  - *first\n`, ['flags', 0, 'id'], 'again'));
  expect([changed.flags[0].id, changed.criteria[0].checks[0].id]).toEqual(['again', 'one']);
});

test('a new case inherits nothing that it does not expect', () => {
  const two = withCase(yaml, 'one', { call: 'g()', likeModel: 'picture' });
  const cases = [
    { call: 'f(1)', returns: '2' },
    { call: 'g()', likeModel: 'picture' },
  ];
  expect(checksIn(two)[0]).toEqual({ id: 'one', cases });
  const bunting = readFileSync('examples/bunting/assignment.yaml', 'utf8');
  const flagIn = (keys: Record<string, string>) => parse(withCase(bunting, 'anySize', keys)).criteria[1].checks[0];
  expect(flagIn({ call: 'a()', likeModel: 'picture' })).toMatchObject({ likeModel: 'picture', cases: [{}, {}, {}] });
  const mixed = flagIn({ call: 'a()', returns: '1' });
  expect([mixed, ...mixed.cases].map(({ likeModel }) => likeModel)).toEqual([
    undefined,
    'picture',
    'picture',
    undefined,
  ]);
});

test('every step of the form leaves a file that can be read', async () => {
  const model = 'import math, shapes\n\ndef f(n):\n    return 2 * n\n';
  const files = { 'stars_solution.py': model, ...filesForModel('stars_solution.py', model, ['shapes.py']) };
  let text = files['assignment.yaml'];
  const after = async (change: (text: string) => string) =>
    (await readAssignment({ ...files, 'assignment.yaml': (text = change(text)) })).rubric;
  expect(await after(withCriterion)).toMatchObject({ title: 'Stars', criteria: [{}, {}, { byEye: true }] });
  await after((each) => withCheck(each, 0, { call: 'f(1)', returns: '2' }));
  const { criteria } = await after((each) => withCheck(each, 0, { call: 'f(2)', returns: '4', needs: 'f' }));
  expect([criteria[0].byEye, criteria[0].checks.map(({ id }) => id)]).toEqual([undefined, ['f', 'f2']]);
  const removeFirst = (each: string) => withoutPart(each, ['criteria', 0, 'checks', 0]);
  expect((await after(removeFirst)).criteria[0].checks[0].needs).toBeUndefined();
  expect((await after(removeFirst)).criteria[0].byEye).toBe(true);
  expect(checksIn(removeFirst(yaml))).toEqual([{ id: 'two', call: 'f(2)', returns: '4' }]);
});

test('a starter has the model’s imports and the heads of its functions, and no more', () => {
  const model = `from turtle import *\nimport secret\nN = 7\ndef a(x: int = 1,\n      y={1: 2}) -> int:\n    def inner(): pass\n    return N\ndef b(): return 42  # Easy.\n`;
  expect(functionsOf(model).map(({ name }) => name)).toEqual(['a', 'b']);
  expect(functionsCalled(model, 'len(x.a(b ()))')).toEqual(['b']);
  expect(starterOf(model, ['secret.py'])).toBe(
    'from turtle import *\n\n\ndef a(x: int = 1,\n      y={1: 2}) -> int:\n    pass\n\n\ndef b():\n    pass\n',
  );
});

test('a click names a button by its words, unless another widget has them too', () => {
  const widgets = ['More', 'X', 'X'].map((text, id) => {
    return {
      id,
      kind: 'Button',
      x: 50 * id,
      y: 0,
      width: 50,
      height: 20,
      face: [],
      text,
      control: { role: 'button' as const },
    };
  });
  const drawing = {
    width: 200,
    height: 20,
    background: '#ffffff',
    title: '',
    centre: { x: 0, y: 0 },
    items: [],
    widgets,
  };
  expect([10, 60, 180].map((x) => clickStep(drawing, { x, y: 5 }))).toEqual([
    'press More',
    'click 60,5',
    'click 180,5',
  ]);
});

test('a file of another shape has no form', () => {
  expect(['a: [', 'criteria: 3', '- 1'].map(formOf)).toEqual([undefined, undefined, undefined]);
});
