// Masks who wrote a program. Only comments, strings and the header's own variables change, so it runs as it did.
import { replaceText } from '@tortile/python';
import { filledIn } from './header.ts';

/** Hides the names and numbers that one student's headers give. */
export interface Mask {
  /** In a program. */
  source(text: string): string;
  /** In a message or a readme. */
  prose(text: string): string;
  /** In a file's name, where words run together. The extension stays. */
  path(text: string): string;
}

const number = String.raw`(?:student|stu|user|andrew|net|matric\w*|roll)[ _.-]?(?:no|num|number|id|#)|e-?mail`;
const name = String.raw`(?:student|your|my|full|first|last|family|given|partner)(?:'s)?[ _]?names?|surname|students?|authors?|partners?|programmer|coder|collaborators?`;
/** `Student name: Ann Lee`, `__author__ = 'Ann Lee'`, `@author Ann Lee` or `Written by Ann Lee`, at the start of a line. */
const labelled = (labels: string, by: string): RegExp =>
  new RegExp(String.raw`^[ \t#*"'_@-]{0,60}(?:(?:${labels})_{0,2}[ \t.]{0,9}[:=]|${by})[ \t]*(.{1,200})`, 'gim');
const anywhere = labelled(
  `${name}|${number}`,
  String.raw`(?<=@)author\b|(?:written|created|made|coded|submitted) by\b:?`,
);
/** Further down, these describe a function. */
const atTheTop = labelled('names?|id|number', String.raw`by\b:?`);
const leadingComments = /^(?:\s+|#.*|"""[^]*?"""|'''[^]*?''')*/;
const email = /[\p{L}\p{N}._+-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})+/gu;
const numberVariable = /^(student_(?:no|number|id)[ \t]*=[ \t]*)(\d*[1-9]\d*)/gim;
const headerVariable = new RegExp(String.raw`^_{0,2}(?:${name}|${number})_{0,2}[ \t]*=[ \t]*[ru]?$`, 'i');

const hide = (text: string): string =>
  text.replace(/\p{L}/gu, (letter) => (/\p{Ll}/u.test(letter) ? 'x' : 'X')).replace(/\p{N}/gu, '9');
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** What a text's headers give: each name, number or address. */
function valuesIn(text: string, isProgram: boolean): string[] {
  const start = text.slice(0, 3000);
  const top = isProgram ? (leadingComments.exec(start)?.[0] ?? '') : start;
  return [...text.matchAll(anywhere), ...top.matchAll(atTheTop)].flatMap(([line, typed]) => {
    // In code, only a literal is a name: `student = find(3)` is not.
    const isCode = isProgram && /^\s*\w+\s*=/.test(line);
    const value = isCode ? (/^(?:[ru]?(["'])(.*?)\1|(\d+))/.exec(typed)?.slice(2).join('') ?? '') : typed;
    const parts = filledIn(value.replace(email, ''), /[\p{L}\d]/u)?.split(/ and |[&;()<>#]/) ?? [];
    return parts.filter((part) => wordsOf(part).length <= 8);
  });
}

function anyOf(patterns: readonly string[], edge: string): RegExp {
  const choices = [...new Set(patterns)].sort((a, b) => b.length - a.length).join('|') || '(?!)';
  return new RegExp(edge ? `(?<!${edge})(?:${choices})(?!${edge})` : choices, 'giu');
}

/** The mask for one student, from the texts of their programs and of their readmes. */
export function maskFor(programs: readonly string[], notes: readonly string[]): Mask {
  const values = [
    ...programs.flatMap((text) => valuesIn(text, true)),
    ...notes.flatMap((text) => valuesIn(text, false)),
  ]
    .slice(0, 50)
    .map(wordsOf);
  // n01234567 is also written as 1234567.
  const digits = values.flat().flatMap((word) => /[1-9]\d{4,}/.exec(word)?.[0] ?? []);
  const words = [...values.flat().filter((word) => word.length > 1), ...digits];
  const wholeNames = values
    .filter((parts) => parts.length > 1 || /^\P{Script=Latin}{2,}$/u.test(parts.join('')))
    .flatMap((parts) => [parts, parts.toReversed(), [parts[0], ...parts.slice(1).slice(-1)]])
    .filter((parts) => parts.join('').length > 4 || /[^\0-\x7f]/.test(parts.join('')))
    .map((parts) => parts.join(String.raw`[ ,.'’-]{1,3}`));
  const edge = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{N}]`;
  // A word alone in a string may be a colour or a key, as Green is.
  const inStrings = anyOf([...wholeNames, ...digits.map((figures) => `[a-z]?0*${figures}`)], edge);
  const inProse = anyOf(words, edge);
  const inPaths = anyOf(
    words.flatMap((word) => [word, word.normalize('NFD').replace(/\p{M}/gu, '')]),
    '',
  );
  const prose = (text: string): string => text.replace(email, hide).replace(inProse, hide);

  function source(text: string): string {
    const masked = replaceText(text, (part, offset) => {
      const before = text.slice(text.lastIndexOf('\n', offset) + 1, offset).slice(-100);
      const isProse = part.startsWith('#') || (/^("""|''')/.test(part) && /^\s*[ru]?$/.test(before));
      return isProse || headerVariable.test(before) ? prose(part) : part.replace(email, hide).replace(inStrings, hide);
    });
    return masked.replace(numberVariable, (_, start: string, figures: string) => start + hide(figures));
  }

  const path = (text: string): string =>
    text.replace(/^.*?(?=(?:\.\w{1,5}){0,2}$)/s, (stem) => stem.replace(inPaths, hide));
  return { source, prose, path };
}
