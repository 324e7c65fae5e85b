// Writes a package's API reference from its built declarations.
import ts from 'typescript';
import { libraries } from './packages.ts';

const program = ts.createProgram(
  libraries.flatMap(({ entries }) => entries.map(({ types }) => types)),
  { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true, strict: true },
);
const checker = program.getTypeChecker();

const resolved = (symbol: ts.Symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const statementOf = (node: ts.Node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

/** A parameter that is taken apart has no name of its own, so it is called after its type. */
function nameOf({ type }: ts.ParameterDeclaration) {
  const [, name = 'Options'] = /^(?:(?:Pick|Omit|Partial|Readonly)<)*([A-Z]\w*)/.exec(type?.getText() ?? '') ?? [];
  return ts.isTupleTypeNode(type ?? ts.factory.createNull())
    ? 'values'
    : name.replace(/^.*(?=[A-Z])/, '').toLowerCase();
}

function codeOf(declaration: ts.Node) {
  const statement = statementOf(declaration);
  const edits: [node: ts.Node, text: string][] = [];
  const visit = (node: ts.Node) => {
    const isHidden =
      ts.isClassElement(node) &&
      (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private || node.getText() === '#private;');
    if (isHidden) return void edits.push([node, '']);
    if (ts.isParameter(node) && !ts.isIdentifier(node.name)) edits.push([node.name, nameOf(node)]);
    ts.forEachChild(node, visit);
  };
  visit(statement);
  let code = statement.getText();
  for (const [node, text] of edits.reverse()) {
    const start = text ? node.getStart() : node.getFullStart();
    code = code.slice(0, start - statement.getStart()) + text + code.slice(node.getEnd() - statement.getStart());
  }
  return code
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\(['"][^'"]*['"]\)\./g, '')
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2));
}

function commentOf(declaration: ts.Node) {
  const [comment] = ts.getJSDocCommentsAndTags(statementOf(declaration)).slice(-1);
  return (
    comment
      ?.getText()
      .replace(/^\/\*\*\s*|\s*\*\/$/g, '')
      .replace(/^ *\* ?/gm, '') ?? ''
  );
}

/** The types of a package that some declarations name. */
function typesNamedBy(declarations: readonly ts.Node[], folder: string) {
  const found: ts.Symbol[] = [];
  const visit = (node: ts.Node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const [declaration] = (symbol && resolved(symbol).declarations) || [];
    const isOwn = declaration?.getSourceFile().fileName.startsWith(`${folder.replaceAll('\\', '/')}/dist/`);
    if (symbol && isOwn && ts.isSourceFile(statementOf(declaration).parent ?? declaration))
      found.push(resolved(symbol));
    ts.forEachChild(node, visit);
  };
  declarations.forEach(visit);
  return found;
}

/** A package's reference, and the names of its exports that have no doc comment. */
export function referenceOf({ name, folder, entries }: (typeof libraries)[number]) {
  const described = new Set<ts.Symbol>();
  const undocumented: string[] = [];
  const partOf = (title: string, symbol: ts.Symbol) => {
    const declarations = symbol.declarations!.filter((node) => !ts.isSourceFile(node));
    const code = `\`\`\`ts\n${declarations.map(codeOf).join('\n')}\n\`\`\``;
    return [`### ${title}`, code, ...new Set(declarations.map(commentOf).filter(Boolean))].join('\n\n');
  };
  const sections = entries.flatMap(({ specifier, types }) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)!)!);
    const isValue = (symbol: ts.Symbol) => Number(Boolean(resolved(symbol).flags & ts.SymbolFlags.Value));
    exported.sort((a, b) => isValue(b) - isValue(a) || a.name.localeCompare(b.name, 'en'));
    const again = exported.filter((symbol) => described.has(resolved(symbol))).map((symbol) => `\`${symbol.name}\``);
    const fresh = exported.filter((symbol) => !described.has(resolved(symbol)));
    for (const symbol of fresh) {
      described.add(resolved(symbol));
      if (!resolved(symbol).declarations!.some(commentOf)) undocumented.push(symbol.name);
    }
    const others = again.length > 0 ? [`It has ${again.join(', ')}, as above.`] : [];
    return [`## ${specifier}`, ...others, ...fresh.map((symbol) => partOf(symbol.name, resolved(symbol)))];
  });
  const named: string[] = [];
  // A set's loop also visits what is added to it on the way.
  for (const symbol of described) {
    for (const other of typesNamedBy(symbol.declarations!, folder))
      if (!described.has(other) && described.add(other)) named.push(partOf(other.name, other));
  }
  const heading = `# The API of @tortile/${name}

\`pnpm api\` writes this from the source. What the README and the manual show keeps working in later releases, or has its
upgrade step in the changelog. Any other export may change.`;
  const rest = named.length > 0 ? ['## Types that these name, which are not exported', ...named] : [];
  return { text: `${[heading, ...sections, ...rest].join('\n\n')}\n`, undocumented };
}
