import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { sceneToJson } from '../../packages/core/src/json.ts';
import { channels, group, scene, text, translate } from '../../packages/core/src/index.ts';
import { renderPng } from '../../packages/render-png/src/index.ts';
import { renderSvg } from '../../packages/render-svg/src/index.ts';
import { startChromium } from './chromium-page.ts';
import { cornerOf, gallery, tiles, tileSize } from './gallery.ts';
import { colourAt, compare, decodePng, type Pixels } from './pixels.ts';

// Every picture is left here to be looked at.
const out = 'test/conformance/out';
mkdirSync(out, { recursive: true });
writeFileSync(`${out}/no-fonts.conf`, '<fontconfig></fontconfig>');
const noFonts = { ...process.env, FONTCONFIG_FILE: resolve(`${out}/no-fonts.conf`) };

const openPage = await startChromium();
const { width, height } = gallery;

async function inChromium(ratio: number, draw, argument) {
  const page = await openPage({ viewport: { width, height }, deviceScaleFactor: ratio });
  await page.evaluate(draw, argument);
  return page.screenshot().finally(() => page.close());
}

const renderers = {
  png: (scale) => renderPng(gallery, { scale }),
  canvas: (ratio) =>
    inChromium(
      ratio,
      async (scene) => {
        const canvas = document.body.appendChild(document.createElement('canvas'));
        Object.assign(canvas, { width: scene.width * devicePixelRatio, height: scene.height * devicePixelRatio });
        canvas.style.cssText = `display:block;width:${scene.width}px`;
        await globalThis.tortile.loadFonts(scene);
        await globalThis.tortile.renderCanvas(scene, { context: canvas.getContext('2d'), scale: devicePixelRatio });
      },
      gallery,
    ),
  'svg-in-chromium': (ratio) =>
    inChromium(
      ratio,
      async (svg) => {
        const picture = document.body.appendChild(new Image());
        picture.style.display = 'block';
        picture.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
        await picture.decode();
      },
      renderSvg(gallery),
    ),
  'svg-in-the-page': (ratio) =>
    inChromium(
      ratio,
      async (scene) => {
        document.body.innerHTML = '<svg style="display:block;will-change:transform"></svg>';
        await globalThis.tortile.loadFont();
        new globalThis.tortile.LiveSvg(document.querySelector('svg')).show(scene);
        // The families arrive after the scene is shown, which must then be written again.
        await globalThis.tortile.loadFonts(scene);
        document.body.getBoundingClientRect();
        await document.fonts.ready;
        await Promise.all([...document.querySelectorAll('image')].map((picture) => picture.decode()));
      },
      gallery,
    ),
  'svg-in-rsvg': (scale) => execFileSync('rsvg-convert', [], { input: renderSvg(gallery, { scale }), env: noFonts }),
};

const areAlike = ({ worst, mean }) => worst < 96 && mean < 3;

describe.each([1, 2])('at a pixel ratio of %i', (ratio) => {
  const pictures: Record<string, Pixels> = {};

  beforeAll(async () => {
    for (const [name, draw] of Object.entries(renderers)) {
      const bytes = await draw(ratio);
      writeFileSync(`${out}/${name}@${ratio}x.png`, bytes);
      pictures[name] = await decodePng(bytes);
      expect([pictures[name].width, pictures[name].height]).toEqual([width * ratio, height * ratio]);
    }
  });

  test.each(Object.keys(tiles).map((name, index) => [name, cornerOf(index)] as const))(
    'every renderer draws: %s',
    (tile, corner) => {
      for (const [name, picture] of Object.entries(pictures)) {
        for (const [x, y, colour] of tiles[tile].probes) {
          const found = colourAt(picture, (corner.x + x) * ratio, (corner.y + y) * ratio);
          const gap = Math.max(...found.map((value, i) => Math.abs(value - channels(colour)[i])));
          expect.soft(gap, `${name} has ${found} at (${x}, ${y}), not ${colour}`).toBeLessThan(8);
        }
        const difference = compare(pictures.png, picture, corner.x * ratio, corner.y * ratio, tileSize * ratio);
        expect.soft(areAlike(difference), `${name} beside the PNG: ${JSON.stringify(difference)}`).toBe(true);
      }
    },
  );

  test('the comparison notices a picture that is one pixel out', async () => {
    const moved = { ...gallery, root: group([gallery.root], { transform: translate(1 / ratio, 1 / ratio) }) };
    const picture = await decodePng(await renderPng(moved, { scale: ratio }));
    const unnoticed = Object.keys(tiles).filter((_, index) => {
      const { x, y } = cornerOf(index);
      return areAlike(compare(pictures.png, picture, x * ratio, y * ratio, tileSize * ratio));
    });
    // Its colours are pale, so its edges have too little contrast.
    expect(unnoticed.filter((tile) => tile !== 'group opacity')).toEqual([]);
  });
});

function drawnWithNoFonts(picture) {
  const contents = `import { readFileSync } from 'node:fs';
    import { sceneFromJson } from './packages/core/src/json.ts';
    import { renderPng } from './packages/render-png/src/index.ts';
    process.stdout.write(await renderPng(sceneFromJson(JSON.parse(readFileSync(0, 'utf8')))));`;
  const outfile = `${out}/draw.mjs`;
  buildSync({
    stdin: { contents, resolveDir: '.' },
    outfile,
    // Under `browser`, fontkit's Unicode table is in the bundle, and not a file beside it.
    conditions: ['@tortile/source', 'browser'],
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['canvas'],
  });
  return execFileSync(process.execPath, [outfile], { input: sceneToJson(picture), env: noFonts });
}

test('a machine with no fonts makes the very same PNG', async () => {
  expect(drawnWithNoFonts(gallery).equals(await renderPng(gallery))).toBe(true);
});

test('an emoji is in colour, or is a boxed question mark where no font has it', async () => {
  // The emoji is 120 wide, so its box reaches 45 to each side of (60, 60).
  const picture = scene({ width: 120, height: 120, background: 'white' }, [
    text('🍏', { x: 0, y: 95, size: 100, fill: 'red' }),
  ]);
  const standIn = drawnWithNoFonts(picture);
  const boxed = await decodePng(standIn);
  expect([15, 30, 104].map((x) => `${colourAt(boxed, x, 60)}`)).toEqual(['255,0,0', '255,255,255', '255,0,0']);
  const here = await renderPng(picture);
  const [red, green, blue] = colourAt(await decodePng(here), 60, 70);
  expect(standIn.equals(here) || (green > red && green > blue + 40)).toBe(true);
});

test('the SVG holds real shapes, and no bitmap but the scene’s own five', () => {
  const svg = renderSvg(gallery);
  for (const element of ['rect', 'circle', 'ellipse', 'path', 'clipPath', 'linearGradient', 'radialGradient', 'use']) {
    expect(svg).toContain(`<${element} `);
  }
  expect(svg.match(/<image /g)).toHaveLength(5);
  expect(svg).not.toContain('<text');
  // Inkscape 1.2 ignores a plain href.
  expect(svg).not.toContain(' href=');
});
