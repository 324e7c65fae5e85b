import type { Point } from '@tortile/core';
import type { Input } from '@tortile/engine';
import { tkKeyName } from '@tortile/python-studio';
import type { Runner } from './runner.svelte.ts';

const pointerEvents = { down: 'pointerdown', move: 'pointermove', up: 'pointerup' } as const;

/** Passes a key or a pointer on to the program. Tab always leaves the picture. */
export function play(runner: Runner, input: Input, inDrawing: (point: Point) => Point): boolean {
  if (input.type === 'key' || input.type === 'release') {
    if (input.key === 'Tab' || /^F\d/.test(input.key)) return false;
    const key = tkKeyName(input.shift && input.key.length === 1 ? input.key.toUpperCase() : input.key);
    runner.send({ type: input.type === 'key' ? 'keydown' : 'keyup', key });
  } else if (input.type === 'down' || input.type === 'move' || input.type === 'up') {
    runner.send({ type: pointerEvents[input.type], ...inDrawing(input), button: input.secondary ? 3 : 1 });
  } else return false;
  return true;
}
