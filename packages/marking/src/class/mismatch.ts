import { listOf } from '@tortile/engine';
import type { Assignment } from '../assignment/assignment.ts';
import type { Submission } from '../download/index.ts';

/** A warning for a class of which hardly any program defines what the assignment asks for. `name` is what to call it. */
export function describeMismatch(
  { defines, rubric }: Assignment,
  submissions: readonly Submission[],
  name: string = rubric.title,
): string | undefined {
  const programs = submissions.filter(({ main }) => typeof main !== 'string');
  const wanted = programs.filter(({ isWanted }) => isWanted).length;
  if (wanted >= programs.length / 5) return undefined;
  const who = wanted === 0 ? 'no program defines' : `only ${wanted} of ${programs.length} programs define`;
  return `This does not look like the ${name} assignment: ${who} ${listOf(defines, 'or')}.`;
}
