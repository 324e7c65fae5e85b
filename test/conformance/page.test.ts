import { expect, test } from 'vitest';
import { startChromium } from './chromium-page.ts';

const openPage = await startChromium();

test.each([
  ['canvas', '', [200, 100]],
  ['canvas', 'width:400px;border:5px solid;padding:10px', [430, 230]],
  ['svg', 'width:400px;height:400px', [400, 400]],
])('at a pixel ratio of 2, a click on a %s styled "%s" finds its node', async (tag, css, size) => {
  const page = await openPage({ viewport: { width: 600, height: 500 }, deviceScaleFactor: 2 });
  await page.setContent(`<style>${tag}{display:block;margin:20px;${css}}</style><${tag}></${tag}>`);
  await page.evaluate((tag) => {
    const { core, LiveCanvas, LiveSvg } = globalThis.tortile;
    const element = document.querySelector(tag);
    const picture = core.scene({ width: 200, height: 100 }, [
      core.circle({ x: 150, y: 75, radius: 3, fill: 'red', id: 'dot' }),
    ]);
    new (tag === 'svg' ? LiveSvg : LiveCanvas)(element).show(picture, { scale: devicePixelRatio });
    element.onclick = (event) => (globalThis.found = core.pointerOn(picture, event));
  }, tag);
  const { x, y, width, height } = await page.locator(tag).boundingBox();
  expect([width, height]).toEqual(size);
  const zoom = css ? 2 : 1;
  await page.mouse.click(x + width / 2 + 50 * zoom, y + height / 2 + 25 * zoom);
  expect(await page.evaluate('found')).toMatchObject({ x: 150, y: 75, id: 'dot', node: { type: 'ellipse' } });
  await page.close();
});

test('Greek is fetched when it is first shown, and the live canvas is then repainted with it', async () => {
  const page = await openPage({});
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
  await page.evaluate(async () => {
    const { core, LiveCanvas, loadFont } = globalThis.tortile;
    await loadFont();
    globalThis.canvas = document.createElement('canvas');
    globalThis.picture = core.scene({ width: 90, height: 40 }, [core.text('Ελλάς', { x: 0, y: 30, size: 28 })]);
    new LiveCanvas(globalThis.canvas).show(globalThis.picture);
    await document.fonts.ready;
  });
  expect(fetched.toSorted()).toEqual(['greek-regular.woff2', 'nunito-bold.woff2', 'nunito-regular.woff2']);
  const isAsFresh = () =>
    page.evaluate(async () => {
      const fresh = await globalThis.tortile.renderCanvas(globalThis.picture);
      const [a, b] = [fresh, globalThis.canvas.getContext('2d')].map(
        (context) => `${context.getImageData(0, 0, 90, 40).data}`,
      );
      return a === b;
    });
  await expect.poll(isAsFresh, { timeout: 20_000 }).toBe(true);
  await page.close();
});

test('a live canvas loads the code for shadows, and moves a shadow with what casts it', async () => {
  const page = await openPage({});
  const isAsFresh = (x) =>
    page.evaluate(async (x) => {
      const { core, LiveCanvas, renderCanvas } = globalThis.tortile;
      const disc = core.circle({ x, y: 20, radius: 8, fill: 'red' });
      const picture = core.scene({ width: 90, height: 60 }, [core.group([disc], { shadow: { y: 15, blur: 8 } })]);
      globalThis.canvas ??= document.createElement('canvas');
      (globalThis.live ??= new LiveCanvas(globalThis.canvas)).show(picture);
      const [fresh, live] = [await renderCanvas(picture), globalThis.canvas.getContext('2d')].map(
        (context) => context.getImageData(0, 0, 90, 60).data,
      );
      return (
        fresh[4 * (90 * 35 + x) + 3] > 50 && fresh.every((value, i) => i % 4 < 3 || Math.abs(value - live[i]) < 40)
      );
    }, x);
  expect([await isAsFresh(20), await isAsFresh(60)]).toEqual([true, true]);
  await page.close();
});

test('a live canvas draws a family that has not loaded, and is repainted when it has', async () => {
  const page = await openPage({});
  const [cold, repainted, fresh] = await page.evaluate(async () => {
    const { core, LiveCanvas, loadFonts, renderCanvas } = globalThis.tortile;
    const line = core.text('iiiiii', { x: 0, y: 30, size: 24, family: 'mono' });
    const picture = core.scene({ width: 90, height: 40 }, [core.group([line], { cache: true })]);
    const canvas = document.createElement('canvas');
    const pixels = (context) => `${context.getImageData(0, 0, 90, 40).data}`;
    new LiveCanvas(canvas).show(picture);
    const first = pixels(canvas.getContext('2d'));
    await loadFonts(picture);
    return [first, pixels(canvas.getContext('2d')), pixels(await renderCanvas(picture, { keepBitmaps: true }))];
  });
  expect([cold === fresh, repainted === fresh]).toEqual([false, true]);
  await page.close();
});
