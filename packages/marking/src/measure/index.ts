export * from './compare.ts';
export * from './likeness.ts';
export * from './look.ts';
export * from './mask.ts';
export * from './parts.ts';
export * from './raster.ts';
export * from './sketch.ts';
