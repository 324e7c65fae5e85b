// The one scan of a program's imports. It knows strings and comments but no grammar, so any Python can be read.

/** A module that an import statement names. */
export interface Import {
  /** The top-level one: `os` for `os.path`. */
  readonly module: string;
  readonly line: number;
}

/** `from art.cats import tom` has the path `art`, `cats` and the member `tom`. A relative one starts with an empty name. */
interface Statement {
  readonly path: readonly string[];
  readonly members: readonly string[];
  readonly isFrom?: boolean;
  readonly line: number;
}

const mostImports = 1000;
const commentOrString = /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|(["'])(?:\\[^]|[^\\\n])*?(?:\2|(?=\n)|$)/g;
const statement =
  /(?<=^|[;:])[ \t]*(?:from[ \t]+(?<from>[\p{L}\p{N}_.]+)[ \t]+)?import\b[ \t]*(?<names>\([^()]*\)|(?:\\\n|[^\n;])*)/gmu;

/** A source with each comment and string replaced by what `replace` makes of it. */
export function replaceText(source: string, replace: (text: string, offset: number) => string): string {
  return source.replace(commentOrString, (text, _long, _short, offset: number) => replace(text, offset));
}

/** A source without its comments and strings, with every line where it was. */
export const codeOf = (source: string): string => replaceText(source, (text) => text.replace(/[^\n]+/g, ''));

function statementsIn(source: string): Statement[] {
  const code = codeOf(source);
  const statements: Statement[] = [];
  let [line, counted] = [1, 0];
  for (const { groups = {}, index } of code.matchAll(statement)) {
    for (; counted < index; counted++) if (code[counted] === '\n') line++;
    const names = groups.names
      .split(',', mostImports)
      .flatMap((name) => /[\p{L}_][\p{L}\p{N}_.]*/u.exec(name)?.[0] ?? []);
    if (groups.from) statements.push({ path: groups.from.split('.'), members: names, isFrom: true, line });
    else statements.push(...names.map((name) => ({ path: name.split('.'), members: [], line })));
    if (statements.length >= mostImports) break;
  }
  return statements;
}

/** The top-level modules that a file's import statements name. Nothing is run. */
export function importsIn(source: string): Import[] {
  return statementsIn(source).flatMap(({ path: [module], line }) => (module ? { module, line } : []));
}

/** Whether a source takes a name from the `.py` file at a path, by `from … import` of that name or of `*`. */
export function takesName(source: string, path: string, name: string): boolean {
  const module = path.replace(/^.*\/|\.py$/g, '');
  return statementsIn(source).some(
    ({ path, members, isFrom }) => isFrom && path.at(-1) === module && (members.length === 0 || members.includes(name)),
  );
}

/** Returns a test of whether a source imports the `.py` file at a path. */
export function importTest(source: string): (path: string) => boolean {
  const statements = statementsIn(source);
  const modules = new Set(statements.flatMap(({ path, members }) => (path.at(-1) ? path : members)));
  // Of `from parts import house`, `house` is a module only if it is in a folder called `parts`.
  const inPackages = new Set(
    statements.flatMap(({ path, members }) => members.map((name) => `${path.at(-1)}/${name}`)),
  );
  // Students call their own drawing turtle.py, and do not mean to import it.
  modules.delete('turtle');
  return (path) => {
    const [name, folder] = path.slice(0, -'.py'.length).split('/').reverse();
    return modules.has(name === '__init__' ? folder : name) || inPackages.has(`${folder}/${name}`);
  };
}
