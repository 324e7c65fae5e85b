export * from './attempts/index.ts';
export { gallery } from './pictures/gallery.ts';
export * from './pictures/index.ts';
export * from './puzzle/index.ts';
