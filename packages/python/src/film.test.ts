import { expect, test } from 'vitest';
import { defaultWindow } from './canvas.ts';
import { filmScenes } from './film.ts';

const windowOf = (title: string, width = 100, height = 50) => ({ ...defaultWindow, title, width, height, items: [] });
const frames = (count: number, ms: number) =>
  Array.from({ length: count }, (_, at) => ({ drawing: windowOf(`${at}`), ms }));
const drawing = windowOf('end');
const lengthOf = (film: { ms: number }[]) => film.reduce((sum, { ms }) => sum + ms, 0);

test('a short film keeps its times, and rests on its end', () => {
  const film = filmScenes({ film: frames(2, 400), drawing, isEndless: false });
  expect(film.map(({ scene, ms }) => `${scene.label} ${ms}`)).toEqual(['0 400', '1 400', 'end 2000']);
});

test('a long film is speeded up evenly, and an endless one gives its start', () => {
  const film = filmScenes({ film: frames(1000, 600), drawing, isEndless: false });
  expect([film.length, film[125].scene.label, lengthOf(film)]).toEqual([251, '500', expect.closeTo(22_000)]);
  const start = filmScenes({ film: frames(1000, 600), drawing, isEndless: true });
  expect([start.at(-1)!.scene.label, lengthOf(start)]).toEqual(['16', 10_000]);
});

test('every frame has room for the widest window and the tallest', () => {
  const film = filmScenes({ film: [{ drawing: windowOf('tall', 20, 80), ms: 50 }], drawing, isEndless: false });
  expect(film.map(({ scene }) => `${scene.width}x${scene.height}`)).toEqual(['100x80', '100x80']);
});
