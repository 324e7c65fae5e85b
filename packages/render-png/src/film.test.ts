import { rect, scene } from '@tortile/core';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { renderGif } from './film.ts';

const at = (x: number, ms: number) => ({
  scene: scene({ width: 20, height: 10, background: '#123456' }, [
    rect({ x, y: 2, width: 2, height: 3, fill: '#ff8001' }),
  ]),
  ms,
});

test('a film has each frame’s colours and time, and holds only what changed', async () => {
  const gif = new GifReader(await renderGif([at(0, 100), at(0, 54), at(4, 54), at(10, 500)]));
  const infos = [0, 1, 2].map((index) => gif.frameInfo(index));
  expect([gif.numFrames(), gif.loopCount()]).toEqual([3, 0]);
  expect(infos.map(({ delay }) => delay)).toEqual([15, 6, 50]);
  expect(infos[2]).toMatchObject({ x: 4, y: 2, width: 8, height: 3 });
  const pixels = new Uint8Array(800);
  for (const index of infos.keys()) gif.decodeAndBlitFrameRGBA(index, pixels);
  const colourAt = (x: number) => Buffer.from(pixels.subarray(4 * (60 + x), 4 * (61 + x))).toString('hex');
  expect([0, 4, 7, 10].map(colourAt)).toEqual(['123456ff', '123456ff', '123456ff', 'ff8001ff']);
});
