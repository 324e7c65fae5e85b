import { createCanvas, loadImage } from 'canvas';
import { gridOfOptions, type Picture } from '../activities/jigsaw/src/index.ts';
import { scene } from '../packages/core/src/index.ts';
import { renderPng } from '../packages/render-png/src/index.ts';

/**
 * A piece is flat if this share of its pixels are within so many levels, of 255, of its median colour in each channel.
 * That makes a third of the reef flat, as it looks to a player.
 */
const mostAlike = 0.75;
const levels = 24;

function medianOf(pixels: Uint8ClampedArray, channel: number): number {
  const counts = new Uint32Array(256);
  for (let at = channel; at < pixels.length; at += 4) counts[pixels[at]]++;
  let below = 0;
  return counts.findIndex((count) => (below += count) > pixels.length / 8);
}

/** The share of a picture's 1,000 pieces that are one flat colour. */
export async function flatShare(picture: Picture): Promise<number> {
  const { width, height, name } = picture;
  const { rows, cols } = gridOfOptions({ picture: name, pieces: 1000 });
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(await renderPng(scene({ width, height }, [picture.draw()])))), 0, 0);
  const [across, down] = [width / cols, height / rows];
  let flat = 0;
  for (let piece = 0; piece < rows * cols; piece++) {
    const box = [(piece % cols) * across, Math.floor(piece / cols) * down, across, down].map(Math.floor);
    const { data } = context.getImageData(box[0], box[1], box[2], box[3]);
    const count = data.length / 4;
    const [red, green, blue] = [0, 1, 2].map((channel) => medianOf(data, channel));
    let alike = 0;
    for (let at = 0; at < data.length; at += 4) {
      const gap = Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue));
      if (gap <= levels) alike++;
    }
    flat += Number(alike >= mostAlike * count);
  }
  return flat / (rows * cols);
}
