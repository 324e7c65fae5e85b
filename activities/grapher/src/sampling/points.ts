import { createRandom } from '@tortile/engine/rules';
import type { Rectangle } from '../types.ts';

/** How points are placed: independently, or as scrambled Sobol sequences, which spread more evenly. */
export type Method = 'random' | 'sobol';

/** Writes the next `count` points of an endless stream in a rectangle. */
export type PointStream = (count: number, xs: Float64Array, ys: Float64Array) => void;

/** Sobol points are dealt in turn from this many independent scrambles, whose spread gives the error. */
export const scrambles = 8;

/** Takes a signed 32-bit word to the middle of one of 2³² equal parts of each side: `word * step + middle`. */
function scaleOf({ xMin, xMax, yMin, yMax }: Rectangle): Float64Array {
  const side = (low: number, high: number): number[] => [(high - low) / 2 ** 32, low + (high - low) * (0.5 + 2 ** -33)];
  return Float64Array.of(...side(xMin, xMax), ...side(yMin, yMax));
}

function keysFrom(seed: string, count: number): Int32Array {
  const random = createRandom(seed);
  return Int32Array.from({ length: count }, () => random.int(2 ** 32));
}

/** Chris Doty-Humphrey's sfc32, written out twice: a call for each number would take most of a run's time. */
function fillRandom(state: Int32Array, scale: Float64Array, count: number, xs: Float64Array, ys: Float64Array): void {
  const xStep = scale[0],
    xMiddle = scale[1],
    yStep = scale[2],
    yMiddle = scale[3];
  let a = state[0],
    b = state[1],
    c = state[2],
    counter = state[3];
  for (let i = 0; i < count; i++) {
    const first = (a + b + counter) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + first) | 0;
    const second = (a + b + counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + second) | 0;
    counter = (counter + 2) | 0;
    xs[i] = first * xStep + xMiddle;
    ys[i] = second * yStep + yMiddle;
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = counter;
}

/** sfc32 cannot jump ahead, but its steps alone are a small part of the work of a point. */
function skipRandom(state: Int32Array, steps: number): void {
  let a = state[0],
    b = state[1],
    c = state[2],
    counter = state[3];
  for (let left = steps | 0; left > 0; left--) {
    const word = (a + b + counter) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    counter = (counter + 1) | 0;
  }
  state.set([a, b, c, counter]);
}

function randomStream(seed: string, scale: Float64Array, start: number): PointStream {
  const state = keysFrom(seed, 4);
  // In slices, so that the compiler can step in.
  for (let left = 2 * start; left > 0; left -= 2 ** 16) skipRandom(state, Math.min(left, 2 ** 16));
  return (count, xs, ys) => fillRandom(state, scale, count, xs, ys);
}

function reverseBits(word: number): number {
  word = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  word = ((word >>> 2) & 0x33333333) | ((word & 0x33333333) << 2);
  word = ((word >>> 4) & 0x0f0f0f0f) | ((word & 0x0f0f0f0f) << 4);
  word = ((word >>> 8) & 0x00ff00ff) | ((word & 0x00ff00ff) << 8);
  return (word >>> 16) | (word << 16);
}

/** The digits of Sobol's second coordinate, first digit lowest: the index times Pascal's triangle, modulo 2. */
function secondCoordinate(index: number): number {
  index ^= (index >>> 1) & 0x55555555;
  index ^= (index >>> 2) & 0x33333333;
  index ^= (index >>> 4) & 0x0f0f0f0f;
  index ^= (index >>> 8) & 0x00ff00ff;
  return index ^ (index >>> 16);
}

const keysPerCoordinate = 8;

/** Owen's scramble as a hash, after Laine and Karras: each digit is flipped by the keys and the digits before it. */
function scramble(digits: number, keys: Int32Array, first: number): number {
  for (let key = first; key < first + keysPerCoordinate; key += 2) {
    digits = (digits + keys[key]) | 0;
    digits ^= Math.imul(digits, keys[key + 1] << 1);
  }
  return reverseBits(digits);
}

function sobolStream(seed: string, scale: Float64Array, start: number): PointStream {
  const keys = keysFrom(seed, scrambles * 2 * keysPerCoordinate);
  let dealt = start;
  return (count, xs, ys) => {
    for (let i = 0; i < count; i++) {
      const index = ((dealt + i) / scrambles) | 0;
      const first = ((dealt + i) % scrambles) * 2 * keysPerCoordinate;
      xs[i] = scramble(index, keys, first) * scale[0] + scale[1];
      ys[i] = scramble(secondCoordinate(index), keys, first + keysPerCoordinate) * scale[2] + scale[3];
    }
    dealt += count;
  };
}

/** The points of a seed, from the `start`th on. They are the same however many are taken at a time. */
export function pointStream(method: Method, seed: string, rectangle: Rectangle, start: number = 0): PointStream {
  return (method === 'sobol' ? sobolStream : randomStream)(seed, scaleOf(rectangle), start);
}
