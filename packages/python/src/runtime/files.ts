import { colourNames, hexColour } from '@tortile/core';
import { faceMetrics } from '@tortile/core/font-metrics';
import { sources } from './sources.generated.ts';

function faces(): Record<string, unknown> {
  const fonts = (['sans', 'serif', 'mono'] as const).flatMap((family) =>
    (['regular', 'bold'] as const).flatMap((weight) => [false, true].map((italic) => ({ family, weight, italic }))),
  );
  const nameOf = ({ family, weight, italic }: (typeof fonts)[number]): string =>
    `${family}${weight === 'bold' ? ' bold' : ''}${italic ? ' italic' : ''}`;
  return Object.fromEntries(fonts.map((font) => [nameOf(font), faceMetrics(font)]));
}

/** Our Python files and the tables that they read, by path, for `installPython`. */
export function pythonFiles(): Record<string, string> {
  const names = colourNames().filter((name) => name !== 'transparent');
  const colours = Object.fromEntries(names.map((name) => [name, hexColour(name)]));
  return { ...sources, 'tables.json': JSON.stringify({ colours, faces: faces() }) };
}
