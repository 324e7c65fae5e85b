import { boundsOf, fit, group, type Matrix, rect, type Scene, scene, type SceneNode, translate } from '@tortile/core';
import type { Drawing } from './drawing.ts';
import { itemNode } from './item-node.ts';
import type { Item } from './items.ts';
import { withoutRubbedOut } from './overdrawn.ts';
import type { Widget } from './widgets.ts';

/** What takes a drawing's coordinates to its window's, whose origin is at the top left. */
export function windowTransform({ width, height, centre }: Omit<Drawing, 'items'>): Matrix {
  return translate(Math.round(width / 2 - centre.x), Math.round(height / 2 - centre.y));
}

/** A widget as a scene's node, in its window's pixels. `inside` is a canvas's items. */
export function widgetNode(widget: Widget, inside: readonly SceneNode[] = []): SceneNode {
  const { x, y, width, height, background, origin = { x: 0, y: 0 }, face } = widget;
  return group(
    [
      background !== undefined && rect({ x, y, width, height, fill: background }),
      inside.length > 0 && group(inside, { transform: translate(Math.round(x - origin.x), Math.round(y - origin.y)) }),
      face.length > 0 && group(face.map(itemNode), { transform: translate(x, y) }),
    ],
    { clip: rect(widget.clip ?? { x, y, width, height }) },
  );
}

/** How to show a drawing. */
export interface SceneOptions {
  /**
   * Scales and centres what is on the main canvas to fill the window, also what lies outside it. Given another
   * drawing, it scales as that one would be.
   */
  readonly fit?: boolean | Drawing;
}

function nodesOf(items: readonly Item[], background: string | undefined): SceneNode[] {
  return withoutRubbedOut(items, background).map(itemNode);
}

/** A drawing as its window shows it. */
export function drawingScene(drawing: Drawing, options: SceneOptions = {}): Scene {
  const { width, height, title: label, widgets, items, canvas } = drawing;
  if (widgets && !(options.fit && canvas !== undefined)) {
    const nodes = widgets.map((widget) =>
      widgetNode(widget, nodesOf(widget.id === canvas ? items : (widget.items ?? []), widget.background)),
    );
    return scene({ width, height, background: drawing.background, label }, nodes);
  }
  const background = widgets?.find(({ id }) => id === canvas)?.background ?? drawing.background;
  const nodes = nodesOf(items, background);
  const margin = Math.min(width, height) / 40;
  const fitted = typeof options.fit === 'object' ? options.fit.items.map(itemNode) : nodes;
  const bounds = options.fit ? boundsOf(group(fitted)) : undefined;
  const room = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const transform = bounds ? fit(bounds, room) : windowTransform(drawing);
  return scene({ width, height, background, label }, [group(nodes, { transform })]);
}
