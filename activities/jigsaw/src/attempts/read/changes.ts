import { Scanner } from './scanner.ts';

/** A place where code changes a list in a way that only running it would show. */
export interface Change {
  readonly at: number;
  /** The list that is changed, perhaps through another name. */
  readonly name: string;
}

/** What the reader of a program already knows. */
export interface Known {
  /** Whether a change to the list of this name alters a set. */
  matters(name: string, at: number): boolean;
  /** Where the changes are that it has applied. */
  readonly followed: ReadonlySet<number>;
}

const mostChanges = 20;
const name = String.raw`[\p{L}_][\p{L}\p{N}_]{0,200}`;
const index = String.raw`[ \t]*\[(?:[^\][\n]|\[[^\][\n]{0,40}\]){0,60}\]`;
const method = String.raw`[ \t]*\.[ \t]*(?:append|extend|insert|remove|pop|reverse|sort|clear)[ \t]*\(`;
const mutation = new RegExp(String.raw`(?:${index}){0,3}(?:${method}|[ \t]*[+*]=)|(?:${index}){1,3}[ \t]*=(?!=)`, 'uy');
/** As in `a[0], a[1] = a[1], a[0]` and `a, b = b, a`. */
const unpacking = new RegExp(
  String.raw`(?:${index}){0,3}(?:[ \t]*,[ \t]*${name}(?:${index}){0,3}){1,8}[ \t]*=(?!=)`,
  'uy',
);
const otherName = new RegExp(String.raw`[ \t]*=[ \t]*(${name})(?:\[[^\]:\n]{1,40}\])?[ \t]*(?:[;#\n]|$)`, 'uy');
const loopOver = new RegExp(String.raw`[ \t]+in[ \t]+(?:\w{1,20}\()?(${name})`, 'uy');
const parameters = /[ \t]*\w{0,200}[ \t]*\(([^)]{0,500})/y;

/** Finds the statements that change a set, or one of its placements, after it is written. */
export function findChanges(source: string, { matters, followed }: Known): Change[] {
  const scanner = new Scanner(source, 'python');
  const changes: Change[] = [];
  /** The name that each name was bound to with no copy, as a whole or by one of its entries. */
  const origins = new Map<string, string>();
  /** A name that a list was also given. */
  const twins = new Map<string, string>();
  let isWarned = false;
  let locals: string[] = [];
  let [before, last] = ['', ''];
  for (; !scanner.isDone && changes.length < mostChanges; scanner.next()) {
    const { kind, text, at, startsLine } = scanner.token;
    if (startsLine) isWarned = false;
    if (startsLine && (at === 0 || source[at - 1] === '\n')) locals = [];
    if (kind === 'word' && text === 'def') locals = scanner.ahead(parameters)?.[1].split(/\W+/) ?? [];
    else if (kind === 'word' && last !== '.' && !locals.includes(text)) {
      const startsStatement = startsLine || last === ';' || last === ':';
      const origin = last === 'for' ? scanner.ahead(loopOver) : startsStatement && scanner.ahead(otherName);
      if (origin && !locals.includes(origin[1])) {
        origins.set(text, origins.get(origin[1]) ?? origin[1]);
        if (last !== 'for' && !origin[0].includes('[')) twins.set(origin[1], text);
      } else if (last === 'for' || (startsStatement && scanner.ahead(/[ \t]*=(?!=)/y))) {
        origins.delete(text);
        twins.delete(text);
      } else if (
        last === 'del' ||
        (last === '(' && before === 'shuffle') ||
        scanner.ahead(mutation) ||
        (startsStatement && scanner.ahead(unpacking))
      ) {
        const names = [followed.has(at) ? undefined : text, origins.get(text), twins.get(text)];
        const changed = names.find((other) => other !== undefined && matters(other, at));
        if (changed && !isWarned) changes.push({ at, name: changed });
        isWarned ||= changed !== undefined;
      }
    }
    before = last;
    last = kind === 'string' ? '' : text;
  }
  return changes;
}
