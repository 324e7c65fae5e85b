import { createCanvas } from 'canvas';
import { circle, group, image, outlineOf, paragraph, path, text } from '../../packages/core/src/index.ts';
import { interlacedGif } from '../photos.ts';
import { black, blue, box, red, white, type Tiles } from './tile.ts';

const disc = outlineOf(circle({ x: 60, y: 60, radius: 50 }));

function halves(type) {
  const canvas = createCanvas(96, 96);
  const context = canvas.getContext('2d');
  for (const [x, colour] of [
    [0, red],
    [48, blue],
  ] as const) {
    context.fillStyle = colour;
    context.fillRect(x, 0, 48, 96);
  }
  return image({ x: 12, y: 12, width: 96, height: 96, source: canvas.toDataURL(type) });
}

/** An H has capital height, and two stems and a bar that are easy to find. */
const onLine = (baseline) => [
  box(0, 60, 120, 60, { fill: '#ffff00' }),
  text('Hg', { x: 10, y: 60, size: 64, weight: 'bold', baseline }),
];

export const contentTiles: Tiles = {
  'PNG image': {
    nodes: [group([halves('image/png')], { clip: disc })],
    probes: [
      [30, 60, red],
      [90, 60, blue],
      [15, 15, white],
    ],
  },
  'JPEG image': {
    nodes: [halves('image/jpeg')],
    probes: [
      [30, 60, red],
      [90, 60, blue],
    ],
  },
  // Nunito's capitals are 0.705 of the size: 45 here. The left stem of the H is at x = 18.
  'alphabetic baseline': {
    nodes: onLine('alphabetic'),
    probes: [
      [18, 56, black],
      [18, 63, '#ffff00'],
      [18, 19, black],
      [18, 12, white],
    ],
  },
  'top baseline': {
    nodes: onLine('top'),
    probes: [
      [18, 57, white],
      [18, 64, black],
      [18, 101, black],
      [18, 108, '#ffff00'],
    ],
  },
  'middle baseline': {
    nodes: onLine('middle'),
    probes: [
      [18, 34, white],
      [18, 41, black],
      [18, 79, black],
      [18, 86, '#ffff00'],
    ],
  },
  'bottom baseline': {
    nodes: onLine('bottom'),
    probes: [
      [18, 57, white],
      [18, 20, black],
    ],
  },
  'aligned text': {
    nodes: (['left', 'centre', 'right'] as const).map((align, i) =>
      text('AV  é<&', { x: 60, y: 30 + 34 * i, size: 15, align, fill: blue }),
    ),
    probes: [
      [30, 25, white],
      [90, 93, white],
    ],
  },
  'Greek and Cyrillic': {
    nodes: [
      text('Πά', { x: 10, y: 56, size: 64, weight: 'bold' }),
      text('Ακρόπολη ᾠδή', { x: 60, y: 80, size: 15, align: 'centre' }),
      text('Москва, Żółw', { x: 60, y: 104, size: 15, align: 'centre' }),
    ],
    probes: [
      [20, 40, black],
      [32, 14, black],
      [32, 40, white],
    ],
  },
  // The wide ם is the first word, so it belongs on the right, and the narrow י, which hangs from the top, on the left.
  'right to left': {
    nodes: [
      text('ם 1 י', { x: 60, y: 60, size: 52, weight: 'bold', align: 'centre' }),
      text('שלום 2 (עולם)!', { x: 60, y: 86, size: 15, align: 'centre' }),
      text('To חיפה, 12', { x: 60, y: 108, size: 15, align: 'centre' }),
    ],
    probes: [
      [96, 57, black],
      [16, 57, white],
    ],
  },
  'path string, faded and turned': {
    nodes: [
      path('M20 40 h50 a20 20 0 0 1 0 40 H20 z', {
        fill: red,
        stroke: black,
        strokeWidth: 8,
        opacity: 0.8,
        rotation: 90,
      }),
    ],
    probes: [
      [55, 60, '#ff3333'],
      [38, 50, '#333333'],
      [22, 60, white],
    ],
  },
  'interlaced GIF': {
    nodes: [
      image({
        x: 12,
        y: 12,
        width: 96,
        height: 96,
        source: `data:image/gif;base64,${interlacedGif(96).toString('base64')}`,
      }),
    ],
    probes: [
      [60, 20, red],
      [60, 53, red],
      [60, 67, blue],
      [60, 100, blue],
    ],
  },
  paragraph: {
    nodes: [
      paragraph(
        'Wrapped and fitted by core, ½ × π',
        { x: 6, y: 6, width: 108, height: 108 },
        { size: 40, align: 'centre' },
      ),
    ],
    probes: [
      [2, 60, white],
      [117, 60, white],
    ],
  },
};
