// The small build of exifr, which reads JPEG alone and loads none of Node's modules, comes without types.
declare module 'exifr/dist/mini.esm.mjs' {
  export function orientation(file: Uint8Array): Promise<number | undefined>;
}
