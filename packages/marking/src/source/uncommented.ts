import type { LineRange } from '../marks/results.ts';

/** This many calls of turtle's with no comment between them is a long stretch. */
const longStretch = 30;
const drawingCall =
  /\b(?:forward|fd|back|backward|bk|left|lt|right|rt|goto|setpos|setposition|setx|sety|setheading|seth|circle|dot|pen(?:up|down|size|color)|p[ud]|up|down|width|color|fillcolor|(?:begin|end)_fill|stamp|write) *\(/;

export function uncommentedStretches(source: string): LineRange[] {
  const stretches: LineRange[] = [];
  let calls: number[] = [];
  for (const [index, line] of [...source.split('\n'), '#'].entries()) {
    // A colour such as '#ff8000' is no comment, and a function's name says what follows.
    const isExplained = /#|"""|'''|^\s*def /.test(line.slice(0, 500).replace(/(['"])#[\da-f]{3,12}\1/gi, ''));
    if (isExplained) {
      if (calls.length >= longStretch) stretches.push({ from: calls[0], to: calls[calls.length - 1] });
      calls = [];
    } else if (drawingCall.test(line)) calls.push(index + 1);
  }
  return stretches;
}
