import { controlsOf } from '@tortile/core';
import {
  createRandom,
  newSession,
  openSave,
  play,
  seenBy,
  startSession,
  stillFrame,
  toSave,
  viewSession,
} from '@tortile/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { spanText } from '../cards/card.ts';
import { shareText, starterCards, timeline, yearText } from '../index.ts';

const game = (mode, years, players = 1) =>
  startSession(timeline, {
    mode,
    name: 'Test',
    players,
    cards: years.map((year, id) => ({ event: `Card ${id}`, year })),
  });
const place = (session, card, gap) => play(session, { type: 'place', card, gap }).state;
const placeNext = (session, ...gaps) => gaps.reduce((now, gap) => place(now, seenBy(now).hand[0].id, gap), session);
const years = (session) => seenBy(session).line.map(({ year }) => year);
const status = (session) => timeline.status(session.state);
const press = (id) => ({ type: 'press', id, x: 0, y: 0, secondary: false, by: 'mouse' });
const key = (name) => ({ type: 'key', key: name, code: '', shift: false, repeat: false });

function drive(session, inputs, surface = {}) {
  let frame = stillFrame(session, surface);
  for (const input of inputs) {
    const { action, ui = frame.ui, cursor = frame.cursor } = timeline.control(seenBy(session), input, frame) ?? {};
    if (action) session = play(session, action).state;
    frame = { ...frame, ui, cursor };
  }
  return { session, frame, ui: frame.ui };
}

it('writes years, and counts no year 0 between them', () => {
  expect([-4500, -65_000_000, 79, 1969].map(yearText)).toEqual(['4500 BC', '65,000,000 BC', 'AD 79', '1969']);
  expect([spanText(-1, 1), spanText(1066, 1492), spanText(9, 9)]).toEqual(['1 year', '426 years', 'The same year']);
});

describe('classic', () => {
  const start = game('classic', [1963, 570, 1963, 1990]);

  it('lays one of the starter cards, and hides the years of the other nine', () => {
    const { line, hand } = seenBy(newSession(timeline, { mode: 'classic' }, 'seed'));
    expect([...line, ...hand].map(({ event }) => event).sort()).toEqual(
      starterCards()
        .map(({ event }) => event)
        .sort(),
    );
    expect(hand.filter((card) => !('year' in card))).toHaveLength(9);
  });

  it('moves a right card for +1, and clears the selection', () => {
    const { session, ui } = drive(start, [press('hand:1'), press('line:0'), key('ArrowLeft')]);
    expect([years(session), status(session).score, ui]).toEqual([[570, 1963], 1, {}]);
  });

  it('keeps a wrong card in the hand for −1, below 0', () => {
    const { session, ui } = drive(start, [press('line:0'), press('hand:1'), key('ArrowRight')]);
    expect([years(session), seenBy(session).hand.length, status(session).score, ui]).toEqual([[1963], 3, -1, {}]);
  });

  it('checks both neighbours, not only the selected card', () => {
    expect(status(place(place(start, 1, 0), 3, 1)).score).toBe(0);
  });

  it.each([0, 1])('takes an equal year in gap %i', (gap) => expect(status(place(start, 2, gap)).score).toBe(1));

  it('needs both selections, and a click on no card clears them', () => {
    expect(drive(start, [press('hand:1'), key('ArrowLeft')]).session).toBe(start);
    expect(drive(start, [press('hand:1'), press('line:0'), press(undefined), key('ArrowLeft')]).session).toBe(start);
  });

  it('ends with an empty hand, and r starts it again', () => {
    const over = placeNext(start, 0, 1, 3);
    expect(status(over)).toMatchObject({ ending: 'won', score: 3 });
    const { session } = drive(over, [key('r')]);
    expect([status(session).ending, status(session).score, seenBy(session).hand.length]).toEqual([undefined, 0, 3]);
    expect(play(start, { type: 'reset', order: [0, 0, 1, 2] }).ok).toBe(false);
  });

  it('fits every card on the screen at any width, with room for the buttons between the timeline and the hand', () => {
    fc.assert(
      fc.property(fc.integer({ min: 200, max: 2000 }), fc.nat(9), (width, laid) => {
        const session = placeNext(
          game('classic', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
          ...Array.from({ length: laid }, (_, i) => i + 1),
        );
        const controls = controlsOf(viewSession(session, { width, height: 480 }));
        expect(controls).toHaveLength(10);
        const foot = Math.max(...controls.map(({ id, box }) => (id.startsWith('line') ? box.y + box.height : 0)));
        for (const { id, box } of controls) {
          expect(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= 480).toBe(true);
          expect(box.y > foot + 44).toBe(id.startsWith('hand'));
        }
      }),
      { numRuns: 15 },
    );
  });
});

describe('the full game', () => {
  const rising = (count) => Array.from({ length: count }, (_, index) => 1900 + index);

  it('lays a miss in its place, and ends at the third', () => {
    const over = placeNext(game('solo', rising(9)), 1, 0, 0, 0);
    expect(years(over)).toEqual([1900, 1901, 1902, 1903, 1904]);
    expect(status(over)).toMatchObject({ ending: 'lost', score: 1 });
    expect(play(over, { type: 'place', card: 5, gap: 5 }).ok).toBe(false);
    expect(timeline.review(over.setup, toSave(over).actions)[0]).toEqual({
      move: 2,
      verdict: 'mistake',
      text: 'Card 2: 1902, not before 1900.',
    });
  });

  it('gives back a life for five in a row', () => {
    const four = placeNext(game('solo', rising(9)), 0, 2, 3, 4, 5);
    expect([four, placeNext(four, 6)].map((session) => seenBy(session).players[0].lives)).toEqual([2, 3]);
  });

  it('passes over a player with no lives, and names the winner', () => {
    const out = placeNext(game('party', rising(9), 2), 0, 2, 0, 4, 0, 6);
    expect([status(out).turn, status(placeNext(out, 7)).turn]).toEqual([1, 1]);
    expect(status(placeNext(out, 7, 8)).message).toContain('Player 2 wins');
  });

  it('deals everyone the same daily game, and shares it without its events', () => {
    const daily = (day, seed, more = {}) => newSession(timeline, { mode: 'daily', day, ...more }, seed).setup;
    expect(daily('2027-01-05', 'a')).toEqual(daily('2027-01-05', 'b', { difficulty: 'hard', topics: ['sport'] }));
    expect(daily('2027-01-05', 'a').cards).not.toEqual(daily('2027-01-06', 'a').cards);
    expect(shareText(seenBy(placeNext(game('daily', rising(4)), 1, 0, 3)))).toBe(
      'Tortile Timeline, Test: 2/3, best streak 1\n✅❌✅',
    );
  });

  it('deals closer years the harder it is', () => {
    const medianGap = (difficulty) => {
      const gaps = ['a', 'b', 'c', 'd'].flatMap((seed) => {
        const dealt = newSession(timeline, { difficulty }, seed)
          .setup.cards.slice(0, 15)
          .map(({ year }) => year);
        return dealt
          .slice(1)
          .map((year, index) => Math.min(...dealt.slice(0, index + 1).map((other) => Math.abs(other - year))));
      });
      return gaps.sort((a, b) => a - b)[gaps.length >> 1];
    };
    expect(medianGap('easy')).toBeGreaterThan(2 * medianGap('medium'));
    expect(medianGap('medium')).toBeGreaterThan(2 * medianGap('hard'));
  });

  it('keeps to the chosen topics, and refuses a deck that is too small', () => {
    const { cards } = newSession(timeline, { topics: ['sport', 'arts'] }, 'a').setup;
    expect(new Set(cards.map(({ topic }) => topic))).toEqual(new Set(['sport', 'arts']));
    const own = (count, more) => () =>
      newSession(timeline, { deck: { cards: starterCards().slice(0, count) }, ...more }, 'a');
    expect(own(1, {})).toThrow('from 2 to 10,000 cards');
    expect(own(3, { mode: 'party', players: 3 })).toThrow('at least 4 cards');
  });

  it('stays in order whatever is played, and reopens from its save', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom('solo', 'party', 'classic'), (seed, mode) => {
        const random = createRandom(seed);
        let session = newSession(timeline, { mode, players: 3 }, seed);
        while (!status(session).ending) session = placeNext(session, random.int(years(session).length + 1));
        expect(years(session)).toEqual(years(session).toSorted((a, b) => a - b));
        expect(openSave(timeline, JSON.parse(JSON.stringify(toSave(session)))).state).toEqual(session.state);
      }),
      { numRuns: 20 },
    );
  });

  const phone = { width: 390, height: 600 };
  const pointer = (type, x, y, start) => ({
    type,
    x,
    y,
    start,
    id: undefined,
    shift: false,
    secondary: false,
    by: 'touch',
  });

  it('plays a dragged card where it is dropped, and not if it is dropped outside', () => {
    const start = game('solo', rising(3));
    const from = { x: 200, y: 90 };
    const dropAt = (y) =>
      drive(start, [pointer('down', 200, 90, from), pointer('move', 200, y, from), pointer('up', 200, y, from)], phone)
        .session;
    expect([500, 200].map((y) => status(dropAt(y)).message.split(':')[0])).toEqual(['Right', 'Missed']);
    expect(dropAt(100)).toBe(start);
  });

  it('reaches both ends of a long timeline on a phone, at full size', () => {
    const long = placeNext(game('solo', rising(80)), ...Array.from({ length: 70 }, (_, i) => i + 1));
    for (const [name, id] of [
      ['Home', 'gap:0'],
      ['End', 'gap:71'],
    ]) {
      const { frame } = drive(long, [key(name)], phone);
      const { box } = controlsOf(timeline.view(seenBy(long), frame)).find((control) => control.id === id);
      expect([frame.cursor, box.height > 30, box.y > 150 && box.y + box.height < 600]).toEqual([id, true, true]);
    }
  });

  it('keeps the foot of the card off its words on a phone on its side', () => {
    const start = game('solo', rising(3));
    const hasSeal = (height) =>
      JSON.stringify(timeline.view(seenBy(start), { ...stillFrame(start), width: 800, height })).includes('"?"');
    expect([hasSeal(270), hasSeal(600)]).toEqual([false, true]);
  });

  it('hints rightly at every built-in card', () => {
    let session = newSession(timeline, { difficulty: 'hard' }, 'a');
    while (!status(session).ending) session = play(session, timeline.hint(seenBy(session)).action).state;
    expect(status(session)).toMatchObject({ ending: 'won', score: 100 });
  });
});
