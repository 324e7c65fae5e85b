import cssNames from 'color-name';
import parseCss from 'color-parse';
import { colourTable } from './colour-table.ts';
import { InputError } from './errors.ts';
import type { Colour } from './scene.ts';

const fullHex = /^#[0-9a-f]{6}(?:[0-9a-f]{2})?$/;
/** How bright the shades 2, 3 and 4 of a colour are beside its shade 1. */
const shades = [0.9356, 0.8066, 0.5484];
let byName: Map<string, string> | undefined;

function namedColours(): Map<string, string> {
  if (byName) return byName;
  byName = new Map([['transparent', '#00000000']]);
  for (const [name, [red, green, blue]] of Object.entries(cssNames)) byName.set(name, rgb(red, green, blue));
  for (const entry of colourTable.split(',')) {
    const [name, hex] = entry.split(' ');
    byName.set(name, `#${hex}`);
    for (const [index, share] of name.endsWith('1') ? shades.entries() : []) {
      const [red, green, blue] = channels(`#${hex}`).map((value) => Math.floor(value * share));
      byName.set(name.replace('1', `${index + 2}`), rgb(red, green, blue));
    }
  }
  for (let percent = 0; percent <= 100; percent++) {
    // X11 rounded these in binary floating point, which takes gray50 and gray90 down.
    const level = percent * 2.55;
    byName.set(`gray${percent}`, rgb(level, level, level));
  }
  for (const [name, value] of [...byName]) byName.set(name.replace('gray', 'grey'), value);
  return byName;
}

/** Every colour name, in lower case and without spaces. */
export function colourNames(): string[] {
  return [...namedColours().keys()];
}

/** Any colour as `#rrggbb` or `#rrggbbaa`, or undefined if it is not one. Case and spaces in names do not matter. */
export function parseColour(colour: string): string | undefined {
  if (fullHex.test(colour)) return colour;
  const lower = String(colour).trim().toLowerCase();
  if (fullHex.test(lower)) return lower;
  if (!/^(#|(rgb|hsl)a?\([^)]*\)$)/.test(lower)) return namedColours().get(lower.replace(/\s/g, ''));
  const { space, values, alpha } = parseCss(lower.replace(/[\s,/]+/g, ' '));
  const [first, second, third] = values;
  if (space === 'rgb') return rgb(first, second, third, alpha);
  return space && fade(hsl(first, second / 100, third / 100), alpha);
}

/** Like `parseColour`, but an unknown colour is an error. */
export function hexColour(colour: Colour): string {
  const hex = parseColour(colour);
  if (!hex)
    throw new InputError(`unknown colour "${colour}". Use a name such as "sea green", or hex such as "#2e8b57".`);
  return hex;
}

/** A colour from red, green and blue (0 to 255), and opacity (0 to 1). */
export function rgb(red: number, green: number, blue: number, alpha: number = 1): string {
  const byte = (value: number): string =>
    Math.round(Math.min(255, Math.max(0, value)))
      .toString(16)
      .padStart(2, '0');
  return `#${byte(red)}${byte(green)}${byte(blue)}${alpha < 1 ? byte(alpha * 255) : ''}`;
}

/** A colour from a hue in degrees, and saturation and lightness from 0 to 1. */
export function hsl(hue: number, saturation: number, lightness: number): string {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number): number => {
    const sector = (((offset + hue / 30) % 12) + 12) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return rgb(channel(0), channel(8), channel(4));
}

/** A colour's red, green and blue (0 to 255) and opacity (0 to 1). */
export function channels(colour: Colour): [red: number, green: number, blue: number, alpha: number] {
  const hex = `${hexColour(colour)}ff`;
  const byte = (at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [byte(1), byte(3), byte(5), byte(7) / 255];
}

/** A colour with its opacity multiplied. */
export function fade(colour: Colour, opacity: number): string {
  const [red, green, blue, alpha] = channels(colour);
  return rgb(red, green, blue, alpha * opacity);
}

/** The colour a share of the way from one to another. */
export function mix(from: Colour, to: Colour, share: number): string {
  const end = channels(to);
  const [red, green, blue, alpha] = channels(from).map((value, i) => value + (end[i] - value) * share);
  return rgb(red, green, blue, alpha);
}
