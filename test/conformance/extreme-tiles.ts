import {
  circle,
  group,
  linearGradient,
  outlineOf,
  path,
  PathBuilder,
  points,
  polygon,
  polyline,
  scale,
  text,
  translate,
} from '../../packages/core/src/index.ts';
import { black, blue, box, red, white, type Tiles } from './tile.ts';

/** What reaches far beyond its tile is clipped to it. */
const inTile = (...nodes) => [group(nodes, { clip: outlineOf(box(2, 2, 116, 116)) })];

/** A square, a line, a mark and a letter, in units of a given size. */
const inUnitsOf = (unit) => [
  box(10 * unit, 10 * unit, 40 * unit, 40 * unit, { fill: red }),
  polyline([70 * unit, 30 * unit, 110 * unit, 30 * unit], { stroke: blue, strokeWidth: 10 * unit }),
  points([90 * unit, 90 * unit], { radius: 12 * unit, fill: red }),
  text('H', { x: 10 * unit, y: 110 * unit, size: 64 * unit, weight: 'bold' }),
];
const unitProbes: Tiles[string]['probes'] = [
  [30, 30, red],
  [90, 30, blue],
  [90, 40, white],
  [90, 90, red],
  [18, 106, black],
];

export const extremeTiles: Tiles = {
  'strokes of no length': {
    nodes: [
      ...(['butt', 'round', 'square'] as const).map((cap, i) =>
        polyline([22 + 38 * i, 25, 22 + 38 * i, 25], { stroke: black, strokeWidth: 30, cap }),
      ),
      path(new PathBuilder().moveTo(22, 65).closePath().moveTo(60, 65).lineTo(100, 65).moveTo(22, 100).build(), {
        stroke: blue,
        strokeWidth: 20,
        cap: 'square',
      }),
      polygon([98, 100, 98, 100, 98, 100], { stroke: red, strokeWidth: 20, cap: 'round', dash: [9, 9] }),
    ],
    probes: [
      [22, 25, white],
      [60, 13, black],
      [47, 12, white],
      [85, 12, black],
      [14, 57, blue],
      [80, 65, blue],
      [22, 100, white],
      [98, 100, red],
    ],
  },
  // The first falls by 1 in 10 from y = 20, and the second by 1 in 2 from y = 50.
  'far lines': {
    nodes: inTile(
      polyline([-1e6, -99_980, 1e6, 100_020], { stroke: black, strokeWidth: 6 }),
      polyline([-1e12, 50 - 5e11, 1e12, 50 + 5e11], { stroke: red, strokeWidth: 6 }),
    ),
    probes: [
      [10, 21, black],
      [110, 31, black],
      [110, 21, white],
      [10, 55, red],
      [110, 105, red],
    ],
  },
  // An open outline is filled as if closed, here along the diagonal.
  'far fills': {
    nodes: inTile(
      polyline([-1e9, -1e9, 3e9, -1e9, 1e9, 1e9], {
        fill: linearGradient({ x: 80, y: 0 }, { x: 100, y: 0 }, [
          [0, red],
          [1, blue],
        ]),
      }),
      circle({ x: 60, y: 100 + 1e9, radius: 1e9, fill: black }),
      points([20 - 1e9, 0], { radius: 1e9, fill: blue, marker: 'square' }),
    ),
    probes: [
      [50, 40, red],
      [110, 40, blue],
      [40, 50, white],
      [17, 70, blue],
      [30, 97, white],
      [30, 103, black],
    ],
  },
  // The pattern is 40 long, so it starts afresh at x = 0.
  'far dashes': {
    nodes: inTile(polyline([-4e9, 60, 4e9, 60], { stroke: black, strokeWidth: 20, dash: [25, 15] })),
    probes: [
      [20, 60, black],
      [32, 60, white],
      [44, 60, black],
      [112, 60, white],
    ],
  },
  'far clip': {
    nodes: [
      group([box(10, 10, 100, 100, { fill: blue })], {
        clip: outlineOf(polygon([-1e9, -1e9, 1e9, 1e9, 1e9, -1e9], {})),
      }),
    ],
    probes: [
      [70, 60, blue],
      [50, 60, white],
    ],
  },
  'tiny zoom': { nodes: [group(inUnitsOf(1e11), { transform: scale(1e-11) })], probes: unitProbes },
  'huge zoom': { nodes: [group(inUnitsOf(1e-9), { transform: scale(1e9) })], probes: unitProbes },
  'far from the origin': {
    nodes: [
      group(
        [
          box(1e10 + 20, 1e10 + 20, 30, 80, { fill: red }),
          circle({ x: 1e10 + 85, y: 1e10 + 60, radius: 20, fill: blue }),
        ],
        {
          transform: translate(-1e10, -1e10),
        },
      ),
    ],
    probes: [
      [23, 23, red],
      [17, 23, white],
      [85, 60, blue],
    ],
  },
  // A star of 3,001 points, whose sides all pass 25 from its middle, covers a disc by the non-zero rule.
  'fill that crosses itself': {
    nodes: [
      polygon(
        Array.from({ length: 3001 }, (_, i) => (i * 1001 * 2 * Math.PI) / 3001).flatMap((angle) => [
          60 + 50 * Math.cos(angle),
          60 + 50 * Math.sin(angle),
        ]),
        { fill: blue, stroke: blue, strokeWidth: 2, join: 'bevel' },
      ),
    ],
    probes: [
      [60, 60, blue],
      [14, 60, blue],
      [6, 60, white],
    ],
  },
  'very long text': {
    nodes: inTile(text('H'.repeat(1000), { x: 10, y: 90, size: 64, weight: 'bold' })),
    probes: [
      [18, 86, black],
      [6, 86, white],
    ],
  },
  'dashes that their caps close up': {
    nodes: [polyline([25, 95, 60, 30, 95, 95], { stroke: black, strokeWidth: 20, cap: 'round', dash: [0.01, 0.01] })],
    probes: [
      [60, 23, black],
      [60, 16, white],
      [42, 62, black],
      [60, 90, white],
    ],
  },
};
