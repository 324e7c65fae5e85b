export * from './compare.ts';
export * from './mask.ts';
export * from './raster.ts';
export * from './sketch.ts';
