export { playerChecks } from './check.ts';
export * from './game.ts';
export * from './league.ts';
export * from './python-player.ts';
export * from './trial.ts';
