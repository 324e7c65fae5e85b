import { scale, type Scene, scene } from '@tortile/core';
import type { JigsawSetup } from '../rules/setup.ts';
import { drawPicture } from './piece-view.ts';

/** The picture with a square of `side` pixels for each piece, to read the pieces' colours from. */
export function drawSwatches(setup: JigsawSetup, side: number): Scene {
  const { cut } = setup;
  const [width, height] = [cut.cols * side, cut.rows * side];
  return scene({ width, height }, [
    { ...drawPicture(setup), transform: scale(width / cut.width, height / cut.height) },
  ]);
}
