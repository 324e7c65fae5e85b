import { colourNames, hexColour, measureText } from '@tortile/core';
import { sources } from './sources.generated.ts';

/** Latin letters, with their accents. Python estimates the width of the rest. */
const measuredCharacters = 0x180;

/** Our Python files and the tables that they read, by path, for `installPython`. */
export function pythonFiles(): Record<string, string> {
  const names = colourNames().filter((name) => name !== 'transparent');
  const colours = Object.fromEntries(names.map((name) => [name, hexColour(name)]));
  const widthsOf = (weight: 'regular' | 'bold'): number[] =>
    Array.from({ length: measuredCharacters }, (_, code) =>
      measureText(String.fromCharCode(code), { size: 1, weight }),
    );
  const widths = { regular: widthsOf('regular'), bold: widthsOf('bold') };
  return { ...sources, 'tables.json': JSON.stringify({ colours, widths }) };
}
