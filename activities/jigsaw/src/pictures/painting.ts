import { memo, type SceneNode, type Size } from '@tortile/core';
import { createRandom, type Random } from '@tortile/engine/rules';
import type { Picture } from './picture.ts';

/** A picture that each seed paints afresh. Saves hold only its name and seed, so what a seed paints never changes. */
export interface Painting extends Size {
  readonly name: string;
  readonly title: string;
  paint(random: Random): SceneNode;
}

export const landscape = { x: 0, y: 0, width: 1200, height: 800 } as const;
export const portrait = { x: 0, y: 0, width: 800, height: 1100 } as const;

/** The picture that a painting gives for a seed. Nothing is painted until it is drawn. */
export function pictureFrom({ name, title, width, height, paint }: Painting, seed: string): Picture {
  return { name, title, width, height, draw: memo(() => paint(createRandom(`${name} ${seed}`))) };
}
