import { boundsOf, group, type Scene } from '@tortile/core';
import { clamp } from '@tortile/engine/view';
import { type Drawing, drawingScene, itemNode } from '@tortile/python';
import { isUsualWindow } from './stage.ts';

/** A drawing with little empty paper round it, as for a jigsaw. A window that the program set up is kept whole. */
export function croppedScene(drawing: Drawing): Scene {
  const bounds = boundsOf(group(drawing.items.map(itemNode)));
  if (
    !bounds ||
    drawing.widgets ||
    !isUsualWindow(drawing) ||
    bounds.width > drawing.width ||
    bounds.height > drawing.height
  )
    return drawingScene(drawing);
  const width = Math.round(drawing.height * clamp(bounds.width / bounds.height || 1, 0.5, 2));
  return drawingScene({ ...drawing, width }, { fit: true });
}
