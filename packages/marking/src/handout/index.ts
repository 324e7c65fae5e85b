export { type LackingFunction, lackingFunctions } from './lacking.ts';
export { makeHandout, type Withheld } from './make.ts';
export { readHandout } from './read.ts';
export type { Handout, ModelAnswer } from './types.ts';
