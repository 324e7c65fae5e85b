import { readFileSync } from 'node:fs';
import { openDocument, toSavedDocument } from '@tortile/engine';
import { readTable } from '@tortile/read';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { decisionSchema, describeFlag, drawFigure, flagsOf, markAClass, marksCsv } from '../index.ts';

const fixture = (name: string) => readFileSync(new URL(`../../../../test/fixtures/${name}`, import.meta.url), 'utf8');
const stored = JSON.parse(fixture('class-1.json'));
const opened = openDocument(markAClass, stored);
const { rubric = expect.unreachable(), students } = opened;
const decisions = new Map(opened.decisions);

test('a class of the first form gives the marks that its release gave', () => {
  const withoutFlags = (csv: string) => readTable(csv).map((row) => row.map(({ text }) => text).toSpliced(12, 1));
  expect(withoutFlags(marksCsv(rubric, students, (key) => decisions.get(key)))).toEqual(
    withoutFlags(fixture('class-1.csv')),
  );
  expect(opened).toMatchObject({
    title: 'Week 5',
    assignment: 'jigsaw',
    opened: 'Canvas 102',
    python: 3,
    decisions: stored.document.decisions,
  });
});

test('it keeps every flag, sentence, line and picture', () => {
  expect(flagsOf(rubric, students[1], decisions.get('Canvas 102')).map(describeFlag)).toEqual([
    'The same student number is also given by Student 2.',
    'The file has changed since you marked it.',
  ]);
  expect(flagsOf(rubric, students[0], decisions.get('Canvas 101'))).toEqual([]);
  for (const [index, before] of stored.document.students.entries()) {
    const { checks, exhibits, items, source } = students[index];
    for (const [id, { detail, ...rest }] of Object.entries<{ detail: string }>(before.checks))
      expect(checks[id]).toMatchObject({ ...rest, detail: detail.replace('Not checked. ', '') });
    const figures = exhibits.flatMap((exhibit) => exhibit.figures ?? []);
    const sets = before.sets.map(({ figure, isFaulty }) => ({ ...figure, isFaulty }));
    expect(figures).toMatchObject([...(before.solved ? [before.solved] : []), ...before.pieces, ...sets]);
    expect([items, source]).toEqual([before.items, before.source]);
    for (const figure of figures) expect(drawFigure({ items }, figure).background).toBe(before.background);
  }
});

test('it is the same once it is stored again', () => {
  expect(openDocument(markAClass, JSON.parse(JSON.stringify(toSavedDocument(markAClass, opened))))).toEqual(opened);
});

test('the decisions that the first report saved are read as they are', () => {
  const saved = JSON.parse(fixture('decisions-1.json')).decisions;
  expect(saved.map(([key, decision]) => [key, v.parse(decisionSchema, decision)])).toEqual(stored.document.decisions);
});
