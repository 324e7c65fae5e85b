import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { circle, linearGradient, scene } from '@tortile/core';
import { CanvasRenderingContext2D, createCanvas, loadImage } from 'canvas';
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
