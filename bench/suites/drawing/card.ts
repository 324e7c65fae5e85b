import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { circle, image, linearGradient, paragraph, rect, type Scene, scene, text } from '@tortile/core';
import { readFont } from '@tortile/core/fonts';
import { createRandom } from '@tortile/engine';
import { createCanvas, loadImage } from 'canvas';
import { root } from '../../measure.ts';

/** A JPEG of 1200×800 that packs as badly as a photograph: one of the jigsaw's pictures, enlarged, with grain. */
async function photo(): Promise<string> {
  const canvas = createCanvas(1200, 800);
  const context = canvas.getContext('2d');
  const picture = await loadImage(join(root, 'apps/web/src/activities/jigsaw/thumbnails/harbour.jpg'));
  context.drawImage(picture, 0, 0, 1200, 800);
  const pixels = context.getImageData(0, 0, 1200, 800);
  const random = createRandom('grain');
  for (let at = 0; at < pixels.data.length; at += 4) {
    const grain = random.between(-6, 6);
    for (let channel = 0; channel < 3; channel++) pixels.data[at + channel] += grain;
  }
  context.putImageData(pixels, 0, 0);
  return canvas.toDataURL('image/jpeg', 0.85);
}

/** Two social cards of 1200×630, with text in a font file: one with a photo beside it, and one with a photo behind a panel. */
export async function cards(): Promise<{ beside: Scene; behind: Scene }> {
  const source = await photo();
  const fonts = join(root, 'packages/core/node_modules/@expo-google-fonts');
  const family = await readFont(readFileSync(join(fonts, 'tinos/700Bold/Tinos_700Bold.ttf')));
  const page = { width: 1200, height: 630, background: '#14213d' };
  const words = (fill: string): Scene['root']['children'] => [
    text('FIELD NOTES', { x: 90, y: 130, size: 26, weight: 'bold', letterSpacing: 4, fill: '#e07a1f' }),
    paragraph(
      'A week among the fishing boats of the north coast',
      { x: 90, y: 165, width: 560, height: 270 },
      { family, size: 68, lineHeight: 1.1, fill },
    ),
    circle({ x: 122, y: 500, radius: 32, fill: '#e07a1f' }),
    text('12 minutes to read', { x: 172, y: 500, size: 28, baseline: 'middle', fill }),
  ];
  const dusk = linearGradient({ x: 0, y: 0 }, { x: 1200, y: 630 }, [
    [0, '#14213d'],
    [1, '#3d2c5e'],
  ]);
  const frame = { x: 720, y: 70, width: 410, height: 490 };
  return {
    beside: scene(page, [
      rect({ x: 0, y: 0, width: 1200, height: 630, fill: dusk }),
      image({ ...frame, source, fit: 'cover', clip: rect({ ...frame, radius: 28 }) }),
      ...words('white'),
    ]),
    behind: scene(page, [
      image({ x: 0, y: 0, width: 1200, height: 630, source, fit: 'cover' }),
      rect({ x: 50, y: 60, width: 640, height: 510, radius: 28, fill: 'white', shadow: { y: 12, blur: 40 } }),
      ...words('#14213d'),
    ]),
  };
}
