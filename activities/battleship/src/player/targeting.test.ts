import { actionsOf, createRandom, newSession, play, runArena, seenBy } from '@tortile/engine';
import { expect, test } from 'vitest';
import { battleship } from '../activity.ts';
import { battleshipArena } from './arena.ts';
import { hitChances } from './density.ts';
import { evidenceOf } from './evidence.ts';
import { cellsOf, classicSea, layoutProblem, positionsOf, randomLayout, squareOf } from '../rules/fleet.ts';
import { planOf } from './targeting.ts';
import { fireAt, shipsAfloat } from '../rules/waters.ts';

const calm = (sea, ships) => ({ ships, chart: { sea, shots: [] } });
const shelled = (waters, cells) =>
  cells.reduce((now, cell) => fireAt(now, squareOf(now.chart.sea, cell)).state, waters);
const across = (row, col) => ({ row, col, upright: false });

test('the chances match a count of every possible layout with one ship afloat, and are near it with two', () => {
  const sea = { rows: 5, cols: 5, fleet: [3, 2] };
  const [longs, shorts] = sea.fleet.map((length) => positionsOf(sea, length).all);
  const layouts = longs
    .flatMap((long) => shorts.map((short) => [long, short]))
    .filter((ships) => !layoutProblem(sea, ships));
  const random = createRandom('count');
  const errors = [];
  let exact = 0;
  for (let game = 0; game < 6; game++) {
    let waters = calm(sea, random.pick(layouts));
    let rivals = layouts.map((ships) => calm(sea, ships));
    for (const cell of random.shuffle([...new Array(25).keys()])) {
      waters = shelled(waters, [cell]);
      const { shots } = waters.chart;
      const { hit, sunk } = shots.at(-1);
      rivals = rivals
        .map((rival) => shelled(rival, [cell]))
        .filter(({ chart }) => chart.shots.at(-1).hit === hit && chart.shots.at(-1).sunk === sunk);
      const isExact = shipsAfloat(waters.chart).length === 1;
      exact += Number(isExact);
      hitChances(waters.chart).forEach((chance, square) => {
        const covering = rivals.filter(({ ships }) => ships.some(({ cells }) => cells.includes(square))).length;
        const truth = shots.some((shot) => shot.cell === square) ? 0 : covering / rivals.length;
        if (isExact) expect(chance).toBeCloseTo(truth, 9);
        else if (truth > 0) errors.push(chance === 0 ? Infinity : Math.abs(chance - truth));
      });
    }
  }
  expect(exact).toBeGreaterThan(10);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.03);
});

test('a wreck is placed only when the shots prove where it lay', () => {
  const sea = { rows: 6, cols: 6, fleet: [3, 2] };
  const waters = calm(sea, [across(0, 2), across(0, 0)]);
  expect(evidenceOf(shelled(waters, [0, 2, 1]).chart).wrecks[0].positions).toHaveLength(2);
  expect(evidenceOf(shelled(waters, [0, 1, 2]).chart)).toMatchObject({
    wrecks: [{ positions: [{ cells: [0, 1] }] }],
    openHits: [2],
  });
  expect(evidenceOf(shelled(waters, [0, 2, 1, 3, 4]).chart).wrecks.map(({ positions }) => positions.length)).toEqual([
    1, 1,
  ]);
});

test('hits on ten ships at once still give an answer, beside a hit', () => {
  const sea = { rows: 26, cols: 26, fleet: new Array(10).fill(8) };
  const ships = randomLayout(sea, createRandom('many'));
  const hits = ships.map((berth) => cellsOf(sea, berth, 8)[3]);
  const { heat, targets } = planOf(shelled(calm(sea, ships), hits).chart, 'hard');
  expect(heat.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  expect(hits.some((hit) => [1, 26].includes(Math.abs(hit - targets[0])))).toBe(true);
});

test('the explanation counts the ways to cross a square', () => {
  // In open water a ship of length n crosses a square in 2n ways, and the fleet's lengths add up to 17.
  const plan = planOf({ sea: classicSea, shots: [] }, 'hard');
  expect(plan.targets).toEqual([44, 45, 54, 55]);
  expect(plan.explain(44)).toMatch(/across E5 in 34 ways/);
});

test('each strength needs fewer shots than the one below', () => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(
    (strength) => runArena(battleshipArena({ strength }), 80, 'test').mean,
  );
  expect(easy).toBeGreaterThan(medium + 8);
  expect(medium).toBeGreaterThan(hard);
  expect(hard).toBeLessThan(48);
});

test.each(['easy', 'medium', 'hard'])(
  'the %s computer finishes odd games, and the review covers only the player',
  (opponent) => {
    const random = createRandom(opponent);
    for (let game = 0; game < 12; game++) {
      const fleet = Array.from({ length: 1 + random.int(3) }, () => 1 + random.int(4));
      let session = play(newSession(battleship, { opponent, fleet, rows: 4 + random.int(3), cols: 6 }, `${game}`), {
        type: 'ready',
      }).state;
      while (session.state.stage === 'battle') {
        const { action, why } = battleship.computer(battleship.observe(session.state, session.state.turn), random);
        expect(why).toMatch(/^[A-Z](?!.*(NaN|undefined)).*\.$/);
        session = play(session, action).state;
      }
      const remarks = battleship.review(session.setup, actionsOf(session));
      expect(remarks.map(({ move }) => move)).toEqual(seenBy(session).charts[1].shots.map((_, index) => 2 + 2 * index));
    }
  },
);

test('the review judges a shot by its chance, not its luck', () => {
  const ships = [across(9, 5)];
  const setup = { opponent: 'easy', rows: 10, cols: 10, fleet: [5], layouts: [ships, ships] };
  const shots = [44, 99, 1, 10, 0]
    .flatMap((cell, turn) => [cell, turn])
    .map((cell) => ({ type: 'fire', ...squareOf(setup, cell) }));
  const remarks = battleship.review(setup, [{ type: 'ready' }, ...shots]);
  expect(remarks.slice(0, 2).map(({ verdict }) => verdict)).toEqual(['best', 'mistake']);
  expect(remarks[4].text).toMatch(/^No ship afloat could lie across A1/);
});
