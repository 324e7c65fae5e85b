import { circle, ellipse, outlineOf, path, polygon, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, vary } from './colours.ts';
import { type Painting, portrait } from './painting.ts';
import { lattice, polar, times } from './places.ts';
import {
  archOf,
  at,
  blade,
  block,
  blossom,
  coordsOf,
  curves,
  dot,
  layer,
  leaf,
  line,
  ring,
  type Shapes,
  star,
  within,
} from './shapes.ts';

const cloths = [
  '#9c2a2f',
  '#1f5a4c',
  '#23457c',
  '#d08a2a',
  '#e6d5ae',
  '#5d2f5f',
  '#c2542e',
  '#2c8288',
  '#6e3b24',
  '#7f9440',
  '#d98c8c',
];
const gilt = '#f0cf7a';
const shelfHeight = 154;

/** Something that stands on a shelf. It is drawn upwards from the origin, its bottom left corner. */
interface Item {
  readonly width: number;
  readonly shapes: Shapes;
}

function spine(width: number, height: number, cloth: string, style: number, random: Random): Shapes {
  const [middle, ink] = [width / 2, cloth === cloths[4] ? '#7a3b24' : gilt];
  const bands = [
    [8, 12, height - 12, height - 8],
    [10, 34, 58, height - 10],
    [6, height - 6],
  ][style % 3];
  return [
    block(0, -height, width, height, vary(cloth, random, 12), 2),
    block(width * 0.18, -height, width * 0.2, height, '#ffffff24'),
    block(width * 0.78, -height, width * 0.22, height, '#00000038'),
    bands.map((y) => block(0.5, -y - 1, width - 1, 2, ink)),
    style % 2 ? block(2, 16 - height, width - 4, 24, darker(cloth, 0.6), 1) : false,
    times(4, (i) => block(middle - width * random.between(0.15, 0.3), 20 - height + i * 4.6, width * 0.45, 1.6, ink)),
    times(style % 4, (i) =>
      star({ x: middle, y: -22 - i * 23 }, 4 + (style % 3), width * 0.3, width * 0.12, { fill: ink }),
    ),
  ];
}

function series(random: Random): Item {
  const [cloth, style, width, height] = [
    random.pick(cloths),
    random.int(12),
    random.between(14, 26),
    random.between(96, 132),
  ];
  const count = random.pick([1, 1, 1, 2, 3, 4]);
  return {
    width: count * (width + 0.8),
    shapes: times(count, (i) => at({ x: i * (width + 0.8), y: 0 }, 0, 1, spine(width, height, cloth, style, random))),
  };
}

/** Books that lie flat, with something on top. */
function pile(count: number, top: Shapes, random: Random): Item {
  return {
    width: 108,
    shapes: [
      times(count, (i) =>
        at(
          { x: 2 + i * 2 + random.int(4), y: -17 * (i + 1) },
          90,
          1,
          spine(16.5, 100 - i * 5, random.pick(cloths), random.int(12), random),
        ),
      ),
      at({ x: 54, y: -17 * count }, 0, 1, top),
    ],
  };
}

function cat(fur: string): Shapes {
  const stripe = darker(fur, 0.35);
  return [
    line(fur, 9, 22, -8, 42, -4, 50, 14, 44, 34),
    path(curves(-28, 0, -36, -30, -18, -50, -14, -62, 0, -66, 6, -66, 12, -60, 24, -46, 40, -26, 28, 0), { fill: fur }),
    times(4, (i) => line(stripe, 3, 13 + i * 4, -50 + i * 11, 4 + i * 4, -45 + i * 11)),
    ellipse({ x: -8, y: -30, radiusX: 10, radiusY: 22, fill: '#fbf2e2' }),
    [-1, 1].map((side) => polygon([-4 + side * 19, -72, -4 + side * 18, -97, -4 + side * 3, -84], { fill: fur })),
    ellipse({ x: -4, y: -70, radiusX: 21, radiusY: 17, fill: fur }),
    [-1, 1].map((side) => [
      dot({ x: -4 + side * 8, y: -72 }, 4, '#b8dc5a'),
      line('#1b1420', 2, -4 + side * 8, -74, -4 + side * 8, -70),
      times(2, (i) => line('#fff', 0.7, -4 + side * 7, -63, -4 + side * 27, -67 + i * 6)),
    ]),
    polygon([-7, -66, -1, -66, -4, -62], { fill: '#e07a86' }),
  ];
}

function pot(glaze: string): Shapes {
  return [
    polygon([-22, -36, 22, -36, 16, 0, -16, 0], { fill: glaze }),
    times(5, (i) => star({ x: i * 8 - 16, y: -25 + (i % 2) * 13 }, 4, 5, 2, { fill: '#fbf2e2' })),
  ];
}

function ivy(random: Random): Shapes {
  const green = (): string => vary('#4f9a4a', random, 26);
  return [
    times(15, (i) => leaf({ x: 0, y: -34 }, -178 + ((i * 7) % 15) * 12.5, random.between(34, 56), 14, green())),
    pot('#c8663a'),
    [-24, 26].map((x) =>
      times(9 + random.int(6), (i) =>
        leaf({ x: x * (1 + i / 14) + 4 * Math.sin(i), y: -34 + i * 9 }, i % 2 ? 30 : 150, 19, 12, green()),
      ),
    ),
  ];
}

function posy(random: Random): Shapes {
  const heads = times(11, (i) => polar({ x: 0, y: -36 }, -158 + i * 13.6, i % 2 ? 32 : 50));
  return [
    heads.map((head) => line('#3f7c43', 1.6, 0, -34, head.x, head.y)),
    heads.map((head) => blossom(head, 13, 8, random.pick(['#f7d046', '#f58aa8', '#fdf6ea']), '#c8642a')),
    pot('#2b62b0'),
  ];
}

function globe(random: Random): Shapes {
  const centre = { x: 0, y: -62 };
  const lands = times(7, () => polar(centre, random.int(360), random.between(8, 36)));
  return [
    polygon([-22, 0, 22, 0, 3, -10, 3, -20, -3, -20, -3, -10], { fill: '#c8963c' }),
    ring(centre, 43, '#c8963c', 3.5),
    within(
      outlineOf(circle({ ...centre, radius: 38 })),
      dot(centre, 38, '#4a9cc0'),
      lands.map((land) => times(6, () => dot(polar(land, random.int(360), 7), 5.5, vary('#dcc878', random)))),
      [12, 27].map((radiusX) => ellipse({ ...centre, radiusX, radiusY: 38, stroke: '#ffffff80' })),
      line('#ffffff80', 1, -38, -62, 38, -62),
    ),
  ];
}

function clock(): Shapes {
  const centre = { x: 0, y: -48 };
  return [
    path(archOf({ x: -34, y: -82, width: 68, height: 82 }), { fill: '#9a5a2c', stroke: '#4a2812', strokeWidth: 2 }),
    circle({ ...centre, radius: 26, fill: '#fbf2dc', stroke: gilt, strokeWidth: 4 }),
    times(12, (i) => line('#3a2a20', 1.6, ...coordsOf([polar(centre, i * 30, 18), polar(centre, i * 30, 22)]))),
    line('#3a2a20', 2, -10, -56, 0, -48, 13, -61),
    times(5, (i) => star({ x: i * 12 - 24, y: -10 }, 4, 5, 2, { fill: gilt })),
  ];
}

function candles(): Shapes {
  return [-24, 0, 24].map((x, i) => {
    const top = -38 - (i % 2) * 18;
    return [
      [22, 13].map((reach) => dot({ x, y: top - 8 }, reach, '#ffd87a38')),
      block(x - 5, top, 10, -top, '#f6ead0', 2),
      block(x - 10, -6, 20, 6, '#c8963c', 2),
      blade({ x, y: top }, -90, 19, 8, { fill: '#ffcf4a' }),
    ];
  });
}

function wallpaper(y: number, colour: string): Shapes {
  return [
    block(0, y, 800, shelfHeight, colour),
    lattice({ x: 0, y, width: 800, height: shelfHeight - 20 }, 20).map((point, i) =>
      star({ x: point.x, y: point.y + (i % 2) * 10 }, 4, 8.5, 3.6, { fill: lighter(colour, 0.25) }),
    ),
    block(0, y, 800, 9, '#00000050'),
  ];
}

function plank(x: number, y: number, length: number, angle: number, random: Random): Shapes {
  return at(
    { x, y },
    angle,
    1,
    block(0, 0, length, 17, '#8f5a30'),
    block(0, 0, length, 3, '#c58d54'),
    times(length / 16, (i) => [
      line(vary('#5f381c', random), 0.9, i * 16, 5 + random.int(11), i * 16 + 26, 5 + random.int(11)),
      i % 2 ? dot({ x: i * 16, y: 10 }, 2, '#d9ab62') : false,
    ]),
  );
}

export const library: Painting = {
  ...portrait,
  name: 'library',
  title: 'The reader’s shelves',
  paint(random) {
    const makers = [
      () => pile(2, cat('#e08a3a'), random),
      () => pile(1, cat('#8b8794'), random),
      () => pile(1, globe(random), random),
      () => pile(3, clock(), random),
      () => pile(3, candles(), random),
      () => pile(2, ivy(random), random),
      () => pile(3, ivy(random), random),
      () => pile(2, posy(random), random),
      () => pile(1, posy(random), random),
      () => pile(7, [], random),
      () => pile(4, candles(), random),
    ];
    const ornaments = random.shuffle(makers);
    const shelves = times(7, (row) => {
      const y = 10 + (row + 1) * shelfHeight;
      const stops = row % 2 ? [random.between(230, 430)] : [random.between(30, 200), random.between(470, 620)];
      const [books, others]: Shapes[][] = [[], []];
      for (let x = 16; x < 790;) {
        const isOrnament = x > stops[0] && stops.shift() !== undefined;
        const item = (isOrnament && ornaments.pop()?.()) || series(random);
        (isOrnament ? others : books).push(at({ x, y: y - 5 }, 0, 1, item.shapes));
        x += item.width;
      }
      return { y, books, others };
    });
    const papers = random.shuffle(['#1d3b45', '#40203a', '#233a28', '#1f2a52', '#4a2420', '#2f2a48', '#3d3418']);
    return layer(
      rect({ ...portrait, fill: '#2a1a12' }),
      shelves.map(({ y, books }, row) => [
        wallpaper(y - shelfHeight + 12, papers[row]),
        books,
        plank(0, y - 5, 800, 0, random),
      ]),
      plank(0, 4, 800, 0, random),
      [17, 800].map((x) => plank(x, 0, 1100, 90, random)),
      shelves.map(({ others }) => others),
    );
  },
};
