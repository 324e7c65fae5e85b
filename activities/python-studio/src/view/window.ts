import { type Scene, scene, type SceneNode } from '@tortile/core';
import { type TurtleWindow, type Widget, widgetNode } from '@tortile/python';
import type { PythonRecording } from '../trace/recording.ts';
import { nodesAt } from './stage.ts';

/** A widget that has not changed keeps its node, and so is not painted again. */
const nodes = new WeakMap<Widget, SceneNode>();
const mostSpoken = { items: 400, texts: 30 };

/** A window's widgets, bottom first. One that is a bare canvas has that. */
export function widgetsOf({ widgets, canvas = 0, width, height, centre }: TurtleWindow): readonly Widget[] {
  const origin = { x: centre.x - width / 2, y: centre.y - height / 2 };
  return widgets ?? [{ id: canvas, kind: 'Canvas', x: 0, y: 0, width, height, face: [], origin }];
}

/** One of the windows at a position of a recording. At its end, `progress` is how far a turtle's movement has got. */
export function windowScene(recording: PythonRecording, window: TurtleWindow, position: number, progress = 1): Scene {
  const { width, height, background, title: label } = window;
  const parts = widgetsOf(window).map((widget) => {
    if (widget.origin) return widgetNode(widget, nodesAt(recording, position, progress, widget.id));
    const node = nodes.get(widget) ?? widgetNode(widget);
    nodes.set(widget, node);
    return node;
  });
  return scene({ width, height, background, label }, parts);
}

/** The words on top of a canvas after some steps, for a screen reader. */
export function canvasText(recording: PythonRecording, step: number, canvas: number): string {
  const texts: string[] = [];
  let seen = 0;
  recording.stackAt(step, canvas).search(({ item }) => {
    if (item.type === 'text') texts.unshift(item.text);
    return ++seen >= mostSpoken.items || texts.length >= mostSpoken.texts;
  });
  return texts.join(', ');
}
