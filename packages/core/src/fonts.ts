export { loadFonts } from './font/load.ts';
export { readFont } from './font/read.ts';
