// Masks who wrote a program. Only comments, strings and the header's own variables change, so it runs as it did.
import { replaceText } from '@tortile/python';
import { filledIn, withPlainSpaces } from './header.ts';

/** Hides the names and numbers that one student's headers give. */
export interface Mask {
  /** In a program. */
  source(text: string): string;
  /** In a message or a readme. */
  prose(text: string): string;
  /** In a file's name, where words run together. The extension stays. */
  path(text: string): string;
}

const ids = String.raw`(?:student|stu|user|andrew|net|matric\w*|roll)[ _.-]?(?:no|num|number|id|#)|id|number|e-?mail`;
const names = String.raw`(?:(?:student|your|my|full|first|last|family|given|partner)(?:'s)?[ _]?)?names?|surname|students?|authors?|partners?|programmer|coder|collaborators?`;
const labelled = (labels: string): RegExp =>
  new RegExp(String.raw`^[ \t#*"'@-]{0,60}(?:${labels})[ \t]*(.{1,200})`, 'gim');
const anywhere = labelled(String.raw`student[ _](?:name|no|number|id)[ \t.]{0,9}[:=]`);
/** Further down, such labels describe a function. */
const atTheTop = labelled(
  String.raw`(?:${names}|${ids})[^:=\n]{0,20}[:=]|(?<=@)author\b|(?:(?:written|created|made|coded|submitted) )?by\b:?`,
);
/** Any other variable may be the assignment's own data. */
const variable = String.raw`^(?:student_(?:name|no|number|id)|__(?:author|email)__)[ \t]*=[ \t]*[ru]?`;
const variableValue = new RegExp(String.raw`${variable}(?:'(.*?)'|"(.*?)"|(\d+))`, 'gim');
const numberVariable = new RegExp(String.raw`(${variable})(\d*[1-9]\d*)`, 'gim');
const beforeValue = new RegExp(`${variable}$`, 'i');
const email = /[\p{L}\p{N}._+-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})+/gu;

const hide = (text: string): string =>
  text.replace(/\p{L}/gu, (letter) => (/\p{Ll}/u.test(letter) ? 'x' : 'X')).replace(/\p{N}/gu, '9');
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const lineBefore = (text: string, offset: number): string =>
  text.slice(Math.max(0, offset - 100), offset).replace(/^[^]*\n/, '');

/** Whether a comment or a string is only for people to read, as a docstring is. */
function isProse(source: string, part: string, offset: number): boolean {
  if (part.startsWith('#')) return true;
  const goesOn = /^[^#\n]*[(,=[{+%\\]\s*$/.test(
    source
      .slice(Math.max(0, offset - 200), offset)
      .trimEnd()
      .replace(/^[^]*\n/, ''),
  );
  return /^("""|''')/.test(part) && /^\s*[ru]?$/.test(lineBefore(source, offset)) && !goesOn;
}

/** What is typed after a header's labels in a program's comments, and in its header's variables. */
function typedInProgram(source: string): string[] {
  const firstDefinition = source.search(/^(?:def|class) |$(?![^])/m);
  const [all, top]: string[][] = [[], []];
  replaceText(source, (part, offset) => {
    if (isProse(source, part, offset)) (offset < Math.min(firstDefinition, 3000) ? top : all).push(part);
    return '';
  });
  const values = [...source.matchAll(variableValue)].map((found) => found.slice(1).join(''));
  return [
    ...values,
    ...typedInProse(top.join('\n')),
    ...[...all.join('\n').matchAll(anywhere)].map(([, typed]) => typed),
  ];
}

const typedInProse = (text: string): string[] => [...text.slice(0, 3000).matchAll(atTheTop)].map(([, typed]) => typed);

/** The words of each name or number in a header's value. A sentence is neither. */
function namesIn(typed: string): string[][] {
  const parts = filledIn(typed.replace(email, ''), /[\p{L}\d]/u)?.split(/ and |[&;()<>#]/) ?? [];
  const isSentence = (words: readonly string[]): boolean =>
    words.length > 8 || words.some((word) => /^(?:the|of|is|this|that|for|with)$/.test(word));
  return parts.map(wordsOf).filter((words) => words.length > 0 && !isSentence(words));
}

function anyOf(patterns: readonly string[], edge: string): RegExp {
  const choices = [...new Set(patterns)].sort((a, b) => b.length - a.length).join('|') || '(?!)';
  return new RegExp(edge ? `(?<!${edge})(?:${choices})(?!${edge})` : choices, 'giu');
}

/** The mask for one student, from the texts of their programs and of their readmes. */
export function maskFor(programs: readonly string[], notes: readonly string[]): Mask {
  const values = [
    ...programs.map(withPlainSpaces).flatMap(typedInProgram),
    ...notes.map(withPlainSpaces).flatMap(typedInProse),
  ]
    .flatMap(namesIn)
    .slice(0, 50);
  // n01234567 is also written as 1234567.
  const digits = values.flat().flatMap((word) => /[1-9]\d{4,}/.exec(word)?.[0] ?? []);
  const words = [...values.flat().filter((word) => word.length > 1), ...digits];
  const wholeNames = values
    .filter((parts) => parts.length > 1 || /^\P{Script=Latin}{2,}$/u.test(parts.join('')))
    .flatMap((parts) => [parts, parts.toReversed(), [parts[0], ...parts.slice(1).slice(-1)]])
    .filter((parts) => parts.join('').length > 4 || /[^\0-\x7f]/.test(parts.join('')))
    .map((parts) => parts.join(String.raw`[\p{Zs},.'’-]{1,3}`));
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
    const masked = replaceText(text, (part, offset) =>
      isProse(text, part, offset) || beforeValue.test(lineBefore(text, offset))
        ? prose(part)
        : part.replace(inStrings, hide),
    );
    return masked.replace(numberVariable, (_, start: string, figures: string) => start + hide(figures));
  }

  const path = (text: string): string =>
    text.replace(/^.*?(?=(?:\.\w{1,5}){0,2}$)/s, (stem) => stem.replace(inPaths, hide));
  return { source, prose, path };
}
