// A picture of every game and tool, which docs/gallery.md shows. `pnpm snapshots` redraws them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createCanvas } from 'canvas';
import { expect, test } from 'vitest';
import { group, outlineOf, rect, scene, translate } from '../packages/core/src/index.ts';
import { newSession, openDocument, openSave, themes, viewSession } from '../packages/engine/src/index.ts';
import { renderPng } from '../packages/render-png/src/index.ts';
import { decodePng, type Pixels } from './conformance/pixels.ts';

const folder = 'docs/images/gallery';
const failures = 'out/gallery';
/** Smoothing differs a little between processors. A moved edge or another digit differs by far more. */
const tolerance = 24;
const screens = [
  { x: 0, width: 900, height: 600, theme: themes.light },
  { x: 900, width: 390, height: 600, theme: themes.dark },
];

const modules = await Promise.all(
  [...readdirSync('activities').map((name) => `activities/${name}`), 'packages/marking'].map(
    (name) => import(resolve(`${name}/src/index.ts`)),
  ),
);
const owners = modules
  .flatMap((module) => Object.values<{ id?: string; view?: unknown }>(module))
  .filter((value) => value?.id && value.view);

/** The stored game or document, or a new one if there is no fixture. */
function viewOf(owner, surface) {
  const fixture = `test/fixtures/saves/${owner.id}.json`;
  const json = existsSync(fixture) && JSON.parse(readFileSync(fixture, 'utf8'));
  if ('deal' in owner) return viewSession(json ? openSave(owner, json) : newSession(owner, {}, 'gallery'), surface);
  return owner.view(json ? openDocument(owner, json) : owner.initial, surface);
}

/** A laptop's view by day, beside a phone's by night. A view with a size of its own is scaled to fit. */
function pictureOf(owner) {
  const views = screens.map(({ x, ...surface }) => {
    const { root, width, height, background } = viewOf(owner, surface);
    const zoom = Math.min(surface.width / width, surface.height / height);
    const page = rect({ x: 0, y: 0, width, height, fill: background ?? surface.theme.page });
    const transform = [
      zoom,
      0,
      0,
      zoom,
      (surface.width - zoom * width) / 2,
      (surface.height - zoom * height) / 2,
    ] as const;
    const ground = rect({ x: 0, y: 0, width: surface.width, height: surface.height, fill: surface.theme.page });
    return group([ground, group([page, root], { transform, clip: outlineOf(page) })], { transform: translate(x, 0) });
  });
  return renderPng(scene({ width: 1290, height: 600 }, views), { scale: 0.7 });
}

/** How many pixels differ, and the new picture faded, with those pixels in red. */
function differenceOf(stored: Pixels, drawn: Pixels) {
  const canvas = createCanvas(drawn.width, drawn.height);
  const marked = canvas.getContext('2d').createImageData(drawn.width, drawn.height);
  let count = 0;
  for (let at = 0; at < drawn.data.length; at += 4) {
    const differs = [0, 1, 2].some(
      (channel) => !(Math.abs(drawn.data[at + channel] - stored.data[at + channel]) <= tolerance),
    );
    const grey = 190 + drawn.data[at + 1] / 4;
    marked.data.set(differs ? [255, 0, 0, 255] : [grey, grey, grey, 255], at);
    count += Number(differs);
  }
  canvas.getContext('2d').putImageData(marked, 0, 0);
  return { count, canvas };
}

const isUpdating = () => expect.getState().snapshotState.snapshotUpdateState === 'all';
rmSync(failures, { recursive: true, force: true });

test.each(owners.map((owner) => [owner.id, owner]))('%s looks as it does in the gallery', async (id, owner) => {
  const file = `${folder}/${id}.png`;
  const png = await pictureOf(owner);
  const difference = existsSync(file)
    ? differenceOf(await decodePng(readFileSync(file)), await decodePng(png))
    : undefined;
  if (difference?.count === 0) return;
  const place = isUpdating() ? folder : failures;
  mkdirSync(place, { recursive: true });
  writeFileSync(`${place}/${id}.png`, png);
  if (isUpdating()) return;
  if (difference) writeFileSync(`${failures}/${id}-difference.png`, difference.canvas.toBuffer('image/png'));
  const fault = difference ? `${difference.count} pixels differ from ${file}` : `${file} is missing`;
  expect.fail(`${fault}. Look at ${failures}/${id}.png, and if it is right, run "pnpm snapshots".`);
});

test('the gallery’s page shows every picture, and no picture is left over', async () => {
  const ids = owners.map(({ id }) => id).sort();
  const page = [
    '# Gallery',
    'Every game and tool, at 900×600 in the light theme and at 390×600 in the dark one. These pictures are also the snapshots\nthat `test/gallery.test.ts` compares each view with. `pnpm snapshots` redraws them, and rewrites this page.',
    ...ids.map((id) => `## ${id}\n\n![The view of ${id}](images/gallery/${id}.png)`),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../docs/gallery.md');
  expect(readdirSync(folder).sort()).toEqual(ids.map((id) => `${id}.png`).sort());
});
