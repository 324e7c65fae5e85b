// Draws the small pictures in the jigsaw's "New game" form. Painting them all on the page would take seconds.
// Run it after `pnpm build`, when a picture is added.
import { mkdirSync, writeFileSync } from 'node:fs';
import { scene } from '@tortile/core';
import { gallery, pictures } from '@tortile/jigsaw';
import { renderPng } from '@tortile/render-png';
import { createCanvas, loadImage } from 'canvas';

const folder = new URL('../src/activities/jigsaw/thumbnails/', import.meta.url);
const [width, height] = [270, 180];

mkdirSync(folder, { recursive: true });
for (const picture of [...gallery, ...pictures]) {
  const whole = scene({ width: picture.width, height: picture.height }, [picture.draw()]);
  const image = await loadImage(Buffer.from(await renderPng(whole, { scale: (2 * width) / picture.width })));
  const canvas = createCanvas(width, height);
  // A tall picture shows its upper part, where its subject is.
  canvas.getContext('2d').drawImage(image, 0, (height - image.height / 2) / 3, width, image.height / 2);
  writeFileSync(new URL(`${picture.name}.jpg`, folder), canvas.toBuffer('image/jpeg', { quality: 0.72 }));
}
