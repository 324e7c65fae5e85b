import { memo } from '@tortile/core';
import type { Program } from '../language/syntax.ts';

/**
 * For each line index, the line that really runs when control falls into it from above. That passes over blank
 * lines, definitions, the branches not taken, and the `end` of an `if`.
 */
export const entriesOf: (program: Program) => Int32Array = memo(({ statements, partners }: Program) => {
  const entries = new Int32Array(statements.length + 1);
  entries[statements.length] = statements.length;
  for (let index = statements.length - 1; index >= 0; index--) {
    const command = statements[index]?.command;
    const partner = partners[index];
    if (!command || (command === 'end' && statements[partner]?.command === 'if')) entries[index] = entries[index + 1];
    else if (command === 'to') entries[index] = entries[partner + 1];
    else if (command === 'else' || command === 'else if') entries[index] = entries[partner];
    else entries[index] = index;
  }
  return entries;
});

/**
 * The line (from 1) before which a breakpoint pauses. On `to` or `else` that is the first line inside; on any other
 * line that is no step, it is the line that runs after it.
 */
export function pauseLineOf(program: Program, line: number): number {
  const command = program.statements[line - 1]?.command;
  if (command === 'else if' || line > program.statements.length) return line;
  return entriesOf(program)[command === 'to' || command === 'else' ? line : line - 1] + 1;
}
