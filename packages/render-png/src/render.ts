import { channels, group, type Matrix, pixelSize, type Scene, type Size } from '@tortile/core';
import { loadFonts } from '@tortile/core/fonts';
import { type CanvasOptions, type Context, renderCanvas } from '@tortile/render-canvas';
import { encodeWhole, PngEncoder, type PngLayout } from './encode.ts';
import { loadNative, native } from './native.ts';
import { nodePlatform } from './platform.ts';
import { WorkMeter } from './work.ts';

/** How `renderPng` draws. */
export interface PngOptions extends Pick<CanvasOptions, 'scale' | 'keepBitmaps'> {
  /** The physical unit of the scene's numbers. The PNG then carries its resolution, and prints or cuts true to size. */
  readonly unit?: 'mm' | 'cm' | 'in' | 'pt';
  /** A picture that is reckoned to take more than this many seconds is refused at once; 6 unless given. */
  readonly workLimit?: number;
}

const metresIn = { mm: 0.001, cm: 0.01, in: 0.0254, pt: 0.0254 / 72 };
/** The most pixels that are drawn at a time. */
const largestBand = 8_000_000;
/** A picture with few points costs little more to draw in bands, and is then encoded while it is drawn. */
const fewPoints = 20_000;
const smallBand = 300_000;

/** A picture's bands from top to bottom, each as a scene in pixels. */
export function bandsOf(scene: Scene, { width, height }: Size, mostPixels: number): Scene[] {
  const rows = Math.ceil(height / Math.ceil((width * height) / mostPixels));
  return Array.from({ length: Math.ceil(height / rows) }, (_, band) => {
    const transform: Matrix = [width / scene.width, 0, 0, height / scene.height, 0, -band * rows];
    const root = group([scene.root], { transform });
    return { ...scene, width, height: Math.min(rows, height - band * rows), root };
  });
}

function resolutionOf(scene: Scene, size: Size, unit: PngOptions['unit']): PngLayout['pixelsPerMetre'] {
  if (!unit) return undefined;
  const along = (side: keyof Size): number =>
    Math.min(2 ** 31 - 1, Math.round(size[side] / (scene[side] * metresIn[unit])));
  return [along('width'), along('height')];
}

/**
 * A scene as the bytes of a PNG. Encoding runs off the main thread, so several calls overlap.
 *
 *     await writeFile('picture.png', await renderPng(picture, { scale: 2 }));
 */
export async function renderPng(scene: Scene, options: PngOptions = {}): Promise<Uint8Array> {
  const { keepBitmaps, unit, workLimit } = options;
  const size = pixelSize(scene, options.scale);
  await loadFonts(scene);
  let bands = bandsOf(scene, size, largestBand);
  const meter = workLimit === Infinity ? undefined : new WorkMeter(workLimit, keepBitmaps);
  for (const band of bands) meter?.add(band);
  if (meter && meter.points < fewPoints && !keepBitmaps && bands.length === 1) {
    bands = bandsOf(scene, size, Math.max(smallBand, (size.width * size.height) / 4));
  }

  await loadNative();
  const platform = await nodePlatform(scene);
  const isOpaque = Boolean(scene.background && channels(scene.background)[3] === 1);
  const canvas = native.createCanvas(size.width, bands[0].height);
  const context = canvas.getContext('2d', { pixelFormat: isOpaque ? 'RGB24' : 'RGBA32' }) as unknown as Context;
  const layout = { ...size, isOpaque, isPhoto: platform.hasImages, pixelsPerMetre: resolutionOf(scene, size, unit) };
  const encoder = keepBitmaps && bands.length === 1 && !unit ? undefined : new PngEncoder(layout);
  try {
    for (const band of bands) {
      if (!isOpaque) context.clearRect(0, 0, size.width, band.height);
      await renderCanvas(band, { keepBitmaps, context, platform });
      await encoder?.add(context, band.height);
    }
    return await (encoder?.finish() ?? encodeWhole(context, layout));
  } finally {
    encoder?.close();
    // Frees the pixels now, which keeps the memory of a long batch flat.
    canvas.width = 0;
  }
}
