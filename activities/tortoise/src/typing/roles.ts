import { spelledColour } from '../rules/language/colour.ts';
import { colourWords, firstWord, type Token, tokenise } from '../rules/language/tokens.ts';
import { blockWords, commandNames, functionGuides, joiningWords } from '../rules/language/words.ts';

/** What a stretch of a line is, for highlighting. */
export type Role = 'keyword' | 'command' | 'procedure' | 'function' | 'name' | 'number' | 'text' | 'sign' | 'comment';

/** A stretch of a line, by offsets from 0. One that spells a colour has it as `#rrggbb`. */
export interface Highlight {
  readonly from: number;
  readonly to: number;
  readonly role: Role;
  readonly colour?: string;
}

const keywords = new Set([...blockWords, 'else', 'end', 'set', 'stop']);

function roleOf({ kind, key }: Token, index: number, head: string): Role {
  if (kind !== 'word') return kind === 'hex' ? 'text' : kind;
  if (index === 0) return keywords.has(key) ? 'keyword' : commandNames.has(key) ? 'command' : 'procedure';
  if (index === 1 && head === 'to') return 'procedure';
  if (index === 1 && colourWords.has(head)) return key === 'rgb' || key === 'hsl' ? 'function' : 'text';
  if (joiningWords.has(key) || (key === 'if' && head === 'else')) return 'keyword';
  return functionGuides.has(key) ? 'function' : 'name';
}

/** The parts of any one line, finished or not. */
export function highlightLine(line: string): Highlight[] {
  const tokens = tokenise(line);
  const parts: Highlight[] = tokens.map((token, index) => ({
    from: token.column - 1,
    to: token.column - 1 + token.length,
    role: roleOf(token, index, tokens[0].key),
  }));
  const named = tokens.slice(1).filter(({ kind }) => kind !== 'comment');
  const colour = named.length > 0 && colourWords.has(tokens[0].key) && spelledColour(named);
  if (colour) parts.splice(1, named.length, { from: parts[1].from, to: parts[named.length].to, role: 'text', colour });
  return parts;
}

/** How many levels a line is indented from the line above it, which is not blank. */
export function indentChange(above: string, line: string): number {
  const [before, word] = [firstWord(above), firstWord(line)];
  return Number(blockWords.has(before) || before === 'else') - Number(word === 'end' || word === 'else');
}
