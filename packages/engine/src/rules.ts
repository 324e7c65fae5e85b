// What a game's rules and computer players need. Nothing here draws.
export * from './activity.ts';
export * from './arena.ts';
export * from './contest.ts';
export { hashText } from './hash.ts';
export * from './link.ts';
export { clamp } from './motion.ts';
export * from './random.ts';
export * from './save.ts';
export * from './schemas.ts';
export * from './seats.ts';
export * from './session.ts';
export * from './tool.ts';
export * from './tree-search.ts';
export * from './wording.ts';
