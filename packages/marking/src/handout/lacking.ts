import { type Program, sourceOf } from '@tortile/python';
import { nearest } from '@tortile/read';
import { type Statement, statementsOf } from '../source/statements.ts';

/** A function that an assignment asks for, and that a program does not have. */
export interface LackingFunction {
  readonly name: string;
  /** The function of the main file that was probably meant. It has the same name if it is inside another. */
  readonly meant?: { readonly name: string; readonly line: number };
}

const definedBy = ({ code }: Statement): string | undefined => /^(?:def|class)\s+([^\s(:]+)/.exec(code)?.[1];

/** The statements that are in no function or class. */
function outermost(statements: readonly Statement[]): Statement[] {
  let within = Infinity;
  return statements.filter((statement) => {
    if (statement.indent > within) return false;
    within = definedBy(statement) ? statement.indent : Infinity;
    return true;
  });
}

/** Which of some functions no file of a program defines, assigns or imports. */
export function lackingFunctions({ main, files }: Program, wanted: readonly string[]): LackingFunction[] {
  const statementsIn = (name: string): Statement[] =>
    files[name].length > 0 ? statementsOf(sourceOf(files[name])) : [];
  const others = Object.keys(files).filter((name) => name !== main && /\.pyw?$/i.test(name));
  const own = statementsIn(main);
  const bound = [own, ...others.map(statementsIn)]
    .flatMap(outermost)
    .flatMap((each) => definedBy(each) ?? /^from\s.*|^[^=(]+(?==)/s.exec(each.code)?.[0].split(/[\s,():]+/) ?? []);
  const spare = own.flatMap((each) => {
    const name = definedBy(each);
    return name === undefined || (wanted.includes(name) && bound.includes(name)) ? [] : { name, line: each.line };
  });
  const names = spare.map(({ name }) => name);
  return wanted
    .filter((name) => !bound.includes(name))
    .map((name) => {
      const found = names.includes(name) ? name : nearest(name, names);
      const meant = spare.find((each) => each.name === found);
      return { name, ...(meant && { meant }) };
    });
}
