import { InputError } from '@tortile/core';
import { type Item, mentionsOf, type Sandbox, sourceOf } from '@tortile/python';
import { decodeText, quote } from '@tortile/read';
import * as v from 'valibot';
import { type Assignment, type PlannedCase, teachersChecks } from '../assignment/assignment.ts';
import { LocatedYaml } from '../assignment/located.ts';
import { type AssignmentFile, listFrom, type WrittenCheck } from '../assignment/schema.ts';
import { expects } from '../checks/expects.ts';
import { checksOf } from '../marks/rubric.ts';
import { toStoredFiles } from '../record/files.ts';
import { Marker } from '../run/marker.ts';
import { reachedIn } from './checks-file.ts';
import { answerSchema, type Handout, type ModelAnswer } from './types.ts';

/** A check that students are not given, and why. */
export interface Withheld {
  readonly title: string;
  /** `private` is a function of checks.py that uses the model, or another of the teacher's files. */
  readonly reason: 'hidden' | 'private';
}

/** What `likeModel` asks of a case. */
export function aspectsOf({ kind, options }: PlannedCase): readonly string[] {
  return kind === expects ? listFrom((options as { likeModel?: string | string[] }).likeModel) : [];
}

/** The Python by which a check's cases call checks.py. */
function callsOf(cases: readonly PlannedCase[]): string {
  return cases
    .map(({ options }) => options as { python?: string; args?: string })
    .flatMap(({ python, args = '' }) => (python === undefined ? [] : `${python}(${args})`))
    .join('\n');
}

function checksSource({ checksFiles }: Assignment): string {
  return checksFiles ? sourceOf(checksFiles[teachersChecks]) : '';
}

function isPrivate(assignment: Assignment, calls: string): boolean {
  if (calls === '') return false;
  const { text, words } = reachedIn(checksSource(assignment), calls);
  const others = Object.keys(assignment.checksFiles ?? {}).filter(
    (name) => name !== teachersChecks && !Object.hasOwn(assignment.given, name),
  );
  return words.has('model') || others.some(mentionsOf(`${text}\n${calls}`));
}

/** A picture says nothing of the lines or the files that drew it. */
function answerOf(prepared: ModelAnswer): ModelAnswer {
  const answer = v.parse(answerSchema, prepared);
  const isSource = (owner: unknown, key: string): boolean =>
    (key === 'line' || key === 'file') && (owner as Partial<Item>).type !== undefined;
  const json = JSON.stringify(answer, function (this: unknown, key, value: unknown) {
    return isSource(this, key) ? undefined : value;
  });
  return JSON.parse(json) as ModelAnswer;
}

/** Prepares the checks as the marker would, and notes what the model did in each case that is compared with it. */
async function askModel(sandbox: Sandbox, assignment: Assignment): Promise<Handout['answers']> {
  const answers: Record<string, ModelAnswer[]> = {};
  const checks = assignment.checks.map((check) => {
    if (check.cases.flatMap(aspectsOf).length === 0) return check;
    const noted: ModelAnswer[] = (answers[check.id] = check.cases.map(() => ({})));
    const cases = check.cases.map((each, index): PlannedCase => {
      const prepare: typeof each.kind.prepare = async (options, model) => {
        const prepared = (await each.kind.prepare?.(options, model)) as ModelAnswer;
        noted[index] = answerOf(prepared);
        return prepared;
      };
      return aspectsOf(each).length > 0 ? { ...each, kind: { ...each.kind, prepare } } : each;
    });
    return { ...check, cases };
  });
  // The template's results are not wanted, but a check may need its text.
  const failsTemplate = checks.map((check) => ({ ...check, set: { checks: {}, ...check.set, failsTemplate: true } }));
  await new Marker(sandbox, { ...assignment, checks: failsTemplate }).ready();
  return answers;
}

function refuseGivingModel({ model, template, given }: Assignment): void {
  if (!model) return;
  const squeeze = (text: string): string => text.replace(/\s+/g, '');
  const secret = squeeze(sourceOf(model.files[model.main]));
  if (template !== undefined && squeeze(template) === secret)
    throw new InputError('the starter is the same as the model answer. Take out what students are to write.');
  const copy = Object.keys(given).find((name) => squeeze(new TextDecoder().decode(given[name])) === secret);
  if (copy !== undefined)
    throw new InputError(`${quote(copy)} is the same as the model answer. Take it out of "with".`);
}

/** The file's keys with only some of its checks, and without what is for the marker alone. */
function keysWith(file: AssignmentFile, isGiven: (id: string) => boolean): Record<string, unknown> {
  const only = (checks: readonly WrittenCheck[] = []): WrittenCheck[] =>
    checks
      .filter(({ id }) => isGiven(id))
      .map((check) => ({
        ...check,
        needs: check.needs === undefined ? undefined : listFrom(check.needs).filter(isGiven),
        partOf: check.partOf !== undefined && isGiven(check.partOf) ? check.partOf : undefined,
      }));
  const criteria = file.criteria.map(({ note: _, ...criterion }) => {
    const checks = only(criterion.checks);
    const earnsNothing = checks.every(({ weight, partOf }) => weight === 0 || partOf !== undefined);
    return { ...criterion, checks, byEye: earnsNothing || criterion.byEye };
  });
  return { ...file, model: undefined, prefers: undefined, criteria, flags: only(file.flags) };
}

/** What students may have of an assignment, and the checks that this leaves out. The model is run for what it expects. */
export async function makeHandout(
  sandbox: Sandbox,
  assignment: Assignment,
): Promise<{ handout: Handout; withheld: Withheld[] }> {
  refuseGivingModel(assignment);
  const { main, files, rubric, template, given } = assignment;
  const reasons = checksOf(rubric).map(({ hidden }, index): Withheld['reason'] | undefined =>
    hidden ? 'hidden' : isPrivate(assignment, callsOf(assignment.checks[index].cases)) ? 'private' : undefined,
  );
  const withheld = checksOf(rubric).flatMap(({ title }, index) => {
    const reason = reasons[index];
    return reason ? { title, reason } : [];
  });
  const checks = assignment.checks.filter((_, index) => !reasons[index]);
  const calls = callsOf(checks.flatMap(({ cases }) => cases));
  const templateName = assignment.templateName?.replace(/\.ipynb$/i, '.py');
  const file = new LocatedYaml(decodeText(files[main]), main).value as AssignmentFile;
  const handout: Handout = {
    keys: {
      ...keysWith(file, (id) => checks.some((check) => check.id === id)),
      with: Object.keys(given),
      template: templateName,
    },
    texts: {
      ...(templateName !== undefined && template !== undefined && { [templateName]: template }),
      ...(calls !== '' && { [teachersChecks]: reachedIn(checksSource(assignment), calls).text }),
    },
    given: toStoredFiles(given),
    answers: await askModel(sandbox, { ...assignment, checks }),
    withheld: withheld.length,
  };
  return { handout: JSON.parse(JSON.stringify(handout)) as Handout, withheld };
}
