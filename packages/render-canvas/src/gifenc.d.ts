// gifenc comes without types, and Node finds named exports only in this build.
declare module 'gifenc/dist/gifenc.esm.js' {
  export function quantize(rgba: Uint8Array, mostColours: number): number[][];
  export function applyPalette(rgba: Uint8Array, palette: number[][]): Uint8Array;
}
