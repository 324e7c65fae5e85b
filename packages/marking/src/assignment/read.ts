import { InputError } from '@tortile/core';
import { didYouMean, quote, withoutFences } from '@tortile/read';
import type { Criterion, RubricCheck } from '../marks/rubric.ts';
import {
  type Assignment,
  type AssignmentFiles,
  type CheckSets,
  type PlannedCheck,
  teachersChecks,
} from './assignment.ts';
import { AssignmentFolder } from './folder.ts';
import { LocatedYaml, type Path } from './located.ts';
import { planCheck } from './plan.ts';
import { type AssignmentFile, assignmentSchema, listFrom, type WrittenCheck } from './schema.ts';

/** How to read an assignment. */
export interface AssignmentOptions {
  readonly checkSets?: CheckSets;
  /** Which of the files is the assignment itself; `assignment.yaml` unless given. */
  readonly main?: string;
}

/** A check, and where the file has it. */
interface Located {
  readonly written: WrittenCheck;
  readonly path: Path;
  /** The checks of its criterion. */
  readonly siblings: readonly WrittenCheck[];
}

function locateChecks({ criteria, flags = [] }: AssignmentFile): Located[] {
  return [
    ...flags.map((written, index) => ({ written, path: ['flags', index], siblings: [] })),
    ...criteria.flatMap(({ checks = [] }, at) =>
      checks.map((written, index) => ({ written, path: ['criteria', at, 'checks', index], siblings: checks })),
    ),
  ];
}

function refuseBadCriteria(yaml: LocatedYaml, { criteria }: AssignmentFile): void {
  for (const [at, { id, byEye, checks = [] }] of criteria.entries()) {
    if (criteria.findIndex((other) => other.id === id) < at)
      yaml.refuse(['criteria', at, 'id'], `another criterion is already called ${quote(id)}.`);
    if (byEye) continue;
    if (checks.length === 0)
      yaml.refuse(['criteria', at], `${quote(id)} has no checks. Give it some, or add "byEye: true".`);
    else if (checks.every(({ weight, partOf }) => weight === 0 || partOf !== undefined))
      yaml.refuse(['criteria', at], `no check of ${quote(id)} has any weight, so its marks cannot be earned.`);
  }
}

function refuseBadLinks(yaml: LocatedYaml, checks: readonly Located[]): void {
  const needsOf = new Map(checks.map(({ written }) => [written.id, listFrom(written.needs)]));
  for (const [at, { written, path, siblings }] of checks.entries()) {
    const { id, partOf, weight } = written;
    if (checks.findIndex((other) => other.written.id === id) < at)
      yaml.refuse([...path, 'id'], `another check is already called ${quote(id)}.`);
    const needed = new Set(listFrom(written.needs));
    for (const other of [...needed].filter((each) => !needsOf.has(each)))
      yaml.refuse([...path, 'needs'], `no check is called ${quote(other)}.${didYouMean(other, needsOf.keys())}`);
    for (const other of needed) for (const further of needsOf.get(other) ?? []) needed.add(further);
    if (needed.has(id)) yaml.refuse([...path, 'needs'], `${quote(id)} needs itself, so it could never pass.`);
    if (partOf === undefined) continue;
    if (!siblings.some((other) => other.id === partOf && other.partOf === undefined))
      yaml.refuse([...path, 'partOf'], `"partOf" must name another check of this criterion, which is part of none.`);
    if (weight !== undefined) yaml.refuse([...path, 'weight'], `a check that is part of another has no weight.`);
  }
}

/**
 * Reads an assignment, and runs nothing. Its mistakes are thrown together, each with its line.
 *
 *     const assignment = await readAssignment({ 'assignment.yaml': text, 'solution.py': model });
 */
export async function readAssignment(files: AssignmentFiles, options: AssignmentOptions = {}): Promise<Assignment> {
  const { checkSets = {}, main = 'assignment.yaml' } = options;
  const folder = new AssignmentFolder(files);
  if (!folder.has(main)) throw new InputError(`there is no ${main} here.`);
  const yaml = new LocatedYaml(withoutFences(await folder.textOf(main)), main);
  const file = yaml.parse(assignmentSchema, yaml.value, (path) => path) as AssignmentFile;
  yaml.throwProblems();

  const namesIn = (key: 'with' | 'model' | 'template'): string[] =>
    listFrom(file[key]).flatMap((written) => {
      const name = written.replaceAll('\\', '/').replace(/^\.\//, '');
      if (folder.has(name)) return name;
      yaml.refuse([key], folder.describeLack(name));
      return [];
    });
  const given: Record<string, Uint8Array> = {};
  for (const name of namesIn('with')) given[name] = await folder.bytesOf(name);
  const model = namesIn('model').at(0);
  const template = namesIn('template').at(0);
  for (const secret of [main, model, teachersChecks])
    if (secret !== undefined && Object.hasOwn(given, secret))
      yaml.refuse(['with'], `every program could read ${quote(secret)}. Take it out of "with".`);
  const located = locateChecks(file);
  refuseBadCriteria(yaml, file);
  refuseBadLinks(yaml, located);
  const checks: PlannedCheck[] = [];
  const rows = new Map<WrittenCheck, RubricCheck>();
  for (const { written, path } of located) {
    const { planned, title } = await planCheck(yaml, written, path, checkSets);
    const { id, weight = 1, needs, partOf, hidden } = written;
    checks.push(planned);
    rows.set(written, {
      ...{ id, title: written.title ?? title, weight },
      ...(needs !== undefined && { needs: listFrom(needs) }),
      ...(partOf !== undefined && { partOf }),
      ...(hidden && { hidden }),
    });
  }
  yaml.throwProblems();

  const rowsOf = (some: readonly WrittenCheck[] = []): RubricCheck[] => some.flatMap((each) => rows.get(each) ?? []);
  const criteria = file.criteria.map((each): Criterion => ({
    ...each,
    title: each.title ?? each.id,
    checks: rowsOf(each.checks),
  }));
  return {
    main,
    rubric: { title: file.title, criteria, flags: rowsOf(file.flags) },
    brief: file.brief,
    defines: listFrom(file.defines),
    prefers: listFrom(file.prefers),
    given,
    model: model === undefined ? undefined : { main: model, files: await folder.withHelpers(model) },
    template: template === undefined ? undefined : await folder.textOf(template),
    templateName: template?.replace(/.*\//, ''),
    python: file.python,
    timeLimit: file.timeLimit,
    studentTimeLimit: file.studentTimeLimit,
    checks,
    checksFiles: folder.has(teachersChecks) ? await folder.withHelpers(teachersChecks) : undefined,
    files: folder.used,
  };
}
