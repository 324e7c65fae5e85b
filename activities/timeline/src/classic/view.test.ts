import { controlsOf, nodesOfType } from '@tortile/core';
import { newSession, seenBy, stillFrame, themes } from '@tortile/engine';
import { expect, test } from 'vitest';
import { timeline } from '../index.ts';

const sentence = 'The council of the town agrees, after years of argument, to build a stone bridge over the river. ';

test.each([
  [10, 1],
  [24, 1],
  [24, 5],
])('on a phone, each of %i cards of %i sentences can be read whole', (count, length) => {
  const cards = Array.from({ length: count }, (_, id) => ({
    event: `${sentence.repeat(length)}End${id}`,
    year: 1900 + id,
  }));
  const seen = timeline.observe(timeline.start({ mode: 'classic', name: '', players: 1, cards }), 0);
  const frame = (ui) => ({ width: 374, height: 600, theme: themes.light, time: 0, progress: 1, ui });
  for (let id = 0; id < count; id++) {
    const { ui } = timeline.control(seen, { type: 'press', id: `${id ? 'hand' : 'line'}:${id}` }, frame({}));
    const texts = [...nodesOfType(timeline.view(seen, frame(ui)), 'text')];
    expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(11);
    expect(texts.some(({ text }) => text.endsWith(`End${id}`))).toBe(true);
  }
  expect(timeline.control(seen, { type: 'press', id: 'put-back:hand' }, frame({ held: 3, laid: 0 })).ui).toEqual({
    laid: 0,
  });
});

test.each([
  [320, 380],
  [375, 340],
  [530, 290],
])('on a small phone, with %i×%i for the board, no word of a new game’s cards is broken or cut', (width, height) => {
  const game = newSession(timeline, { mode: 'classic' }, 'small');
  const texts = [...nodesOfType(timeline.view(seenBy(game), stillFrame(game, { width, height })), 'text')];
  const shown = texts.flatMap(({ text }) => text.split(' '));
  expect(shown).toEqual(expect.arrayContaining(game.setup.cards.flatMap(({ event }) => event.split(' '))));
});

test('Before and After are whole on the narrowest phone', () => {
  const game = newSession(timeline, { mode: 'classic' }, 'small');
  const seen = seenBy(game);
  const frame = {
    ...stillFrame(game, { width: 320, height: 380 }),
    ui: { laid: seen.line[0].id, held: seen.hand[0].id },
  };
  const sides = controlsOf(timeline.view(seen, frame)).filter(({ id }) => id === 'before' || id === 'after');
  expect(sides.map(({ box }) => box.x >= 0 && box.x + box.width <= 320)).toEqual([true, true]);
});
