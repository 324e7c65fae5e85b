import type { Scene } from '@tortile/core';
import { newSession, toSave } from '@tortile/engine';
import { renderCanvas } from '@tortile/render-canvas';
import { route } from '../kit/index.ts';
import { fitToScreen } from './jigsaw/screen.ts';

/** Sharp enough for a thousand pieces. */
const longestSide = 2000;
/** Few enough that most pieces of a line drawing have some of it. */
const pieces = 24;

/** Opens a new jigsaw of a scene. */
export async function makeJigsaw(scene: Scene, title: string): Promise<void> {
  const { jigsaw } = await import('@tortile/jigsaw');
  const scale = longestSide / Math.max(scene.width, scene.height);
  const drawn = await renderCanvas({ ...scene, background: scene.background ?? 'white' }, { scale });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: drawn.canvas.width,
    height: drawn.canvas.height,
  });
  canvas.getContext('2d')?.drawImage(drawn.canvas as OffscreenCanvas, 0, 0);
  const options = fitToScreen({ photo: canvas.toDataURL(), title: title.slice(0, 60), pieces, inTray: undefined });
  route.open(jigsaw.id, toSave(newSession(jigsaw, options, `${Date.now()}`)));
}
