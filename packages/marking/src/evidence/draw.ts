import {
  type Box,
  type Child,
  ellipse,
  group,
  grow,
  memo,
  path,
  PathBuilder,
  rect,
  type Scene,
  scene,
  type SceneNode,
  shared,
  translate,
  unite,
} from '@tortile/core';
import { type Item, itemNode, widgetNode } from '@tortile/python';
import type { Figure, FigureWindow, Marking } from '../marks/results.ts';

const faultColour = '#e5001c';

/** Tk does not smooth its edges. Here the background would show between tiles in a scaled picture, so each is a little wider. */
function withoutSeams(item: Item): Item {
  if (item.type !== 'polygon' || item.outline || item.coords.length > 10) return item;
  const valuesOn = (axis: number): number => new Set(item.coords.filter((_, index) => index % 2 === axis)).size;
  return valuesOn(0) === 2 && valuesOn(1) === 2 ? { ...item, outline: item.fill, width: 1.5 } : item;
}

const runNode = memo((items: readonly Item[], first: number, count: number): SceneNode =>
  shared(group(items.slice(first, first + count).map((item) => itemNode(withoutSeams(item))))),
);

/** The fault in red on a faded picture. A small one also gets a ring, so that it can be found. */
function drawFault(rectangles: readonly number[], view: Box): Child[] {
  const outline = new PathBuilder();
  let around: Box | undefined;
  for (let at = 0; at < rectangles.length; at += 4) {
    const [x, y, width, height] = rectangles.slice(at, at + 4);
    outline
      .moveTo(x, y)
      .lineTo(x + width, y)
      .lineTo(x + width, y + height)
      .lineTo(x, y + height)
      .closePath();
    around = unite(around, { x, y, width, height });
  }
  if (!around) return [];
  const { x, y, width, height } = grow(around, 14);
  const ring = { x: x + width / 2, y: y + height / 2, radiusX: 0.7 * width, radiusY: 0.7 * height };
  return [
    rect({ ...view, fill: '#ffffff8c' }),
    path(outline.build(), {
      fill: faultColour,
      stroke: faultColour,
      strokeWidth: 1.5,
      join: 'round',
      label: 'The fault',
    }),
    Math.max(width, height) < 160 && ellipse({ ...ring, stroke: faultColour, strokeWidth: 4 }),
  ];
}

function inWindow({ corner, canvas, widgets }: FigureWindow, drawn: readonly SceneNode[]): SceneNode {
  const nodes = widgets.map((widget) => widgetNode(widget, widget.id === canvas ? drawn : widget.items?.map(itemNode)));
  return group(nodes, { transform: translate(corner.x, corner.y) });
}

/** A figure as a scene, a pixel to each of the window's. */
export function drawFigure({ items }: Pick<Marking, 'items'>, figure: Figure): Scene {
  const { caption, view, background, runs, fault = [], guides = [], window } = figure;
  const drawn: SceneNode[] = [];
  for (let at = 0; at < runs.length; at += 4)
    drawn.push(group([runNode(items, runs[at], runs[at + 1])], { transform: translate(runs[at + 2], runs[at + 3]) }));
  const dashed = guides.flatMap((box) => [
    rect({ ...box, stroke: 'white', strokeWidth: 5 }),
    rect({ ...box, stroke: '#10233f', strokeWidth: 3, dash: [12, 8] }),
  ]);
  return scene({ width: view.width, height: view.height, background, label: caption }, [
    group([...(window ? [inWindow(window, drawn)] : drawn), ...drawFault(fault, view), ...dashed], {
      transform: translate(-view.x, -view.y),
    }),
  ]);
}
