import { rgb } from '@tortile/core';
import { drawSwatches, type JigsawSetup } from '@tortile/jigsaw';
import { renderCanvas } from '@tortile/render-canvas';

const side = 8;

/** The average colour of each piece. */
export async function pieceColours(setup: JigsawSetup): Promise<string[]> {
  const { rows, cols } = setup.cut;
  const context = await renderCanvas(drawSwatches(setup, side));
  const { data } = (context as OffscreenCanvasRenderingContext2D).getImageData(0, 0, cols * side, rows * side);
  return Array.from({ length: rows * cols }, (_, piece) => {
    const corner = side * (Math.floor(piece / cols) * cols * side + (piece % cols));
    const average = (channel: number): number => {
      let sum = 0;
      for (let i = 0; i < side * side; i++)
        sum += data[4 * (corner + Math.floor(i / side) * cols * side + (i % side)) + channel];
      return sum / side ** 2;
    };
    return rgb(average(0), average(1), average(2));
  });
}
