import { type Box, memo } from '@tortile/core';
import { fitRow, fitSquare, fitStack, type Stack } from './stack.ts';
import { platesAcross } from './table.ts';

export interface CubeLayout {
  readonly stack: Stack;
  readonly plates: readonly Box[];
  /** Only where there is room beside or under the layers. */
  readonly model?: Box;
}

const leastModelHeight = 200;

/** The layers stand in a stack on a laptop, in a row in a low frame, and two by two on a phone. */
export const layOutCube = memo((width: number, height: number): CubeLayout => {
  if (height < 400 && width > 1.25 * height)
    return { stack: fitRow(4, 56, width - 8, height - 66), plates: platesAcross(width / 2 - 170, 6, 340) };
  if (width < 640) {
    const plates = platesAcross(8, 6, width - 16);
    const squareHeight = Math.min(height - 62, width + 56);
    const spare = height - 62 - squareHeight;
    if (spare < leastModelHeight) return { stack: fitSquare(4, 56, width - 8, height - 62), plates };
    const model = { x: 8, y: height - spare, width: width - 16, height: spare - 6 };
    return { stack: fitSquare(4, 56, width - 8, squareHeight), plates, model };
  }
  const side = Math.min(340, width * 0.42);
  const main = Math.min(width - side - 36, height * 0.78);
  const left = (width - main - side - 12) / 2;
  const x = left + main + 12;
  const model = Math.min(side + 56, height - 84);
  const y = (height - model - 62) / 2;
  return {
    stack: fitStack(left, 10, main, height - 28),
    plates: platesAcross(x, y, side),
    model: { x, y: y + 62, width: side, height: model },
  };
});
