// Compares what came with what was expected. Nothing here runs Python, so no expected value enters a student's realm.
import { type Box, centreOf, unite } from '@tortile/core';
import { listOf } from '@tortile/engine';
import { type Drawing, type PythonValue, textsOf } from '@tortile/python';
import { quote } from '@tortile/read';
import type { Finding } from '../check.ts';
import { closeUpOf, groundOf, pictureOf, windowOf } from '../evidence/picture.ts';
import { likenessOf, type Sheet } from '../measure/likeness.ts';
import { sketchOf } from '../measure/look.ts';
import { boxOfSketch, moved } from '../measure/sketch.ts';
import type { Performance } from './perform.ts';
import { areEqual, reprOf, typeOf } from './values.ts';

const short = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text);

export function judgeReturns(expected: PythonValue, { returned, output }: Performance): Finding {
  const wanted = reprOf(expected);
  if (returned === undefined) return { passed: false, detail: 'The call does not return.', expected: wanted };
  const evidence = { expected: wanted, came: reprOf(returned) };
  if (areEqual(expected, returned)) return { passed: true, detail: `It returns ${short(wanted)}.`, ...evidence };
  const isPrinted = returned === null && output.trim() !== '';
  const types = returned !== null && expected !== null && typeOf(returned) !== typeOf(expected);
  const hint = isPrinted
    ? ' It prints, and printing is not returning.'
    : types
      ? ` That is of type ${typeOf(returned)}, not ${typeOf(expected)}.`
      : '';
  return {
    passed: false,
    detail: `It returns ${short(evidence.came)}, and should return ${short(wanted)}.${hint}`,
    ...evidence,
  };
}

/** Spaces at the ends of lines, and of the whole, do not count. */
function linesOf(output: string): string[] {
  return output.trim() === ''
    ? []
    : output
        .trim()
        .split(/\r\n?|\n/)
        .map((line) => line.trimEnd());
}

export function judgePrints(expected: string, { output }: Performance): Finding {
  const [wanted, printed] = [expected, output].map(linesOf);
  const evidence = { expected: wanted.join('\n'), came: printed.join('\n') };
  if (evidence.expected === evidence.came) return { passed: true, detail: 'It prints what it should.', ...evidence };
  const at = wanted.findIndex((line, index) => line !== printed[index]);
  let detail = `It prints more than it should, from ${quote(printed[wanted.length] ?? '')}.`;
  if (printed.length === 0) detail = 'It prints nothing.';
  else if (at >= printed.length) detail = `It stops printing before ${quote(wanted[at])}.`;
  else if (at >= 0)
    detail = `Line ${at + 1} of what it prints is ${quote(printed[at])}, and should be ${quote(wanted[at])}.`;
  // The first difference may be far down.
  const from = Math.max(0, (at < 0 ? wanted.length : at) - 10);
  const excerpt = (lines: readonly string[]): string => (from > 0 ? ['…', ...lines.slice(from)] : lines).join('\n');
  return { passed: false, detail, expected: excerpt(wanted), came: excerpt(printed) };
}

/** Whether a text has some words, whole: `Score: 1` is not in `Score: 10`, `Score: 1.5` or `HighScore: 1`. */
export function hasWords(text: string, words: string): boolean {
  const squeeze = (each: string): string => each.trim().replace(/\s+/g, ' ');
  const wanted = squeeze(words);
  const before = /^\p{N}/u.test(wanted)
    ? String.raw`(?<![\p{L}\p{N}]|\p{N}[.,]|(?<![\p{L}\p{N}])-)`
    : /^\p{L}/u.test(wanted)
      ? String.raw`(?<![\p{L}\p{N}])`
      : '';
  const after = /\p{N}$/u.test(wanted)
    ? String.raw`(?![\p{L}\p{N}]|[.,]\p{N})`
    : /\p{L}$/u.test(wanted)
      ? String.raw`(?![\p{L}\p{N}])`
      : '';
  return new RegExp(before + wanted.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') + after, 'u').test(squeeze(text));
}

export function judgeShows(expected: readonly string[], { drawing, dialogs }: Performance): Finding {
  const texts = [...textsOf(drawing), ...dialogs.map(({ message }) => message)];
  // A caption and its value are often two texts, one after the other.
  const pairs = texts.slice(1).map((text, index) => `${texts[index]} ${text}`);
  const lacking = expected.filter((words) => ![...texts, ...pairs].some((text) => hasWords(text, words)));
  const evidence = { expected: expected.join('\n'), came: texts.length > 0 ? texts.join('\n') : 'No text' };
  return lacking.length === 0
    ? { passed: true, detail: `The window shows ${listOf(expected.map(quote))}.`, ...evidence }
    : { passed: false, detail: `The window does not show ${listOf(lacking.map(quote), 'or')}.`, ...evidence };
}

/** What the boxes around two pictures tell of how they differ. */
function describeBoxes(model: Sheet, own: Sheet, within: Box): string | undefined {
  const [wanted, drawn] = [model, own].map(({ sketch }) =>
    boxOfSketch(sketch.filter(({ shape }) => shape.type !== 'text')),
  );
  if (!wanted || !drawn) return wanted && 'Nothing is drawn.';
  const sizeOf = ({ width, height }: Box): string => `${Math.round(width)}×${Math.round(height)}`;
  if (Math.abs(wanted.width - drawn.width) > 4 || Math.abs(wanted.height - drawn.height) > 4)
    return `It is ${sizeOf(drawn)} px, and should be ${sizeOf(wanted)}.`;
  const [from, to] = [wanted, drawn].map(centreOf);
  const ways = [[to.x - from.x, 'right', 'left'] as const, [to.y - from.y, 'down', 'up'] as const]
    .filter(([step]) => Math.abs(step) > 4)
    .map(([step, more, less]) => `${Math.round(Math.abs(step))} px too far ${step > 0 ? more : less}`);
  if (ways.length === 0) return undefined;
  const sketch = moved(own.sketch, { x: from.x - to.x, y: from.y - to.y });
  const { lacking, surplus } = likenessOf(model, { ...own, sketch }, within);
  return lacking || surplus ? 'It differs in its shape or colour, and in its place.' : `It is ${listOf(ways)}.`;
}

export function judgePicture(model: Performance, own: Performance): Finding {
  const sheetOf = (drawing: Drawing): Sheet => ({
    sketch: sketchOf(drawing.items),
    background: groundOf(drawing),
  });
  const [wanted, drawn] = [model.drawing, own.drawing].map(sheetOf);
  const within = unite(windowOf(model.drawing), windowOf(own.drawing)) ?? windowOf(model.drawing);
  const { lacking, surplus, lackingTexts, hasExtras, line } = likenessOf(wanted, drawn, within);
  const faults = [
    ...(lacking || surplus
      ? [
          describeBoxes(wanted, drawn, within) ??
            (lacking ? 'A part is missing, or has another colour.' : 'It has something that should not be there.'),
        ]
      : []),
    ...(lackingTexts.length > 0
      ? [`${listOf(lackingTexts.slice(0, 3).map(({ text }) => quote(text)))} should be written where the model has it.`]
      : []),
    ...(model.setsBackground && wanted.background !== drawn.background ? ['The background has another colour.'] : []),
  ];
  const figures = [
    pictureOf('As it should be', model.drawing, { isModels: true }),
    pictureOf('As it is drawn', own.drawing),
  ];
  if (lacking || lackingTexts.length > 0)
    figures.push({ ...figures[0], caption: 'What it lacks', fault: lacking ?? lackingTexts.map(({ box }) => box) });
  if (surplus) figures.push({ ...figures[1], caption: 'What should not be there', fault: surplus });
  if (faults.length > 0)
    return {
      passed: false,
      detail: `The picture is not the model's. ${faults.join(' ')}`,
      line,
      figures: closeUpOf(figures),
    };
  return {
    passed: true,
    detail: "The picture is the model's.",
    figures: closeUpOf(figures),
    warnings: hasExtras
      ? ['It draws more than the model does, such as a caption or a backdrop. That costs nothing.']
      : [],
  };
}
