import type { CodeKind } from '../rules/codes.ts';

/** A guess, as its place in the code book, and what follows each clue, by `clueKey`. */
type Plan = readonly [guess: number, next?: { readonly [key: string]: Plan | undefined }];

/** A plan for a whole game, searched ahead of time. */
export interface Strategy {
  readonly kind: CodeKind;
  readonly plan: Plan;
}
