import { channels } from '@tortile/core';
import { kindOfSide } from '../outline.ts';
import { clusterOf, type JigsawState } from '../rules/table.ts';

/** Pieces in groups. Each piece's key is the number of its group, and then its place in it. */
function groupBy(
  pieces: readonly number[],
  keyOf: (piece: number) => readonly [group: number, place: number],
): number[][] {
  const groups: number[][] = [];
  const keyed = pieces.map((piece) => ({ piece, key: keyOf(piece) })).sort((a, b) => a.key[1] - b.key[1]);
  for (const { piece, key } of keyed) (groups[key[0]] ??= []).push(piece);
  return Object.values(groups);
}

/** Where red, orange, yellow, green, turquoise, blue, purple and pink end, in degrees of hue. */
const hueEnds = [14, 40, 68, 160, 195, 255, 300, 340];

/** Groups pieces by hue, with the pale, the grey and the dark ones apart. Each group runs from light to dark. */
export function groupByColour(pieces: readonly number[], colours: readonly string[]): number[][] {
  return groupBy(pieces, (piece) => {
    const [red, green, blue] = channels(colours[piece]);
    const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
    const darkness = -(0.3 * red + 0.59 * green + 0.11 * blue);
    if (most - least < 26 || most < 56) return [hueEnds.length + (least > 176 ? 0 : most > 88 ? 1 : 2), darkness];
    const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
    return [
      Math.max(
        0,
        hueEnds.findIndex((end) => hue < end),
      ),
      darkness,
    ];
  });
}

/** Groups the corners, then the edges, then inner pieces by their count of tabs. Those that lie alike come together. */
export function groupByShape(state: JigsawState, pieces: readonly number[]): number[][] {
  return groupBy(pieces, (piece) => {
    const { turn } = clusterOf(state, piece);
    const sides = [0, 1, 2, 3].map((side) => kindOfSide(state.setup.cut, piece, (side - turn + 4) % 4));
    const bitsOf = (kind: string): number => sides.reduce((bits, each) => 2 * bits + Number(each === kind), 0);
    const [flats, tabs] = ['flat', 'tab'].map((kind) => sides.filter((each) => each === kind).length);
    return [flats > 0 ? Math.max(0, 2 - flats) : 2 + tabs, 16 * bitsOf('flat') + bitsOf('tab')];
  });
}
