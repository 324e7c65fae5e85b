import {
  type Box,
  compose,
  group,
  intersect,
  polyline,
  rect,
  rotate,
  type SceneNode,
  type Size,
  transformBox,
  translate,
} from '@tortile/core';
import { type Camera, cameraMatrix, fitCamera, lerp, type Surface } from '@tortile/engine/view';
import { defaultWindow, itemNode, type TurtleWindow } from '@tortile/python';
import type { Glide, PythonRecording } from '../trace/recording.ts';
import type { Stack } from '../trace/stack.ts';

function boxOf({ centre, width, height }: TurtleWindow): Box {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

/** Whether the program has left the window's size and coordinates as they were. */
export function isUsualWindow({ width, height, centre }: TurtleWindow): boolean {
  return width === defaultWindow.width && height === defaultWindow.height && !centre.x && !centre.y;
}

/**
 * The whole window, for a game or a program that sets one up. Otherwise true size, so that a changed number shows; it
 * shrinks in steps as the drawing grows.
 */
export function homeCamera({ window, extent, isInteractive }: PythonRecording, screen: Size): Camera {
  const whole = fitCamera(boxOf(window), screen);
  if (isInteractive || !isUsualWindow(window)) return { ...whole, zoom: Math.min(1.5, whole.zoom) };
  const fits = (room: number, low: number = 0, length: number = 0): number =>
    Math.max(1, room / 2 - 8) / Math.max(Math.abs(low), Math.abs(low + length));
  const needed = Math.min(
    1,
    fits(screen.width, extent?.x, extent?.width),
    fits(screen.height, extent?.y, extent?.height),
  );
  return { x: 0, y: 0, zoom: Math.min(1, Math.max(whole.zoom, 2 ** (Math.floor(4 * Math.log2(needed)) / 4))) };
}

export function fittedCamera({ window, extent }: PythonRecording, screen: Size): Camera {
  const camera = fitCamera(intersect(extent, boxOf(window)) ?? boxOf(window), screen, 16);
  return { ...camera, zoom: Math.min(40, camera.zoom) };
}

/** The items, with one turtle a share of the way through a movement. */
function nodesMidway(stack: Stack, { turtle, from, to, pen }: Glide, share: number): SceneNode[] {
  const parts = [...(stack.turtles.get(turtle) ?? [])].sort(([a], [b]) => a - b);
  for (const [slot] of parts) stack.put(slot, undefined);
  const still = stack.nodes();
  for (const [slot, version] of parts) stack.put(slot, version);
  const x = lerp(from.x, to.x, share);
  const y = lerp(from.y, to.y, share);
  const moving = parts.map(([, { item }]) => {
    const turn = item.type === 'image' ? 0 : (from.angle - to.angle) * share;
    return group([itemNode(item)], { transform: compose(translate(x, y), rotate(turn), translate(-from.x, -from.y)) });
  });
  const isDrawing = pen !== undefined && (x !== from.x || y !== from.y);
  if (isDrawing)
    still.push(polyline([from.x, from.y, x, y], { stroke: pen.colour, strokeWidth: pen.width, cap: 'round' }));
  return [...still, ...moving];
}

/** A canvas's items at a position. At the end, `progress` is how far the latest movement has got. */
export function nodesAt(
  recording: PythonRecording,
  position: number,
  progress: number = 1,
  canvas?: number,
): SceneNode[] {
  const midway = (stack: Stack, glide: Glide, share: number): SceneNode[] =>
    recording.isPaper || stack.turtles.has(glide.turtle) ? nodesMidway(stack, glide, share) : stack.nodes();
  const step = Math.floor(position);
  if (step >= recording.steps.length && recording.glide)
    return midway(recording.stackAt(step, canvas), recording.glide, progress);
  const glides = position > step ? recording.steps[step]?.glides : undefined;
  if (!glides) return recording.stackAt(step, canvas).nodes();
  const reached = (position - step) * glides.length;
  const { glide, changes } = glides[Math.floor(reached)];
  return midway(recording.history.at(changes, canvas), glide, reached % 1);
}

/** Covers what lies outside the window, where a game parks the things that it is not using. */
export function surround(window: TurtleWindow, surface: Surface, camera: Camera): SceneNode {
  const { x, y, width, height } = transformBox(cameraMatrix(camera, surface), boxOf(window));
  const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
  const whole = { x: 0, y: 0, width: surface.width, height: surface.height };
  const sides = [
    { ...whole, width: left },
    { ...whole, height: top },
    { ...whole, x: right, width: whole.width - right },
    { ...whole, y: bottom, height: whole.height - bottom },
  ];
  return group(sides.map((side) => side.width > 0 && side.height > 0 && rect({ ...side, fill: surface.theme.sunken })));
}
