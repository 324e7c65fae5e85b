import { InputError } from '@tortile/core';
import * as v from 'valibot';
import type { Assignment, CheckSets, PlannedCase } from '../assignment/assignment.ts';
import { readAssignment } from '../assignment/read.ts';
import { fromStoredFiles } from '../record/files.ts';
import { aspectsOf } from './make.ts';
import { handoutSchema, type ModelAnswer } from './types.ts';

function damaged(): InputError {
  return new InputError('this assignment is damaged. Ask your teacher for its link again.');
}

/** A case that is compared with what the model did, where there is no model to run. */
function answered(each: PlannedCase, answer: ModelAnswer | undefined): PlannedCase {
  if (aspectsOf(each).length === 0) return each;
  if (!answer || aspectsOf(each).some((aspect) => !(aspect in answer))) throw damaged();
  const prepare: typeof each.kind.prepare = async (options: object, model) => ({
    ...((await each.kind.prepare?.({ ...options, likeModel: undefined }, model)) as object),
    ...answer,
  });
  return { ...each, kind: { ...each.kind, prepare } };
}

/** A stored handout as an assignment that a `Marker` takes, and how many checks it leaves out. It runs nothing. */
export async function readHandout(
  stored: unknown,
  checkSets?: CheckSets,
): Promise<{ assignment: Assignment; withheld: number }> {
  const parsed = v.safeParse(handoutSchema, stored);
  if (!parsed.success) throw damaged();
  const { keys, texts, given, answers, withheld } = parsed.output;
  const files = { ...fromStoredFiles(given), ...texts, 'assignment.yaml': JSON.stringify(keys) };
  const assignment = await readAssignment(files, { checkSets });
  const checks = assignment.checks.map((check) => ({
    ...check,
    cases: check.cases.map((each, index) => answered(each, (answers[check.id] as ModelAnswer[] | undefined)?.[index])),
  }));
  return { assignment: { ...assignment, checks }, withheld };
}
