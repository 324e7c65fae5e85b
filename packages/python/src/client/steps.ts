import type { StepEvent, TracedFrame, Variable } from '../live.ts';
import type { RunEvent } from './events.ts';

function withVariable(variables: readonly Variable[], { name, type, value }: Variable): Variable[] {
  const at = variables.findIndex((variable) => variable.name === name);
  const entry = type ? [{ name, type, value }] : [];
  return at < 0 ? [...variables, ...entry] : variables.toSpliced(at, 1, ...entry);
}

/** Returns a function that turns each step's changes into the whole step, which shares the rest with the one before. */
export function stepReader(): (sent: Extract<RunEvent, { type: 'step' }>) => StepEvent | undefined {
  const stack: TracedFrame[] = [];
  return ({ line, kept = stack.length, calls = [], changes = [] }) => {
    stack.length = Math.min(kept, stack.length);
    for (const [file, at, name] of calls)
      stack.push({ file, line: at, name, variables: [], caller: stack.at(-1) ?? null, depth: stack.length });
    const top = stack.length - 1;
    if (top < 0) return undefined;
    let outermost = top;
    for (const [depth, name, type, value] of changes) {
      if (depth > top) continue;
      stack[depth] = { ...stack[depth], variables: withVariable(stack[depth].variables, { name, type, value }) };
      outermost = Math.min(outermost, depth);
    }
    for (let depth = outermost; depth <= top; depth++) {
      stack[depth] = { ...stack[depth], caller: stack[depth - 1] ?? null, ...(depth === top && line > 0 && { line }) };
    }
    return { type: 'step', file: stack[top].file, line, frame: line > 0 ? stack[top] : { ...stack[top], line } };
  };
}
