const noStep = /^\s*(?:(?:else|finally)\s*:\s*|("""|''').*\1\s*)?(?:#.*)?$/;

/**
 * The line before which a breakpoint pauses. On `def` that is the first line inside; on a line that is no step, such as
 * a comment or `else:`, it is the next line of code.
 */
export function pauseLineOf(lines: readonly string[], line: number): number {
  let index = /^\s*def\b.*:\s*(#.*)?$/.test(lines[line - 1] ?? '') ? line : line - 1;
  while (index < lines.length && noStep.test(lines[index])) index++;
  return index + 1;
}
