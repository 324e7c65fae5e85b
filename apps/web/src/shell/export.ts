import type { Scene } from '@tortile/core';
import { renderCanvas } from '@tortile/render-canvas';
import type { SvgOptions } from '@tortile/render-svg';
import { download } from './files.ts';

/** Downloads a scene as NAME.png, at twice its size unless told, or as NAME.svg. */
export async function downloadPicture(
  scene: Scene,
  name: string,
  format: 'png' | 'svg',
  options: SvgOptions = {},
): Promise<void> {
  const { loadFonts } = await import('@tortile/core/fonts');
  await loadFonts(scene);
  if (format === 'svg') {
    const { renderSvg } = await import('@tortile/render-svg');
    return download(`${name}.svg`, renderSvg(scene, options), 'image/svg+xml');
  }
  const { canvas } = await renderCanvas(scene, { scale: options.scale ?? 2 });
  download(`${name}.png`, await (canvas as OffscreenCanvas).convertToBlob(), 'image/png');
}
