import { fade, group, mix, type SceneNode } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { type Brush, glow, outline, part, range, type Step, wash } from '../brush.ts';

const dusk = '#3a2a5c';
const lamp = '#ffe27a';
const walls = ['#f2644b', '#ffc145', '#2bb3ad', '#fff0d6', '#ee7fae', '#5b8de0', '#ff9445', '#9fd07a', '#b48ae0'];

function archedWindow(brush: Brush, colour: string, x: number, y: number, width: number, height: number): void {
  const shoulder = y + height - width / 2;
  brush.shape(
    colour,
    [x - width / 2, y],
    [x + width / 2, y],
    [x + width / 2, shoulder],
    [x - width / 2, shoulder, 180],
  );
}

function house(brush: Brush, random: Random, wall: string, x: number, y: number, width: number): void {
  const floors = 2 + random.int(2);
  const [top, middle, right] = [y + 14 + floors * 20, x + width / 2, x + width];
  const roof = random.pick(['#b8382f', '#d4572f', '#8f2f45', '#2f4f8f']);
  brush.block(wash(top, y - 20, wall, wall, mix(wall, dusk, 0.5)), x, y - 20, width, top - y + 20);
  brush.block(fade(dusk, 0.22), x, y - 20, 7, top - y + 20).block(dusk, right - 14, top, 6, 19);
  const ridge = random.pick([0, width / 2 - 9]);
  brush.shape(
    roof,
    [x - 4, top],
    [middle - ridge, top + (ridge ? 14 : 23)],
    [middle + ridge, top + (ridge ? 14 : 23)],
    [right + 4, top],
  );
  for (const tile of range(x - 1, right + 2, 6)) brush.spot(mix(roof, lamp, 0.25), tile, top, 3);
  for (const floor of range(0, floors - 1)) {
    const sill = top - 23 - floor * 20;
    for (const across of [middle - width / 5 + 2, middle + width / 5 + 2]) {
      archedWindow(brush, '#fffaf0', across, sill - 1, 10, 15);
      archedWindow(brush, random.pick([lamp, '#ffb52e', dusk, dusk]), across, sill, 7, 12.5);
      if (random.int(4) === 0)
        brush.line('#2f8a52', 3.5, [across - 5, sill - 2], [across + 5, sill - 2]).spot('#ff4d6d', across, sill - 1, 2);
    }
  }
}

function bellTower(brush: Brush, x: number, y: number): void {
  brush.block('#fff0d6', x - 19, y, 38, 118).block(fade(dusk, 0.22), x - 19, y, 7, 118);
  brush.shape(
    '#1f9d9a',
    [x - 21, y + 118],
    [x - 8, y + 141, -100],
    [x, y + 154, 50],
    [x + 8, y + 141, 50],
    [x + 21, y + 118, -100],
  );
  for (const across of [x - 6, x + 9]) archedWindow(brush, dusk, across, y + 94, 9, 18);
  brush.spot('#b8382f', x + 1, y + 76, 12).spot('#fffaf0', x + 1, y + 76, 9.5);
  brush
    .line(dusk, 1.6, [x + 1, y + 83], [x + 1, y + 76], [x + 6, y + 73])
    .line('#d4572f', 3, [x - 21, y + 118], [x + 21, y + 118]);
}

/** Rows of houses up a hill, on a quay of arches. */
export function town(): SceneNode {
  return part('Town', (brush, random) => {
    bellTower(brush, -248, 142);
    let count = 0;
    for (const [y, end] of [
      [176, -330],
      [110, -215],
      [60, -170],
      [10, -130],
      [-46, -110],
    ]) {
      for (let x = -470 + random.between(0, 16); x < end;) {
        const width = random.between(42, 56);
        if (random.int(3) === 0) brush.leaf('#1f6b55', x + width, y + 20, 90, 78, 58);
        house(brush, random, walls[(count++ * 4) % walls.length], x, y + random.between(-6, 6), width);
        x += width - 0.5;
      }
    }
    brush.block('#6b4f78', -450, -112, 392, 62);
    for (const row of range(0, 5)) {
      for (const x of range(-455 + (row % 2) * 10, -78, 20))
        brush.block(mix('#c79a8f', '#7a5c85', random.float()), x, -111 + row * 10, 18.5, 8.6);
    }
    for (const x of range(-410, -100, 76)) archedWindow(brush, '#241f4d', x, -112, 40, 42);
    brush.line('#f0d2b0', 6, [-450, -50], [-58, -50]);
    for (const x of range(-448, -60, 76))
      brush
        .line(dusk, 2.2, [x, -48], [x, -24])
        .spot(glow(x, -20, 16, lamp), x, -20, 16)
        .spot('#fffbe0', x, -20, 4);
  });
}

export function lighthouse(): SceneNode {
  const tower: Step[] = [
    [-34, 0],
    [-19, 168],
    [19, 168],
    [34, 0],
  ];
  const beams = part('Beams', (brush) => {
    for (const side of [-1, 1])
      brush.shape(glow(0, 188, 250, '#fff6c2dd'), [0, 188], [side * 250, 232], [side * 250, 160]);
  });
  const stripes = part('Tower', (brush) => {
    brush.shape('#fff6e6', ...tower);
    for (const y of range(-24, 150, 56)) brush.shape('#e23b3b', [-40, y], [40, y + 24], [40, y + 52], [-40, y + 28]);
    brush.shape(fade(dusk, 0.25), [14, 0], [8, 168], [40, 168], [40, 0]);
    for (const y of [4, 66, 122]) archedWindow(brush, dusk, -2, y, 11, 19);
  });
  const lantern = part('Lantern', (brush) => {
    brush
      .spot(glow(0, 188, 54, '#fffbe0'), 0, 188, 54)
      .block(lamp, -14, 172, 28, 30)
      .spot('white', 0, 189, 8);
    for (const x of [-14, 14]) brush.line(dusk, 2.4, [x, 172], [x, 202]);
    for (const x of range(-26, 26, 8.66)) brush.line(dusk, 1.4, [x, 170], [x, 181]);
    brush.line(dusk, 6, [-26, 168], [26, 168]).line(dusk, 1.6, [-26, 181], [26, 181]);
    brush.shape('#c22f3a', [-20, 201], [20, 201, -170]).spot(dusk, 0, 223, 3.5);
  });
  return group([beams, group([stripes], { clip: outline(...tower) }), lantern], { label: 'Lighthouse' });
}

export function rocks(): SceneNode {
  return part('Rocks', (brush, random) => {
    brush.block('#fff0d6', 44, -4, 58, 36).shape('#2f4f8f', [38, 30], [52, 52], [94, 52], [108, 30]);
    for (const x of [60, 86]) archedWindow(brush, '#ffb52e', x, 10, 10, 15);
    for (const x of [130, 152, 180]) brush.leaf('#1f6b55', x, -6, 90, random.between(56, 84), 54);
    for (const row of range(0, 3)) {
      for (const x of range(-40 - row * 16, 230, 36)) {
        const [y, size] = [-22 - row * 19 + random.between(-4, 4), random.between(22, 30)];
        const stone = mix(random.pick(['#8a6494', '#a8708a', '#6b5c99']), dusk, row * 0.12);
        brush.shape(
          stone,
          [x - size, y],
          [x - size * 0.6, y + size * 0.85],
          [x + 6, y + size],
          [x + size, y + 8],
          [x + size, y - 14],
          [x - size, y - 14],
        );
        brush.shape(
          mix(stone, '#ffc08a', 0.45),
          [x - size, y],
          [x - size * 0.6, y + size * 0.85],
          [x + 6, y + size],
          [x - 8, y + 12],
        );
      }
    }
  });
}
