export { bagels, mastermind } from './activity.ts';
export { bagelsArena, mastermindArena } from './player/arena.ts';
export { type Clue, clueFor, type Code, codebreakerLimits, type CodeKind, countCodes } from './rules/codes.ts';
export { contradiction, type Evidence, possibleCodes, type GuessRow } from './rules/evidence.ts';
export type {
  CodebreakerAction,
  CodebreakerOptions,
  CodebreakerParts,
  CodebreakerSetup,
  CodebreakerSeen,
} from './types.ts';
export { type GuessChoice, chooseGuess } from './player/guess.ts';
export { bagelsContest, mastermindContest } from './player/contest.ts';
