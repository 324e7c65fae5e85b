import { readFileSync } from 'node:fs';
import { loadFonts, readFont } from '../../packages/core/src/fonts.ts';
import { linearGradient, paragraph, text } from '../../packages/core/src/index.ts';
import { black, blue, red, white, type Tiles } from './tile.ts';

const own = await readFont(
  readFileSync('packages/core/node_modules/@expo-google-fonts/nunito/900Black_Italic/Nunito_900Black_Italic.ttf'),
);
const families = ['sans', 'serif', 'mono'] as const;
await loadFonts([{ family: 'serif' }]);
const redToBlue = linearGradient({ x: 40, y: 0 }, { x: 80, y: 0 }, [
  [0, red],
  [1, blue],
]);

export const fontTiles: Tiles = {
  // At this size, the stems of Arial Bold's H run from 5 to 15 and from 36 to 45, and it is 50 high.
  'standard families': {
    nodes: [
      text('H', { x: 0, y: 54, size: 70, family: 'sans', weight: 'bold' }),
      text('Ж', { x: 56, y: 54, size: 64, family: 'serif', italic: true }),
      ...families.map((family, i) => text('AVATAR, café', { x: 4, y: 76 + 18 * i, size: 15, family })),
    ],
    probes: [
      [10, 10, black],
      [25, 12, white],
      [41, 50, black],
    ],
  },
  'a font of one’s own': {
    nodes: [
      text('To fi', { x: 4, y: 48, size: 48, family: own }),
      paragraph(
        'Wrapped, with tight lines',
        { x: 4, y: 56, width: 112, height: 60 },
        { family: 'serif', size: 22, lineHeight: 1 },
      ),
    ],
    probes: [
      [20, 32, black],
      [7, 42, white],
    ],
  },
  'spaced and slanted text': {
    nodes: [
      text('II', { x: 10, y: 50, size: 60, family: 'sans', weight: 'bold', fitWidth: 100 }),
      text('Wide', { x: 60, y: 76, size: 20, letterSpacing: 12, align: 'centre' }),
      text('Lean', { x: 60, y: 110, size: 32, italic: true, align: 'centre' }),
    ],
    probes: [
      [18, 30, black],
      [60, 30, white],
      [101, 30, black],
    ],
  },
  'text with a gradient and an outline': {
    nodes: [
      text('II', {
        x: 10,
        y: 64,
        size: 80,
        family: 'sans',
        weight: 'bold',
        fitWidth: 100,
        fill: redToBlue,
        stroke: black,
        strokeWidth: 10,
      }),
      text('Edge', {
        x: 60,
        y: 106,
        size: 40,
        weight: 'bold',
        align: 'centre',
        fill: redToBlue,
        stroke: '#00ff00',
        strokeWidth: 6,
      }),
    ],
    probes: [
      [17, 40, red],
      [12, 40, black],
      [99, 40, blue],
    ],
  },
};
