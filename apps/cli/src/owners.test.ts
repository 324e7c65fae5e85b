// What every game and tool must do, whatever its rules.
import { readdirSync, readFileSync } from 'node:fs';
import { centreOf, controlsOf, InputError, missingCharacters } from '@tortile/core';
import { sceneFromJson, sceneToJson } from '@tortile/core/json';
import * as engine from '@tortile/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { owners } from './owners.ts';

const { createRandom, newSession, openDocument, openSave, play, seenBy, stillFrame, themes, toSave, viewSession } =
  engine;
const all = await Promise.all(Object.values(owners).map((load) => load()));
const games = all.filter((owner): owner is engine.Activity => 'deal' in owner);
const fixtures = readdirSync('test/fixtures/saves');
const fixture = (file: string) => readFileSync(`test/fixtures/saves/${file}`, 'utf8');
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const keys = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Enter',
  ' ',
  'Backspace',
  'Escape',
  ...'123456aefrsxz+-',
];
const surfaces = [
  { width: 360, height: 480, theme: themes.dark },
  { width: 1280, height: 660, theme: themes.light },
];

function draw(owner, json, surface) {
  return 'deal' in owner ? viewSession(openSave(owner, json), surface) : owner.view(openDocument(owner, json), surface);
}

/** A press, a drag, a key or a turn of the wheel, mostly aimed at a control. */
function randomInputs(random: engine.Random, picture): engine.Input[] {
  const controls = controlsOf(picture);
  const aim = () => {
    const control = random.int(5) > 0 ? random.pick(controls) : undefined;
    return control
      ? { ...centreOf(control.box), id: control.id }
      : { x: random.int(picture.width), y: random.int(picture.height), id: undefined };
  };
  const [start, end, key] = [aim(), aim(), random.pick(keys)];
  const hand = { start, shift: false, secondary: random.int(6) === 0, by: 'mouse' } as const;
  const finger = {
    key,
    code: /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key.replace(' ', 'Space'),
    shift: false,
    repeat: false,
  };
  const press = [
    { type: 'down', ...start, ...hand },
    { type: 'up', ...start, ...hand },
    { type: 'press', ...start, ...hand },
  ];
  return random.pick([
    press,
    press,
    [
      { type: 'down', ...start, ...hand },
      { type: 'move', ...end, ...hand },
      { type: random.pick(['up', 'up', 'cancel']), ...end, ...hand },
    ],
    [
      { type: 'key', ...finger },
      { type: 'release', ...finger },
    ],
    [{ type: 'zoom', ...start, factor: random.between(0.5, 2), dx: 0, dy: 0 }],
  ]) as engine.Input[];
}

describe.each(games)('$id', (game) => {
  test('survives random input, with undo, and its save replays to the same view', () => {
    const random = createRandom(game.id);
    let session = newSession(game, {}, 'random play');
    let { ui } = stillFrame(session);
    let [time, moves] = [0, 0];
    const apply = (action) => {
      const result = play(session, throughJson(action));
      if (result.ok) [session, moves] = [result.state, moves + 1];
      else expect(result.reason).toMatch(/\w+ \w+/);
    };
    for (let step = 0; step < 120; step++) {
      const status = game.status(session.state);
      if (status.time !== undefined) time = Math.max(time, status.time) + random.int(400);
      const frame = () => ({ ...surfaces[Math.floor(step / 60)], time, ui, progress: 1 });
      const previous = seenBy(session);
      if (status.ending || random.int(25) === 0) session = engine.undo(session);
      else if (status.computerToMove) apply(game.computer!(game.observe(session.state, status.turn), random).action);
      else if (game.hint && step % 15 === 0)
        for (const advice of [game.hint(previous, random) ?? []].flat()) apply(advice.action);
      else {
        for (const input of randomInputs(random, game.view(previous, frame()))) {
          const intent = game.control(seenBy(session), input, frame());
          if (intent?.ui !== undefined) ({ ui } = intent);
          if (intent?.action !== undefined) apply(intent.action);
        }
      }
      const midway = game.view(seenBy(session), { ...frame(), previous, progress: random.float() });
      expect([midway.width, midway.height]).toEqual([frame().width, frame().height]);
    }
    expect(moves).toBeGreaterThan(0);
    expect(seenBy(openSave(game, throughJson(toSave(session))))).toEqual(seenBy(session));
  });

  test('deals the same from the same seed, and what is seen can be sent to a worker', () => {
    const [first, second] = [newSession(game, {}, 'seed'), newSession(game, {}, 'seed')];
    expect(throughJson(second.setup)).toEqual(first.setup);
    expect(structuredClone(seenBy(first))).toEqual(seenBy(second));
  });
});

describe.each(all)('the stored files of $id', (owner) => {
  const files = fixtures.filter((file) => engine.ownerOf(JSON.parse(fixture(file))) === owner.id);

  test('open whole, and draw a valid scene in the bundled font', () => {
    expect(files).toContain(`${owner.id}.json`);
    for (const json of files.map((file) => JSON.parse(fixture(file)))) {
      if ('deal' in owner) expect(toSave(openSave(owner, json), json.time)).toMatchObject(json);
      // What a migration must keep is tested beside it.
      else if (!owner.migrations) expect(openDocument(owner, json)).toMatchObject(json.document);
      const picture = draw(owner, json, surfaces[0]);
      expect(sceneFromJson(JSON.parse(sceneToJson(picture))).width).toBe(picture.width);
      expect(missingCharacters(picture)).toEqual([]);
    }
  });

  test('with any value changed, still draw or are refused with a reason', () => {
    const text = fixture(`${owner.id}.json`);
    let values = 0;
    JSON.parse(text, (_, value) => (values++, value));
    const oddValue = fc.constantFrom(null, undefined, -1, 0, 1, 2, 7, 0.5, 1e9, 1e300, '', 'constructor', true, [], {});
    fc.assert(
      fc.property(fc.oneof(fc.nat(Math.min(values, 20)), fc.nat(values - 2)), oddValue, (place, odd) => {
        let count = 0;
        try {
          expect(
            draw(
              owner,
              JSON.parse(text, (_, value) => (count++ === place ? odd : value)),
              surfaces[0],
            ).width,
          ).toBeGreaterThan(0);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
    );
  });
});
