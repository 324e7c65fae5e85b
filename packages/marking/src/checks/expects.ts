// The check that an assignment writes for itself: something to do, and what to expect of it.
import { InputError } from '@tortile/core';
import { type PythonValue, readScript } from '@tortile/python';
import { quote } from '@tortile/read';
import * as v from 'valibot';
import { listFrom, optional, python, text, texts } from '../assignment/schema.ts';
import { type BuiltInCheck, describeFault, type Finding, leftOpen, lineOfFault, type Subject } from '../check.ts';
import { definitionLine } from '../download/index.ts';
import { closeUpOf, filmOf, pictureOf } from '../evidence/picture.ts';
import { sketchOf } from '../measure/look.ts';
import { literalOf, teachersRealm } from '../teacher/realm.ts';
import { judgePicture, judgePrints, judgeReturns, judgeShows } from './expectations.ts';
import { describeSteps, leaveOpenIfUnread, perform, type Performance, type Steps } from './perform.ts';
import { objectIn } from './values.ts';

const answer = v.union([text, v.pipe(v.number(), v.transform(String))]);
const aspect = v.picklist(['returns', 'prints', 'picture']);

/** The keys of what a check does. */
export const stepEntries = {
  call: optional(python, "Python to run in the student's module. Its value is the last statement's."),
  do: optional(
    v.pipe(
      text,
      v.rawCheck(({ dataset, addIssue }) => {
        try {
          if (dataset.typed) readScript(dataset.value);
        } catch (error) {
          addIssue({ message: `has a mistake in ${(error as InputError).problems[0].message}` });
        }
      }),
    ),
    'Steps to play it with, such as "key space; tick 3".',
  ),
  input: optional(
    v.union([answer, v.array(answer)], 'must be an answer, or a list of them. Put each in quotes.'),
    'What input() and dialogs are told, in order.',
  ),
  seed: optional(
    v.pipe(v.number('must be a whole number.'), v.safeInteger('must be a whole number.')),
    'Decides what random gives. 0 unless given.',
  ),
};

const options = v.pipe(
  v.strictObject({
    ...stepEntries,
    returns: optional(python, 'A Python literal, which the call must return. Types count, and floats agree to 1e-9.'),
    prints: optional(text, 'All that it must print, but for spaces at the ends of lines and of the whole.'),
    shows: optional(texts, 'Whole words that the window must show.'),
    likeModel: optional(
      v.union([aspect, v.array(aspect)], 'must be returns, prints or picture.'),
      "What must be as the model's is.",
    ),
  }),
  v.check(
    ({ returns, likeModel, call }) =>
      call !== undefined || (returns === undefined && !listFrom(likeModel).includes('returns')),
    'only a call returns a value. Add one, such as call: "area(2, 3)".',
  ),
  v.check(
    (keys) => Object.keys(keys).length > 0,
    'this check does nothing. Give it "call" or "do", something to expect, or "use".',
  ),
);

type Options = v.InferOutput<typeof options>;

interface Prepared {
  readonly steps: Steps;
  readonly returns?: { readonly value: PythonValue };
  readonly prints?: string;
  readonly shows: readonly string[];
  readonly picture?: Performance;
}

export function stepsOf({ call, do: script, input, seed }: Pick<Options, keyof Steps>): Steps {
  return { call, do: script, input: input === undefined ? undefined : [input].flat(), seed };
}

/** Refuses a call that is not Python. */
export async function refuseBadCall(model: Subject, call: string | undefined): Promise<void> {
  if (call === undefined) return;
  await model
    .once(teachersRealm)
    .evaluate(
      `compile(${literalOf(call)}, 'call', 'exec') and None`,
      (_, message) => `"call" is not Python: ${message}.`,
    );
}

function readLiteral(model: Subject, literal: string): Promise<PythonValue> {
  const hint = /^[\p{L} ]+$/u.test(literal)
    ? `For a string, use two kinds of quotes: "'${literal}'".`
    : "Write a value, such as '[1, 2]' or \"'yes'\".";
  const code = `__import__('ast').literal_eval(${literalOf(literal.trim())})`;
  return model
    .once(teachersRealm)
    .evaluate(code, () => `"returns" must be a Python literal, and ${quote(literal)} is not one. ${hint}`);
}

async function askModel(model: Subject, steps: Steps, aspects: readonly string[]): Promise<Partial<Prepared>> {
  if (!model.assignment.model) throw new InputError('"likeModel" needs your own answer. Add "model: solution.py".');
  const came = await perform(model, steps);
  const fault = faultIn(came, model);
  if (fault) throw new InputError(`the model fails this. ${fault.detail}`);
  const { returned, output } = came;
  if (aspects.includes('returns') && returned === undefined) throw new InputError("the model's call does not return.");
  return {
    ...(aspects.includes('returns') && { returns: { value: returned ?? null } }),
    ...(aspects.includes('prints') && { prints: output }),
    ...(aspects.includes('picture') && { picture: { ...came, film: [] } }),
  };
}

/** The failure of a run that went wrong, whatever was expected of it. */
export function faultIn(
  { error, asking, isOvertime }: Performance,
  { program: { main } }: Subject,
): Finding | undefined {
  if (error) {
    const line = lineOfFault(error, main);
    return {
      passed: false,
      detail: describeFault(line === undefined ? { ...error, line: null } : error, main),
      line,
      isOvertime,
    };
  }
  return asking === undefined
    ? undefined
    : { passed: false, detail: `It waits for an answer to ${quote(asking)}, and there is none left.` };
}

/** A program may ask its player's name before it can be played. A person would answer, so a person must judge. */
function unplayedFor({ call, do: script, input }: Steps, { error }: Performance): Finding | undefined {
  if (script === undefined || call !== undefined || input !== undefined || error?.type !== 'EOFError') return undefined;
  return leftOpen('doubt', 'It asks a question that this check has no answer to, so it could not be played.');
}

/** The line of the first function that a call names. */
function lineOfCalled(source: string, call: string = ''): number | undefined {
  const names = [...call.matchAll(/(?<![.\p{L}\p{N}_])([\p{L}_][\p{L}\p{N}_]*)\s*\(/gu)].map(([, name]) => name);
  return names.map((name) => definitionLine(source, name)).find((line) => line !== undefined);
}

/** The window, and its film if it was played. */
export function picturesOf({ drawing, film }: Performance): Pick<Finding, 'figures' | 'film'> {
  const isDrawn = sketchOf(drawing.items).length > 0 || drawing.widgets !== undefined;
  return {
    figures: isDrawn ? closeUpOf([pictureOf('The window', drawing)]) : undefined,
    film: film.length > 1 ? filmOf('As it was played', film) : undefined,
  };
}

export const expects: BuiltInCheck<Options, Prepared> = {
  title({ call, shows, prints, likeModel }) {
    const name = /([\p{L}_][\p{L}\p{N}_]*)\s*\([^\n]*$/u.exec(call?.trim() ?? '')?.[1] ?? 'The program';
    const aspects = listFrom(likeModel);
    if (aspects.includes('picture')) return `${name} draws the right picture`;
    if (shows !== undefined) return 'The window shows the right words';
    return `${name} ${prints !== undefined || aspects.includes('prints') ? 'prints' : 'does'} what it should`;
  },
  options,
  async prepare(given, model) {
    const steps = stepsOf(given);
    await refuseBadCall(model, steps.call);
    const aspects = listFrom(given.likeModel);
    const prepared: Prepared = {
      ...{ steps, shows: listFrom(given.shows), prints: given.prints },
      ...(given.returns !== undefined && { returns: { value: await readLiteral(model, given.returns) } }),
      ...(aspects.length > 0 && (await askModel(model, steps, aspects))),
    };
    const kind = prepared.returns && objectIn(prepared.returns.value);
    if (kind)
      throw new InputError(
        `a value of type ${kind} cannot be compared. Have the call end in numbers, strings, lists, tuples, sets or dictionaries.`,
      );
    return prepared;
  },
  async run(subject, { steps, returns, prints, shows, picture }) {
    await leaveOpenIfUnread(subject);
    const came = await perform(subject, steps);
    const findings = [
      ...(returns ? [judgeReturns(returns.value, came)] : []),
      ...(prints === undefined ? [] : [judgePrints(prints, came)]),
      ...(shows.length > 0 ? [judgeShows(shows, came)] : []),
      ...(picture ? [judgePicture(picture, came)] : []),
    ];
    const fault = faultIn(came, subject);
    const told = findings.find(({ passed }) => !passed) ??
      findings.at(-1) ?? { passed: true, detail: 'It runs with no error.' };
    // An error elsewhere in a file that does all that is expected is for `runs` to find.
    const isElsewhere =
      steps.call === undefined &&
      findings.length > 0 &&
      told.passed &&
      came.error?.type !== 'LimitError' &&
      came.error?.type !== 'ScriptError';
    const warnings = [
      ...(told.warnings ?? []),
      ...(fault ? [`It raises an error that spoils nothing checked. ${fault.detail}`] : []),
    ];
    const finding: Finding =
      fault && !isElsewhere
        ? { expected: told.expected, figures: told.figures, ...fault, ...unplayedFor(steps, came) }
        : { ...told, warnings };
    const did = describeSteps(steps);
    const prefix =
      steps.call !== undefined && did.length <= 60 && !did.includes('\n') && !finding.passed ? `${did}: ` : '';
    const shown = picturesOf(came);
    return {
      ...finding,
      detail: prefix + finding.detail,
      did,
      line: finding.line ?? lineOfCalled(subject.source, steps.call),
      figures: finding.figures ?? shown.figures,
      film: shown.film,
    };
  },
};
