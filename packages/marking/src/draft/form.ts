// An assignment file as a form shows and changes it. Each change keeps the file's comments, and the keys that it does not name.
import * as v from 'valibot';
import { type Document, isAlias, isCollection, isScalar, parseDocument } from 'yaml';
import { LocatedYaml, type Path } from '../assignment/located.ts';
import { listFrom } from '../assignment/schema.ts';

/** Keys of a check, or of one of its cases. */
export type Keys = Readonly<Record<string, unknown>>;

/** A check, as its file has it. */
export interface FormCheck extends Keys {
  readonly id: string;
  readonly title?: string;
  readonly weight?: number;
  readonly hidden?: boolean;
  readonly needs?: string | readonly string[];
  readonly cases?: readonly Keys[];
}

/** A criterion, as its file has it. */
export interface FormCriterion {
  readonly id: string;
  readonly title?: string;
  readonly marks?: number;
  readonly bonus?: boolean;
  readonly byEye?: boolean;
  readonly note?: string;
  readonly checks: readonly FormCheck[];
}

/** What a form shows of an assignment file. A value of the wrong type is missing here, and `readAssignment` says why. */
export interface Form {
  readonly title?: string;
  readonly brief?: string;
  readonly model?: string;
  readonly template?: string;
  readonly python?: 2 | 3;
  readonly defines?: string | readonly string[];
  readonly with?: string | readonly string[];
  readonly criteria: readonly FormCriterion[];
  readonly flags: readonly FormCheck[];
}

const maybe = <Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> =>
  v.fallback(v.optional(schema), undefined);
const [text, number, yesOrNo] = [maybe(v.string()), maybe(v.number()), maybe(v.boolean())] as const;
const texts = maybe(v.union([v.string(), v.array(v.string())]));
const id = v.fallback(v.string(), '');
const cases = maybe(v.array(v.looseObject({})));
const checks = v.optional(
  v.array(v.looseObject({ id, title: text, weight: number, hidden: yesOrNo, needs: texts, cases })),
  [],
);
const criterion = v.object({ id, title: text, marks: number, bonus: yesOrNo, byEye: yesOrNo, note: text, checks });
const formSchema = v.object({
  title: text,
  brief: text,
  model: text,
  template: text,
  python: maybe(v.picklist([2, 3])),
  defines: texts,
  with: texts,
  criteria: v.optional(v.array(criterion), []),
  flags: checks,
});

/** The keys that say what a written check does and expects. */
export const caseKeys: readonly string[] = ['call', 'do', 'input', 'seed', 'returns', 'prints', 'shows', 'likeModel'];

/** Gives nothing for a text that is not YAML, or has another shape. */
export function formOf(yaml: string): Form | undefined {
  try {
    const { value } = new LocatedYaml(yaml, '');
    return Array.isArray(value) ? undefined : v.parse(formSchema, value);
  } catch {
    return undefined;
  }
}

/** An alias on the way is replaced by a copy, so that the change is made in one place alone. */
function detach(document: Document, path: Path): void {
  for (let length = 1; length < path.length; length++) {
    const node = document.getIn(path.slice(0, length), true);
    if (isAlias(node)) document.setIn(path.slice(0, length), document.createNode(node.toJS(document)));
  }
}

/** Sets the value at a path, or takes it out if it is undefined. An index at a list's end adds to the list. */
export function withValue(yaml: string, path: Path, value: unknown): string {
  const document: Document = parseDocument(yaml, { merge: true });
  detach(document, path);
  const parent = document.getIn(path.slice(0, -1), true);
  if (isCollection(parent) && parent.items.length === 0) parent.flow = false;
  const old = document.getIn(path, true);
  // A block cannot hold only spaces.
  if (isScalar(old) && typeof value === 'string' && value.trim() === '') old.type = undefined;
  if (value !== undefined) document.setIn(path, typeof value === 'object' ? document.createNode(value) : value);
  else if (document.hasIn(path)) document.deleteIn(path);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function allChecks({ criteria, flags }: Form): { check: FormCheck; path: Path }[] {
  return [
    ...flags.map((check, index) => ({ check, path: ['flags', index] })),
    ...criteria.flatMap((each, at) =>
      each.checks.map((check, index) => ({ check, path: ['criteria', at, 'checks', index] })),
    ),
  ];
}

/** An id that is made of some words, and that none of `taken` has. */
function freshId(words: string, taken: readonly { readonly id: string }[]): string {
  const stem = /[A-Za-z]\w{0,39}/.exec(words)?.[0] ?? 'check';
  const isFree = (each: string): boolean => !(each in Object.prototype) && taken.every((other) => other.id !== each);
  let count = 1;
  while (!isFree(count === 1 ? stem : stem + count)) count++;
  return count === 1 ? stem : stem + count;
}

/** Adds a criterion. It is marked by eye until it has a check. */
export function withCriterion(yaml: string): string {
  const { criteria = [] } = formOf(yaml) ?? {};
  const added = { id: freshId(`part${criteria.length + 1}`, criteria), marks: 2, byEye: true };
  return withValue(yaml, ['criteria', criteria.length], added);
}

/** Adds a check to the criterion at an index or, with none, to the flags. */
export function withCheck(yaml: string, at: number | undefined, keys: Keys): string {
  const form = formOf(yaml);
  if (!form) return yaml;
  const taken = allChecks(form).map(({ check }) => check);
  const check = { id: freshId(String(keys.call ?? keys.use ?? (keys.do ? 'plays' : 'output')), taken), ...keys };
  if (at === undefined) return withValue(yaml, ['flags', form.flags.length], check);
  const count = form.criteria[at].checks.length;
  const added = withValue(yaml, ['criteria', at, 'checks', count], check);
  return count === 0 ? withValue(added, ['criteria', at, 'byEye'], undefined) : added;
}

/** Adds a case to a written check. What the check did and expected for all its cases moves into those that it had. */
export function withCase(yaml: string, id: string, keys: Keys): string {
  const form = formOf(yaml);
  const found = form && allChecks(form).find(({ check }) => check.id === id);
  if (!found) return yaml;
  const { check, path } = found;
  const earlier = check.cases ?? [{}];
  const isShared = (key: string): boolean =>
    check.cases !== undefined && JSON.stringify(check[key]) === JSON.stringify(keys[key]);
  let changed = yaml;
  for (const key of caseKeys.filter((each) => each in check && !isShared(each))) {
    for (const [index, each] of earlier.entries())
      if (!(key in each)) changed = withValue(changed, [...path, 'cases', index, key], check[key]);
    changed = withValue(changed, [...path, key], undefined);
  }
  const own = Object.fromEntries(Object.entries(keys).filter(([key]) => !isShared(key)));
  return withValue(changed, [...path, 'cases', earlier.length], own);
}

/** Takes out a criterion or a check, and what other checks say of it. A criterion left with no check is marked by eye. */
export function withoutPart(yaml: string, path: Path): string {
  let changed = withValue(yaml, path, undefined);
  const [before, after] = [formOf(yaml), formOf(changed)];
  if (!before || !after) return changed;
  const left = allChecks(after);
  const isGone = (other: unknown): boolean =>
    allChecks(before).some(({ check }) => check.id === other) && left.every(({ check }) => check.id !== other);
  for (const { check, path: place } of left) {
    const needs = listFrom(check.needs).filter((other) => !isGone(other));
    if (listFrom(check.needs).some(isGone))
      changed = withValue(changed, [...place, 'needs'], needs.length > 0 ? needs : undefined);
    if (isGone(check.partOf)) changed = withValue(changed, [...place, 'partOf'], undefined);
  }
  const isEmptied = path[2] === 'checks' && after.criteria[path[1] as number].checks.length === 0;
  return isEmptied ? withValue(changed, [...path.slice(0, 2), 'byEye'], true) : changed;
}
