import { circle, group, image, polygon, polyline, rect, scene, shared, text } from '@tortile/core';
import { createCanvas, loadImage } from 'canvas';
import { expect, test } from 'vitest';
import { renderPng } from './index.ts';

const page = { width: 720, height: 500, background: 'white' };

async function pixelsOf(picture, options?) {
  const decoded = await loadImage(Buffer.from(await renderPng(picture, options)));
  const context = createCanvas(decoded.width, decoded.height).getContext('2d');
  context.drawImage(decoded, 0, 0);
  return (x, y) => [...context.getImageData(x, y, 1, 1).data];
}

test.each([['white'], [undefined]])('bands join without a seam, on a background of %s', async (background) => {
  const at = await pixelsOf(
    scene({ width: 9, height: 1001, background }, [rect({ x: 3, y: 0, width: 3, height: 999, fill: '#ff000080' })]),
    { scale: 20 },
  );
  const column = new Set(Array.from({ length: 999 * 20 }, (_, y) => `${at(90, y)}`));
  expect([...column]).toEqual([background ? '255,127,127,255' : '255,0,0,128']);
  expect(at(90, 20_000)).toEqual(background ? [255, 255, 255, 255] : [0, 0, 0, 0]);
});

test('a photo comes through the filters pixel for pixel', async () => {
  const noise = createCanvas(16, 16);
  const data = noise.getContext('2d').createImageData(16, 16);
  data.data.forEach((_, i) => (data.data[i] = i % 4 === 3 ? 255 : (i * i * 7) % 251));
  noise.getContext('2d').putImageData(data, 0, 0);
  for (const background of ['white', undefined]) {
    const size = { width: 16, height: 16 };
    const at = await pixelsOf(
      scene({ ...size, background }, [image({ x: 0, y: 0, ...size, source: noise.toDataURL() })]),
    );
    expect(Array.from({ length: 256 }, (_, i) => at(i % 16, i >> 4)).flat()).toEqual([...data.data]);
  }
});

test('a unit gives the PNG its resolution', async () => {
  const png = Buffer.from(await renderPng(scene({ width: 300, height: 200 }, []), { scale: 4, unit: 'mm' }));
  const at = png.indexOf('pHYs') + 4;
  expect([png.readUInt32BE(at), png.readUInt32BE(at + 4), png[at + 8]]).toEqual([4000, 4000, 1]);
});

test('a star of 50,000 points is filled', async () => {
  // Its sides pass 120 from the middle, around which it winds an odd number of times.
  const angles = Array.from({ length: 50_000 }, (_, i) => (i * 16_667 * 2 * Math.PI) / 50_000);
  const star = angles.flatMap((angle) => [360 + 240 * Math.cos(angle), 250 + 240 * Math.sin(angle)]);
  const at = await pixelsOf(scene(page, [polygon(star, { fill: 'red', fillRule: 'evenodd' })]));
  expect([at(360, 250), at(475, 250), at(610, 250)].map(([, green]) => green)).toEqual([0, 0, 255]);
});

test('a pen or an image far larger than the picture ends where it should', async () => {
  const red = createCanvas(1, 1);
  Object.assign(red.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 1, 1);
  const at = await pixelsOf(
    scene(page, [
      image({ x: 360, y: -1e9, width: 1e9, height: 2e9, source: red.toDataURL() }),
      polyline([-1e9, 1e8 + 200, 1e9, 1e8 + 200], { stroke: 'blue', strokeWidth: 2e8 }),
    ]),
  );
  expect([at(355, 195), at(365, 195), at(365, 205)].map(String)).toEqual([
    '255,255,255,255',
    '255,0,0,255',
    '0,0,255,255',
  ]);
});

test('very long text is drawn', async () => {
  const long = [
    text('漢'.repeat(70_000), { x: 0, y: 200 }),
    text('H'.repeat(1e6), { x: 10, y: 90, size: 64, weight: 'bold' }),
  ];
  expect((await pixelsOf(scene(page, long)))(18, 86)).toEqual([0, 0, 0, 255]);
});

test('too much work is refused with its limit, which can be moved', async () => {
  let node = circle({ x: 360, y: 250, radius: 200, fill: '#ff000010' });
  for (let level = 0; level < 20; level++) node = group([shared(node), shared(node)]);
  await expect(renderPng(scene(page, [node]))).rejects.toThrow('work limit of about 6 seconds');
  await expect(renderPng(scene(page, []), { workLimit: 0.001 })).rejects.toThrow('about 0.001 seconds');
});

test('too many layers at once are refused', async () => {
  let node = rect({ x: 0, y: 0, width: 2000, height: 2000, fill: 'red' });
  for (let level = 0; level < 40; level++) node = group([node], { opacity: 0.9 });
  await expect(renderPng(scene({ width: 2000, height: 2000 }, [node]))).rejects.toThrow('100 megapixels');
});

test.each([['white'], [undefined]])('a photo and a blur cross bands without a seam, on %s', async (background) => {
  const dot = createCanvas(1, 1);
  Object.assign(dot.getContext('2d'), { fillStyle: '#204060' }).fillRect(0, 0, 1, 1);
  const at = await pixelsOf(
    scene({ width: 1001, height: 700, background }, [
      image({ x: 0, y: 0, width: 100, height: 700, source: dot.toDataURL() }),
      rect({ x: 300.5, y: -100, width: 200, height: 900, fill: 'black', blur: 20 }),
    ]),
  );
  const column = (x) => [...new Set(Array.from({ length: 700 }, (_, y) => `${at(x, y)}`))];
  expect(column(50)).toEqual(['32,64,96,255']);
  expect(column(300)).toHaveLength(1);
  // The edge of a blur is half covered.
  expect(Math.abs(at(300, 350)[background ? 0 : 3] - 128)).toBeLessThan(4);
});

test('a clip over many shapes cuts them all, and a huge blur is drawn', async () => {
  const bars = Array.from({ length: 100 }, (_, i) => rect({ x: i, y: 0, width: 1, height: 100, fill: 'red' }));
  const at = await pixelsOf(
    scene(page, [
      group(bars, { clip: circle({ x: 50, y: 50, radius: 40 }) }),
      rect({ x: 200, y: 0, width: 9, height: 9, fill: 'blue', shadow: { blur: 1e12 } }),
    ]),
  );
  expect([at(50, 50), at(15, 15), at(204, 4)].map(String)).toEqual(['255,0,0,255', '255,255,255,255', '0,0,255,255']);
});

test('shadows inside shadows, each of which doubles the work, are refused', async () => {
  const shadow = { x: 0, y: 0, blur: 1 };
  const nest = Array.from({ length: 60 }).reduce(
    (inner) => group([inner], { shadow }),
    rect({ ...page, x: 0, y: 0, fill: 'red' }),
  );
  await expect(renderPng(scene(page, [nest]))).rejects.toThrow(/past the/);
});
