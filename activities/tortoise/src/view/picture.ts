import { type Child, group, InputError, type Scene, scene, transformPoint } from '@tortile/core';
import { cameraMatrix, countOf, withCommas } from '@tortile/engine/view';
import { tortoiseLimits } from '../rules/limits.ts';
import { hexOf } from '../rules/running/paint.ts';
import type { Run } from '../rules/running/run.ts';
import { cameraOn, extentOf } from './extent.ts';
import { listing } from './listing.ts';
import { markNodes } from './shapes.ts';
import { triangle } from './tortoise.ts';

/** How `drawRun` lays out its picture. */
export interface DrawRunOptions {
  /** 500 unless given. */
  readonly width?: number;
  readonly height?: number;
  /** Scales and centres the drawing to fill the picture. Otherwise the origin is at the centre, at true size. */
  readonly fit?: boolean;
  /** Whether the lines that were run show in grey at the left; true unless given. */
  readonly listing?: boolean;
  /** Whether the tortoise shows; true unless given, or the program hides it. */
  readonly tortoise?: boolean;
}

/** The thinnest that a line is made by zooming out, in pixels. */
export const hairline: number = 0.6;

/**
 * A run as a scene. The drawing itself is the group with the id "drawing".
 *
 *     renderSvg(drawRun(runProgram('repeat 5\nmove 100\nright 144\nend'), { fit: true }));
 */
export function drawRun(run: Run, options: DrawRunOptions = {}): Scene {
  const { width = 500, height = 500 } = options;
  const { program, trail, state } = run.internal;
  if (trail.overflowed) {
    const limit = `the limit of ${withCommas(tortoiseLimits.segments)} segments, where an arc or a letter counts as ten`;
    throw new InputError(`this drawing is past ${limit}. Draw less.`);
  }
  const screen = { width, height };
  const showsTortoise = (options.tortoise ?? true) && !state.hidden;
  const camera = options.fit
    ? cameraOn(extentOf(trail, showsTortoise ? run : undefined), screen)
    : { x: 0, y: 0, zoom: 1 };
  const transform = cameraMatrix(camera, screen);
  const look = { thinnest: camera.zoom < 1 ? hairline / camera.zoom : 0, isWhole: true };
  const paper = hexOf(state.paper);
  const margin = { x: 8, y: 6, width: width * 0.6, height: height - 12 };
  const parts: Child[] = [
    (options.listing ?? true) && listing(program.source, run.line, margin),
    group(markNodes(trail, 0, trail.count, trail.count, look), { transform, id: 'drawing' }),
    showsTortoise && triangle(transformPoint(transform, { x: run.x, y: -run.y }), run.heading, paper),
  ];
  const label = `A Tortoise drawing of ${countOf(run.segments, 'segment')}`;
  return scene({ width, height, background: paper, label }, parts);
}
