import type { Clue, Code, CodeKind } from './rules/codes.ts';
import type { Evidence, GuessRow } from './rules/evidence.ts';
import type { Variant } from './rules/wording.ts';

/** What the player chooses before a game. */
export interface CodebreakerOptions extends CodeKind {
  readonly breaker: 'player' | 'computer';
  readonly tries: number;
}

/** With a secret, the player guesses it. Without one, the computer guesses the player's. */
export interface CodebreakerSetup extends CodeKind {
  readonly tries: number;
  readonly secret?: Code;
}

/**
 * `hide` starts a game in which the computer guesses; without a code, the player keeps it in mind.
 * `clue` answers the guess in a row, counted from 0, or corrects the answer.
 */
export type CodebreakerAction =
  | { readonly type: 'guess'; readonly code: Code }
  | { readonly type: 'hide'; readonly code?: Code }
  | ({ readonly type: 'clue'; readonly row: number } & Clue);

/** A game as it stands. What a seat sees is the same, but has the secret only if that seat may know it. */
export interface CodebreakerSeen extends Evidence {
  readonly variant: Variant;
  readonly breaker: CodebreakerOptions['breaker'];
  readonly tries: number;
  readonly step: 'hide' | 'guess' | 'clue' | 'correct' | 'cracked' | 'unbroken';
  readonly rows: readonly GuessRow[];
  /** How many codes fit the clues after each row. */
  readonly left: readonly number[];
  /** The rows whose clues cannot all be true. */
  readonly conflict: readonly number[];
  readonly secret?: Code;
}

/** The code or the clue that is being put together. */
export interface Draft {
  readonly pegs: readonly (number | null)[];
  /** Where the next peg goes, if not in the first gap. */
  readonly slot?: number;
  /** The row being corrected, if one was picked. */
  readonly row?: number;
  readonly exact?: number;
  readonly near?: number;
}

/** The types of Mastermind and Bagels. */
export interface CodebreakerParts {
  options: CodebreakerOptions;
  setup: CodebreakerSetup;
  state: CodebreakerSeen;
  action: CodebreakerAction;
  seen: CodebreakerSeen;
  ui: Draft;
}

export const isOver = ({ step }: CodebreakerSeen): boolean => step === 'cracked' || step === 'unbroken';

/** The row whose clue says that it is the code; −1 if there is none. */
export const winningRow = ({ rows, kind }: Evidence): number => rows.findIndex(({ clue }) => clue?.exact === kind.pegs);
