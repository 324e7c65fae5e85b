/** The version of Pyodide that the runtime is written for. */
export const pyodideVersion: string = '314.0.8';

/** The files of the `pyodide` package that a site must serve, and their sizes in bytes. */
export const pyodideSizes = {
  'pyodide.js': 18_726,
  'pyodide.asm.mjs': 1_250_259,
  'pyodide.asm.wasm': 9_597_892,
  'python_stdlib.zip': 2_545_550,
} as const;

/** Those files' bytes. */
export type PyodideFiles = Readonly<Record<keyof typeof pyodideSizes, Uint8Array>>;
