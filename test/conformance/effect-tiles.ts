import { createCanvas } from 'canvas';
import { circle, group, image, rect, scale, text } from '../../packages/core/src/index.ts';
import { black, blue, box, red, white, type Tiles } from './tile.ts';

/** Three times as wide as it is high: red, blue and red squares. */
function stripes(): string {
  const canvas = createCanvas(180, 60);
  const context = canvas.getContext('2d');
  for (const [index, colour] of [red, blue, red].entries()) {
    context.fillStyle = colour;
    context.fillRect(60 * index, 0, 60, 60);
  }
  return canvas.toDataURL();
}

// A blurred edge is half covered on the edge itself, and 84% (#292929) and 16% (#d6d6d6) one deviation to each side.
export const effectTiles: Tiles = {
  blur: {
    nodes: [box(30.5, 20, 60, 80, { fill: black, blur: 6 }), box(50, 50, 20, 5, { fill: white })],
    probes: [
      [30, 60, '#808080'],
      [36, 60, '#292929'],
      [24, 60, '#d6d6d6'],
      [60, 60, black],
    ],
  },
  'stretched and clipped blur': {
    nodes: [
      group([box(15.25, 20, 30, 80, { fill: red, blur: 3, clip: box(0, 0, 60, 70) })], { transform: scale(2, 1) }),
      text('Soft', { x: 60, y: 108, size: 36, weight: 'bold', align: 'centre', fill: blue, blur: 1.5 }),
    ],
    probes: [
      [24, 50, '#ffd6d6'],
      [60, 69, red],
      [60, 71, white],
    ],
  },
  shadow: {
    nodes: [box(10.5, 10, 60, 70, { fill: red, shadow: { x: 25, y: 20, blur: 10, colour: black } })],
    probes: [
      [68, 60, red],
      [95, 60, '#808080'],
      [100, 60, '#d6d6d6'],
    ],
  },
  'hard shadow, faded and turned': {
    nodes: [
      box(30, 15, 50, 50, { fill: red, shadow: { x: 12, colour: blue }, opacity: 0.5, rotation: 90 }),
      text('Lift', { x: 20, y: 110, size: 32, weight: 'bold', shadow: { x: 3, y: 3, blur: 3 } }),
    ],
    probes: [
      [55, 50, '#ff8080'],
      [55, 71, '#8080ff'],
      [86, 40, white],
    ],
  },
  'a radius for each corner': {
    nodes: [
      rect({
        x: 10,
        y: 10,
        width: 100,
        height: 100,
        radius: [150, 0, 20, 50],
        fill: red,
        stroke: black,
        strokeWidth: 4,
      }),
    ],
    probes: [
      [25, 25, white],
      [110, 9, black],
      [104, 104, red],
      [13, 107, white],
    ],
  },
  'an image that covers or fits': {
    nodes: [
      image({ x: 10, y: 5, width: 100, height: 50, source: stripes(), fit: 'cover' }),
      image({ x: 15, y: 60, width: 90, height: 56, source: stripes(), fit: 'contain' }),
    ],
    probes: [
      [5, 30, white],
      [31, 30, red],
      [39, 30, blue],
      [60, 69, white],
      [41, 88, red],
      [49, 88, blue],
    ],
  },
  'clipped by a shape or a string, with a shadow': {
    nodes: [
      box(0, 0, 120, 60, { fill: red, clip: circle({ x: 40, y: 32, radius: 25 }), shadow: { x: 40, colour: black } }),
      box(0, 60, 120, 60, { fill: blue, clip: 'M10 110 L60 70 L110 110 Z' }),
    ],
    probes: [
      [40, 32, red],
      [90, 32, black],
      [17, 9, white],
      [60, 100, blue],
      [20, 80, white],
    ],
  },
};
