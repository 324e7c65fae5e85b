// The first draft of an assignment, from the teacher's own answer.
import { stringify } from 'yaml';
import { statementsOf } from '../source/statements.ts';

/** The top-level functions of a program, each with its first line, such as `area(width, height)`. */
export function functionsOf(source: string): { name: string; head: string }[] {
  const lines = source.split(/\r\n?|\n/);
  return statementsOf(source).flatMap(({ indent, code, line }) => {
    const [start, name] = (indent === 0 && /^def\s+([^\s(]+)\s*\(/.exec(code)) || [];
    if (start === undefined) return [];
    const written = lines.slice(line - 1, line - 1 + code.split('\n').length).join('\n');
    let depth = 0;
    // The body may follow on the same line.
    const end = written.split('').findIndex((character) => {
      depth += '([{'.includes(character) ? 1 : ')]}'.includes(character) ? -1 : 0;
      return character === ':' && depth === 0;
    });
    return { name, head: end < 0 ? `${name}()` : written.slice(0, end).replace(/^def\s+/, '') };
  });
}

/** The model's imports, but for those of `privateFiles`, and an empty function for each of its own. */
export function starterOf(model: string, privateFiles: readonly string[] = []): string {
  const ownModules = privateFiles.map((name) => name.replace(/\.pyw?$|\/.*/i, ''));
  const imports = statementsOf(model).flatMap(({ indent, code }) => {
    const module = /^(?:import|from)\s+(\w+)[^;]*$/.exec(code)?.[1];
    return indent === 0 && module !== undefined && !ownModules.includes(module) ? code : [];
  });
  const stubs = functionsOf(model).map(({ head }) => `def ${head}:\n    pass`);
  const parts = [imports.join('\n'), ...(stubs.length > 0 ? stubs : ['# Write your program here.'])];
  return `${parts.filter((part) => part !== '').join('\n\n\n')}\n`;
}

/** The model's functions that a call names. A check that makes the call asks students for them. */
export function functionsCalled(model: string, call: string): string[] {
  const called = [...call.matchAll(/(?<![.\p{L}\p{N}_])([\p{L}_][\p{L}\p{N}_]*)\s*\(/gu)].map(([, name]) => name);
  return functionsOf(model).flatMap(({ name }) => (called.includes(name) ? name : []));
}

/** An assignment file and a starter, by name, for a model and the files beside it. None of those is given to students. */
export function filesForModel(name: string, source: string, others: readonly string[] = []): Record<string, string> {
  const template = [name, ...others].includes('starter.py') ? 'student.py' : 'starter.py';
  const stem = name.replace(/\.\w+$/, '').replace(/[-_ ]*(?:solution|model|answer)s?$/i, '');
  const keys = {
    title: stem.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase()) || 'My assignment',
    brief: '',
    model: name,
    template,
    criteria: [
      { id: 'works', title: 'It works', marks: 8, byEye: true },
      { id: 'style', title: 'Names and comments', marks: 2, byEye: true },
    ],
    flags: [{ id: 'runs', use: 'runs' }],
  };
  return { 'assignment.yaml': stringify(keys), [template]: starterOf(source, others) };
}
