import { channels, type Colour, coordsPerVerb, hexColour, type Matrix, type PathData } from '@tortile/core';

const entities: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that stays text in an element or an attribute. Characters that XML forbids become spaces. */
export function escapeText(content: string): string {
  return content.replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => entities[character] ?? ' ');
}

/** A coordinate, to a thousandth, or finer for a small one that a transform may enlarge. */
export function number(value: number): string {
  if (Number.isInteger(value)) return `${value}`;
  const steps = value > 10 || value < -10 ? 1e3 : value > 0.01 || value < -0.01 ? 1e5 : 1e12;
  return `${Math.round(value * steps) / steps || 0}`;
}

/** The value of a `transform` attribute. */
export function transformValue([a, b, c, d, e, f]: Matrix): string {
  if (a === 1 && b === 0 && c === 0 && d === 1) return `translate(${number(e)} ${number(f)})`;
  return `matrix(${[a, b, c, d].map((value) => Number(value.toPrecision(9))).join(' ')} ${number(e)} ${number(f)})`;
}

/** The value of a `d` attribute. */
export function pathValue({ verbs, coords }: PathData): string {
  let value = '';
  // Joined a batch at a time, since a string that is added to piece by piece keeps every piece in memory.
  for (let start = 0, at = 0; start < verbs.length; start += 4096) {
    const steps: string[] = [];
    for (let step of verbs.slice(start, start + 4096)) {
      for (let i = 0, count = coordsPerVerb[step]; i < count; i++)
        step += i ? ` ${number(coords[at++])}` : number(coords[at++]);
      steps.push(step);
    }
    value += steps.join('');
  }
  return value;
}

/** A colour attribute, with its opacity apart, which SVG 1.1 readers need. */
export function colourAttributes(name: string, colour: Colour, opacityName: string = `${name}-opacity`): string {
  const hex = hexColour(colour);
  if (hex.length === 7) return ` ${name}="${hex}"`;
  return ` ${name}="${hex.slice(0, 7)}" ${opacityName}="${number(channels(hex)[3])}"`;
}
