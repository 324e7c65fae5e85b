import type { Frame } from '../run.ts';
import type { PackedProgram } from './program.ts';

const endlessLoop = /^\s*while\b|\b(?:count|cycle|repeat|iter)\(/;

/** A line, and the first lines of the blocks of its function that it lies in. */
function enclosingLines(source: string, line: number): string[] {
  const found: string[] = [];
  let depth = Infinity;
  for (const text of source.split(/\r\n?|\n/, line).reverse()) {
    const indent = text.replaceAll('\t', '        ').search(/\S/);
    if (indent < 0 || indent >= depth || text.trimStart().startsWith('#')) continue;
    depth = indent;
    found.push(text);
    if (/^\s*def\b/.test(text)) break;
  }
  return found;
}

/** Whether a program that was stopped in these calls might never have ended: it was in a loop that has no set end. */
export function mayBeEndless(program: PackedProgram, stack: readonly Frame[]): boolean {
  return (
    stack.length === 0 ||
    stack.some(({ file, line }) => {
      const packed = Object.hasOwn(program.files, file) ? program.files[file] : undefined;
      if (!packed) return true;
      const source = 'text' in packed ? packed.text : atob(packed.base64);
      return enclosingLines(source, line).some((text) => endlessLoop.test(text));
    })
  );
}
