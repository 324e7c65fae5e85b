import { InputError, type Problem } from '@tortile/core';

/** A call's outcome as it crosses from a worker, where comlink would turn an `InputError` into a plain error. */
export type Outcome = { readonly value: unknown } | { readonly problems: readonly Problem[] };

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

export function valueOf(outcome: Outcome): unknown {
  if ('problems' in outcome) throw new InputError([...outcome.problems]);
  return outcome.value;
}
