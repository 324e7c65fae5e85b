import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import {
  circle,
  compose,
  linearGradient,
  polygon,
  rect,
  rotate,
  scale,
  scene,
  transformPoint,
  translate,
} from '@tortile/core';
import { CanvasRenderingContext2D, createCanvas, loadImage } from 'canvas';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { renderPng } from './index.ts';

test('a gradient survives a garbage collection while its shape is traced', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const { prototype } = CanvasRenderingContext2D;
  const { beginPath } = prototype;
  let collections = 0;
  onTestFinished(() => void (prototype.beginPath = beginPath));
  prototype.beginPath = function () {
    collect();
    collections++;
    beginPath.call(this);
  };
  const flat = (colour) =>
    linearGradient({ x: 0, y: 0 }, { x: 40, y: 0 }, [
      [0, colour],
      [1, colour],
    ]);
  const disc = circle({ x: 20, y: 20, radius: 14, fill: flat('#0000ff'), stroke: flat('#00ff00'), strokeWidth: 8 });
  const png = await renderPng(scene({ width: 40, height: 40, background: 'red' }, [disc]));
  const context = createCanvas(40, 40).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(png)), 0, 0);
  const colourAt = (x) => [...context.getImageData(x, 20, 1, 1).data.subarray(0, 3)];
  expect([collections > 0, colourAt(20), colourAt(34)]).toEqual([true, [0, 0, 255], [0, 255, 0]]);
});

test('a large, slanted gradient has the colours that Cairo gives it, however it is placed', async () => {
  const stops = [
    [0, '#ff0000ff'],
    [0.4, '#00ff0040'],
    [1, '#0000ffff'],
  ];
  const [width, height] = [240, 200];
  const between = (min, max) => fc.integer({ min, max });
  const placings = fc.tuple(between(0, 359), between(0, 359), between(10, 30), between(-40, 40), between(60, 400));
  await fc.assert(
    fc.asyncProperty(placings, async ([turn, slope, stretch, shift, length]) => {
      const transform = compose(translate(120 + shift, 100), rotate(turn), scale(stretch / 10, shift < 0 ? -1 : 1));
      const from = { x: shift, y: 0 };
      const to = transformPoint(compose(translate(shift, 0), rotate(slope)), { x: length, y: 0 });
      const box = { x: -90, y: -70, width: 180, height: 140 };
      const shape = rect({ ...box, fill: linearGradient(from, to, stops), stroke: '#00000080', transform });
      const [ours, cairo] = [0, 1].map(() => createCanvas(width, height).getContext('2d'));
      const png = await renderPng(scene({ width, height, background: 'white' }, [shape]));
      ours.drawImage(await loadImage(Buffer.from(png)), 0, 0);

      cairo.fillStyle = 'white';
      cairo.fillRect(0, 0, width, height);
      cairo.setTransform(...transform);
      const gradient = cairo.createLinearGradient(from.x, from.y, to.x, to.y);
      cairo.fillStyle = gradient;
      for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
      cairo.rect(box.x, box.y, box.width, box.height);
      cairo.fill();
      cairo.strokeStyle = '#00000080';
      cairo.stroke();
      expect(cairo.fillStyle).toBe(gradient);
      const [found, wanted] = [ours, cairo].map((context) => context.getImageData(0, 0, width, height).data);
      // Cairo smooths the edge of a mask a little differently, so a few pixels there may be further off.
      const off = found.map((value, i) => Math.abs(value - wanted[i])).filter((difference) => difference > 3);
      expect(off.length).toBeLessThan(found.length / 500);
      expect(Math.max(...off)).toBeLessThanOrEqual(24);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a slanted gradient paints nothing where only the box of its shape is in the picture', async () => {
  const fill = linearGradient({ x: 0, y: 0 }, { x: 200, y: 150 }, [
    [0, 'red'],
    [1, 'blue'],
  ]);
  const page = { width: 200, height: 200, background: 'white' };
  const beside = polygon([-50, -50, 300, -50, 300, 300, 250, 300, 250, -20, -50, -20], { fill });
  const flat = polygon([0, 0, 200, 200], { fill });
  expect(await renderPng(scene(page, [beside, flat]))).toEqual(await renderPng(scene(page, [])));
});
