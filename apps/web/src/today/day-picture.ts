import { dailyCover } from '@tortile/jigsaw/daily';
import { renderCanvas } from '@tortile/render-canvas';

/** The picture of a day's jigsaw, as a data URL. */
export async function paintDay(day: string): Promise<string> {
  const scene = dailyCover(day);
  const canvas = Object.assign(document.createElement('canvas'), { width: scene.width, height: scene.height });
  await renderCanvas(scene, { context: canvas.getContext('2d') ?? undefined });
  return canvas.toDataURL('image/jpeg', 0.8);
}
