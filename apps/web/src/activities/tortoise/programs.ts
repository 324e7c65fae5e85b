import { type Scene, scene } from '@tortile/core';
import type { Surface } from '@tortile/engine';
import { decodeText } from '@tortile/read';
import { parseProgram, Recording, type TortoiseDocument, tortoise } from '@tortile/tortoise';
import { cameraOn, drawStage, extentOf, isHeavy, momentAt } from '@tortile/tortoise/editor';

const sources = import.meta.glob<string>('../../../../../examples/*.tortoise', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The examples' files and names, from the simplest on. */
const titles = {
  square: 'Square',
  house: 'House',
  star: 'Star',
  spiral: 'Rainbow spiral',
  flower: 'Flower',
  clock: 'Clock',
  'night-sky': 'Night sky',
  snowflake: 'Koch snowflake',
  sierpinski: 'Sierpinski triangle',
  dragon: 'Dragon curve',
  hilbert: 'Hilbert curve',
  tree: 'Fractal tree',
};

export const examples: readonly TortoiseDocument[] = Object.entries(titles).map(([file, name]) => ({
  ...tortoise.initial,
  name,
  source: decodeText(sources[`../../../../../examples/${file}.tortoise`]),
}));

export const blank: TortoiseDocument = { ...tortoise.initial, name: 'Untitled', source: '' };

const mostSteps = 30_000;

/** A program's whole drawing. One that is wrong, long or heavy gets blank paper, so that the page is not held up. */
export function thumbnail({ source, seed }: TortoiseDocument, surface: Surface): Scene {
  const program = parseProgram(source);
  const paper = scene({ ...surface, background: 'white' }, []);
  if (program.errors.length > 0) return paper;
  const recording = new Recording(program, seed);
  if (!recording.record(mostSteps)) return paper;
  const camera = cameraOn(extentOf(recording.trail), surface, 1);
  if (isHeavy(recording, camera.zoom)) return paper;
  return drawStage(recording, { ...momentAt(recording, recording.steps), hidden: true }, { ...surface, camera });
}
