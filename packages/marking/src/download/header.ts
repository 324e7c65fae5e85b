// What a program says of who wrote it.

/** What a file's header says. A part is undefined if its line is absent or not filled in. */
export interface Author {
  readonly name?: string;
  readonly number?: string;
  /** The first of its lines, if it has any. */
  readonly line?: number;
}

const placeholder = /(?:put|your|insert|enter) .*here|##|^(?:no name|your name|name|0+)$/i;

/** A header that is pasted from a handout, or typed in Chinese or Japanese, has other spaces and colons. */
export const withPlainSpaces = (text: string): string => text.replace(/\p{Zs}/gu, ' ').replaceAll('：', ':');

/** A header's value, unless it is the template's placeholder. */
export function filledIn(typed: string, needs: RegExp): string | undefined {
  const text = typed.slice(0, 100).replace(/^[\s#]+|[\s#]+$/g, '');
  return needs.test(text) && !placeholder.test(text) ? text : undefined;
}

/** Reads `# Student name: Ann Lee` and `# Student no: n1234567`, or the variables `student_name` and `student_number`. */
export function authorOf(typed: string): Author {
  const source = withPlainSpaces(typed);
  const field = (label: string): RegExpExecArray | null =>
    new RegExp(String.raw`^[ \t]*#[# \t]{0,40}Student[ \t]+(?:${label})[ \t.]{0,9}:(.*)`, 'im').exec(source) ??
    new RegExp(String.raw`^student_(?:${label})[ \t]*=[ \t]*(?:'(.*?)'|"(.*?)"|(\d+))`, 'im').exec(source);
  const [name, number] = [field('name'), field('no|number|id')];
  const valueOf = (found: RegExpExecArray | null): string => found?.slice(1).join('') ?? '';
  const first = number ?? name;
  return {
    name: filledIn(valueOf(name), /\p{L}/u),
    number: filledIn(valueOf(number), /\d/),
    line: first ? source.slice(0, first.index).split('\n').length : undefined,
  };
}
