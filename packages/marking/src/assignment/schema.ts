// The keys of assignment.yaml. Its JSON Schema is made from this, with these descriptions.
import * as v from 'valibot';

/** Gives a key the words that an editor shows for it. */
export function described<Schema extends v.GenericSchema>(schema: Schema, description: string): Schema {
  return v.pipe(schema, v.description(description)) as unknown as Schema;
}

export function optional<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<Schema, undefined> {
  return v.optional(described(schema, description));
}

export const text = v.string('must be text. Put it in quotes.');
export const python = v.string(
  "is Python, so it must be in quotes, as in '[1, 2]', '5' or 'None'. Without them, YAML reads it in its own way.",
);
const yesOrNo = v.boolean('must be true or false.');
const amount = v.pipe(
  v.number('must be a number, such as 2 or 1.5, with no quotes.'),
  v.minValue(0, 'cannot be below 0.'),
  v.maxValue(1e6, 'is too large.'),
);
const limit = v.pipe(amount, v.gtValue(0, 'must be above 0.'));
const id = v.pipe(
  text,
  v.regex(/^[A-Za-z][\w-]{0,59}$/, 'must be one word that starts with a letter, such as drawsStar.'),
  v.check((word) => !(word in Object.prototype), 'is a reserved word. Choose another.'),
);

/** One text, or a list of them. */
export const texts = v.union([text, v.array(text)], 'must be text, or a list of texts. Put each in quotes.');

export function listFrom(given: string | readonly string[] | undefined): readonly string[] {
  return given === undefined ? [] : [given].flat();
}

const listOf = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, 'must be a list. Start each item with "- ".');
const keys = 'must be keys with values, such as "id: star".';

/** The keys that any check has. Its others are those of its kind. */
export const checkEntries = {
  id: described(id, 'Names the check in results. No other check may have it.'),
  title: optional(text, 'What is true of work that passes.'),
  weight: optional(amount, "Its part of the criterion's marks, beside the other checks' weights. 1 unless given."),
  needs: optional(texts, 'Checks that must pass first. If one does not, this one is left open.'),
  partOf: optional(text, 'Another check of the criterion, which then earns its marks only if both pass.'),
  hidden: optional(yesOrNo, 'Students see it only in their feedback.'),
  use: optional(text, 'A built-in check, such as runs, avoids, keepsTemplate or tetris/rotates.'),
  cases: optional(
    v.pipe(
      listOf(v.looseObject({ weight: v.optional(limit) }, keys)),
      v.minLength(1, 'needs at least one case.'),
      v.maxLength(200, 'may have at most 200 cases.'),
    ),
    "Each adds its keys to the check's. They earn marks in proportion.",
  ),
};

const check = v.looseObject(checkEntries, keys);

export const criterionEntries = {
  id: described(id, "Names the criterion's column in the mark sheet."),
  title: optional(text, 'What students and markers read.'),
  marks: described(amount, 'The most that it can earn.'),
  bonus: optional(yesOrNo, 'Its marks add to the total, and not to the full marks.'),
  byEye: optional(yesOrNo, 'The marker gives its marks. Any checks only inform them.'),
  note: optional(text, 'What the marker should look for.'),
  checks: optional(listOf(check), 'They share its marks by weight.'),
};

export const assignmentEntries = {
  title: described(text, "The assignment's name."),
  brief: optional(text, 'What students are asked to do, in a few lines.'),
  defines: optional(texts, "The submission is the student's file that defines this function, or most of these."),
  prefers: optional(texts, "Names of files, best first, to choose by among a student's programs."),
  with: optional(texts, 'Files that every program sees.'),
  model: optional(text, "The teacher's own answer."),
  template: optional(text, 'The file that students were given.'),
  python: optional(v.picklist([2, 3], 'must be 2 or 3.'), 'Runs every file under one version.'),
  timeLimit: optional(limit, 'Seconds for one run. 10 unless given.'),
  studentTimeLimit: optional(limit, 'Seconds for all the runs of one student. 60 unless given.'),
  criteria: described(
    v.pipe(listOf(v.strictObject(criterionEntries, keys)), v.minLength(1, 'needs at least one criterion.')),
    'The columns of the mark sheet.',
  ),
  flags: optional(listOf(check), 'Checks that cost nothing, and tell the marker.'),
};

export const assignmentSchema = v.strictObject(assignmentEntries, keys);

export type AssignmentFile = v.InferOutput<typeof assignmentSchema>;
export type WrittenCheck = v.InferOutput<typeof check>;
