import { nodesOfType } from '@tortile/core';
import { themes } from '@tortile/engine';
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
