export * from './attempts/index.ts';
export { gallery } from './gallery/index.ts';
export * from './pictures/index.ts';
export * from './puzzle/index.ts';
