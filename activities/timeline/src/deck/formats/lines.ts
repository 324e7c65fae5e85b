import type { Row } from '@tortile/read';
import { type DeckTable, hasYear, isYear, rowOf, withoutMarkdown } from '../table.ts';

type Pair = readonly [event: string, year: string];
/** One way to write a card on a line. It splits any line of that shape, whether or not the year is good. */
type Form = (line: string) => Pair | undefined;

const separator = /( [-–—=]{1,2}>? |: |(?<=\D)[–—]|[–—](?=\D))/;
const bullet = /^(?:[-*+•‣▪] |\d{1,2}[.)] )/;

/** Years in a row, as in "1914 - 1918 - The war", stay together, so that neither is taken for the year. */
function separated(isYearFirst: boolean): Form {
  return (line) => {
    const parts = line.split(separator);
    if (parts.length < 3) return undefined;
    if (!isYearFirst) parts.reverse();
    let cut = 1;
    while (cut + 2 < parts.length && isYear(parts[cut + 1])) cut += 2;
    const sides = [parts.slice(cut + 1), parts.slice(0, cut)];
    const [event, year] = sides.map((side) => (isYearFirst ? side : side.reverse()).join(''));
    return [event, year];
  };
}

const bracketed: Form = (line) => {
  const [whole, year] = /\(([^()]*)\)\.?$/.exec(line) ?? [];
  return whole === undefined ? undefined : [line.slice(0, -whole.length), year];
};

/** With only a space to go by, a small number is more likely part of the event, as in "Apollo 11". */
function spaced(isYearFirst: boolean): Form {
  return (line) => {
    const words = line.split(' ');
    for (let count = Math.min(5, words.length - 1); count > 0; count--) {
      const cut = isYearFirst ? count : words.length - count;
      const [left, right] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
      const pair: Pair = isYearFirst ? [right, left] : [left, right];
      if (isYear(pair[1]) && /\d{3}|\p{L}/u.test(pair[1]) && !/^\d{1,2} \d/.test(pair[1])) return pair;
    }
    return undefined;
  };
}

const clearForms = [separated(true), separated(false), bracketed];
const forms = [...clearForms, spaced(true), spaced(false)];

function cardIn(line: string, form: Form): Pair | undefined {
  const pair = line.length > 1000 ? undefined : form(line);
  return pair && isYear(pair[1]) ? pair : undefined;
}

/**
 * Reads a card from each line, such as `1969 - Moon landing` or `Moon landing (1969)`, if that finds more years than
 * `rows` have, which are the same text split as CSV.
 */
export function tableOfLines(text: string, rows: readonly Row[]): DeckTable | undefined {
  const lines = text
    .split('\n')
    .map((written, index) => ({ written: written.replace(/\s+/g, ' ').trim(), number: index + 1 }))
    .filter(({ written }) => /[\p{L}\p{N}]/u.test(written))
    .map(({ written, number }) => ({ line: withoutMarkdown(written.replace(bullet, '')), number }));
  const sample = lines.slice(0, 200);
  const counts = forms.map((form) => sample.filter(({ line }) => cardIn(line, form)).length);
  // "1969 - Moon landing" also has a year and then a space, so a clear form comes first if it fits many lines.
  const clearest = Math.max(...counts.slice(0, clearForms.length));
  const form = forms[counts.indexOf(clearest * 3 >= sample.length ? clearest : Math.max(...counts))];
  const cardOf = (line: string): Pair | undefined =>
    [form, ...clearForms].map((each) => cardIn(line, each)).find(Boolean);

  // CSV finds a year in "4,500 BC - Cats" too, by splitting the true one.
  const split = new Set(
    sample.filter(({ line }) => /\d,\d{3}/.test(cardOf(line)?.[1] ?? '')).map(({ number }) => number),
  );
  const inRows = rows.slice(0, 200).filter((row) => hasYear(row) && !split.has(row[0].line)).length;
  const inLines = sample.filter(({ line }) => cardOf(line)).length;
  if (inLines <= inRows || inLines * 3 < sample.length) return undefined;

  const isMarked = (line: string): boolean => /^#+ /.test(line);
  const [first] = lines;
  const isTitled = isMarked(first.line) || (!cardOf(first.line) && !form(first.line));
  const cards = lines.slice(Number(isTitled)).filter(({ line }) => !isMarked(line));
  return {
    title: isTitled ? first.line.replace(/^#+ |:$/g, '') : '',
    headings: [],
    rows: cards.map(({ line, number }) => rowOf(cardOf(line) ?? form(line.slice(0, 1000)) ?? [line, ''], number)),
    notes: [],
    doubtful: isTitled && !isMarked(first.line) ? [rowOf([first.line], first.number)] : [],
  };
}
