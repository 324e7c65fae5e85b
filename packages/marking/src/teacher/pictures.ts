// The pictures that one call of a teacher's check has, by their numbers.
import { type Box, centreOf, colourNames, InputError, parseColour, unite } from '@tortile/core';
import type { Drawing } from '@tortile/python';
import { quote } from '@tortile/read';
import { closeUpOf, groundOf, type Picture, pictureOf, windowOf } from '../evidence/picture.ts';
import { Look, sketchOf } from '../measure/look.ts';

/** What `Picture` of checking.py asks. */
export interface Measurement {
  readonly picture: number;
  readonly what: string;
  readonly x: number;
  readonly y: number;
  readonly gap: number;
  readonly box: readonly number[];
  readonly colours: readonly string[];
  readonly other: number;
  readonly moved: boolean;
}

/** A window at one moment. */
interface Shot {
  readonly caption: string;
  readonly drawing: Drawing;
  readonly isModels: boolean;
}

interface Entry {
  readonly shot: Shot;
  /** A whole window's is made when it is first measured. */
  look?: Look;
  readonly isPart?: boolean;
  /** All the parts that it is one of. */
  group?: readonly Entry[];
}

const world: Box = { x: -2000, y: -2000, width: 4000, height: 4000 };
const mostShown = 4;
const mostBoxed = 40;
/** Pixels. Fewer cannot be seen. */
const speck = 6;

let names: Map<string, string> | undefined;

/** A colour's shortest name, or else its `#rrggbb`. */
function nameOf(hex: string): string {
  const byLength = (): string[] => colourNames().sort((a, b) => b.length - a.length || b.localeCompare(a));
  names ??= new Map(
    byLength()
      .filter((name) => !/\d|^(?:aqua|fuchsia)$/.test(name))
      .map((name) => [parseColour(name) ?? '', name]),
  );
  return names.get(hex) ?? hex;
}

function hexOf(colour: string): string {
  const hex = parseColour(colour);
  if (!hex) throw new InputError(`${quote(colour)} is not a colour.`);
  return hex;
}

export function canonicalColour(colour: string): string {
  return nameOf(parseColour(colour) ?? colour);
}

/** A turtle's y grows upwards, and its origin is the window's centre. */
function signOf({ widgets, centre }: Drawing): 1 | -1 {
  return !widgets && Math.hypot(centre.x, centre.y) < 2 ? -1 : 1;
}

export class Pictures {
  private readonly entries: Entry[] = [];
  /** What has been measured, the latest last. */
  private readonly seen: Set<Entry> = new Set();
  private lastSeen: readonly Entry[] = [];

  add(shot: Shot): number {
    return this.entries.push({ shot }) - 1;
  }

  /** The line that drew what was last measured. */
  get line(): number | undefined {
    return this.lastSeen.find(({ isPart }) => isPart)?.look?.line;
  }

  /** The last few windows that were measured, or else the last that there was. The parts last measured are boxed. */
  shown(): Picture[] {
    const measured = [...this.seen].map(({ shot }) => shot).reverse();
    const shots = [...new Set(measured.length > 0 ? measured : this.entries.slice(-1).map(({ shot }) => shot))];
    const order = (shot: Shot): number => this.entries.findIndex((entry) => entry.shot === shot);
    const drawn = shots.slice(0, mostShown).filter(({ drawing }) => drawing.items.length > 0 || drawing.widgets);
    const pictures = drawn
      .sort((a, b) => order(a) - order(b))
      .map((shot) => {
        const guides = this.lastSeen.flatMap(
          ({ look, isPart, shot: own }) => (isPart && own === shot && look?.box) || [],
        );
        return pictureOf(shot.caption, shot.drawing, { isModels: shot.isModels, ...(guides.length > 0 && { guides }) });
      });
    return closeUpOf(pictures);
  }

  measure(request: Measurement): unknown {
    const entry = this.entries[request.picture];
    const { shot } = entry;
    const sign = signOf(shot.drawing);
    const look = this.lookAt(entry);
    // A check weighs each part to count them, so none of them stands out.
    this.lastSeen = request.what === 'ink' && entry.group ? entry.group : [entry];
    const cornersOf = ({ x, y, width, height }: Box): unknown[] => [
      x,
      sign * y,
      x + width,
      sign * (y + height),
      sign < 0,
    ];
    const boxOf = ([left, low, right, high]: readonly number[]): Box => ({
      x: left,
      y: sign > 0 ? low : -high,
      width: right - left,
      height: high - low,
    });
    const keep = (part: Look): number => this.entries.push({ shot, look: part, isPart: true }) - 1;
    switch (request.what) {
      case 'box':
        return look.box ? cornersOf(look.box) : null;
      case 'window':
        return cornersOf(windowOf(shot.drawing));
      case 'background':
        return nameOf(groundOf(shot.drawing));
      case 'colours':
        return look.colours.map(nameOf);
      case 'texts':
        return look.texts.map(({ text, box, ink }) => [text, cornersOf(box), nameOf(ink.shape.colour)]);
      case 'ink':
        return look.area;
      case 'colourAt': {
        const colour = look.colourAt({ x: request.x, y: sign * request.y });
        return colour ? nameOf(colour) : null;
      }
      case 'parts': {
        const numbers = look.parts(Math.min(200, Math.max(0, request.gap))).map(keep);
        const group = numbers.slice(0, mostBoxed).map((number) => this.entries[number]);
        for (const number of numbers) this.entries[number].group = group;
        this.lastSeen = group;
        return numbers;
      }
      case 'within':
      case 'outside':
        return keep(look[request.what](boxOf(request.box)));
      case 'only':
      case 'without':
        return keep(look.inColours(request.colours.map(hexOf), request.what === 'only'));
      default:
        return this.compare(entry, this.entries[request.other], request.moved);
    }
  }

  private compare(one: Entry, other: Entry, isMoved: boolean): [share: number, areAlike: boolean] {
    const [a, b] = [this.lookAt(one), this.lookAt(other)];
    this.lastSeen = [one, other];
    const [from, to] = [a.box, b.box].map((box) => centreOf((isMoved && box) || world));
    const unlike = unite(a.box, b.box) ? a.unlike(b, { x: to.x - from.x, y: to.y - from.y }) : 0;
    const [ours, theirs] = [a, b].map(({ texts }) =>
      texts
        .map(({ text }) => text)
        .sort()
        .join('\n'),
    );
    return [unlike / Math.max(1, a.area + b.area), unlike < speck && ours === theirs];
  }

  private lookAt(entry: Entry): Look {
    const { drawing } = entry.shot;
    this.seen.delete(entry);
    this.seen.add(entry);
    return (entry.look ??= Look.of(sketchOf(drawing.items), groundOf(drawing), world));
  }
}
