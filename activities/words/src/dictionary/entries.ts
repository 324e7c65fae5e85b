// The word in one line of a published list.

/** What stood beside a word: Hunspell's flags, numbers, or a note such as its meaning. */
export type Extra = 'flags' | 'numbers' | 'note';

export interface Entry {
  readonly word: string;
  readonly extra?: Extra;
}

/** What a list's lines have in common, which settles those that could be read two ways. */
export interface ListStyle {
  /** So `and/or` is a stem with flags, and not a phrase. */
  readonly isHunspell: boolean;
  /** So `cat a pet` is a word with a note, and not a phrase. */
  readonly hasNotes: boolean;
}

const letters = String.raw`[\p{L}\p{M}]+`;
const number = String.raw`[-+]?\d[\d.,e%-]*`;
const gap = String.raw`[\s,;:|"=]+`;
const withFlags = new RegExp(String.raw`^(${letters})/(\S*)(?:\s|$)`, 'u');
const withNumbers = new RegExp(String.raw`^(?:(\d[\d.]*\)?)${gap})?(${letters})(?:${gap}${number}|\s*\(\d+\))?$`, 'u');
const withNote = new RegExp(String.raw`^(?:\d[\d.]*\)?${gap})?(${letters})(${gap})(.)`, 'u');

/** A spreadsheet saves one column with quotes, or with empty columns after it. A document may give it a bullet. */
export function bare(line: string): string {
  let end = line.length;
  while (end > 0 && /[\s,;"\u200b|]/.test(line[end - 1])) end--;
  return line.slice(0, end).replace(/^[\s,;"\u200b|]*(?:[-*•] +)?/, '');
}

export function styleOf(lines: readonly string[]): ListStyle {
  const share = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length / lines.length;
  const flagged = share(withFlags);
  return { isHunspell: flagged > 0.2 || (flagged > 0 && /^\d+$/.test(lines[0])), hasNotes: share(withNote) > 0.5 };
}

/** The word of a line that is more than a word, with its accents still on. Undefined for a phrase, or anything else. */
export function entryOf(line: string, { isHunspell, hasNotes }: ListStyle): Entry | undefined {
  if (!/\p{L}/u.test(line)) return undefined;
  const [, stem, flags] = withFlags.exec(line) ?? [];
  if (stem && (isHunspell || (stem !== stem.toUpperCase() && flags === flags.toUpperCase())))
    return { word: stem, extra: 'flags' };
  const counted = withNumbers.exec(line)?.[2];
  if (counted) return counted === line ? { word: line } : { word: counted, extra: 'numbers' };
  const [, word, between, next] = withNote.exec(line) ?? [];
  if (!word) return undefined;
  const isHeadword = word.length > 1 && word === word.toUpperCase() && next !== next.toUpperCase();
  return hasNotes || isHeadword || between.includes('\t')
    ? { word, extra: /\d/.test(next) ? 'numbers' : 'note' }
    : undefined;
}
