import { contains } from '@tortile/core';
import { expect, test } from 'vitest';
import { sitDown } from '../../../test/player.ts';
import { jigsaw } from '../activity.ts';
import { clusterOf } from '../rules/table.ts';

test('a drag joins a piece, and a cancelled one moves nothing', () => {
  const player = sitDown();
  const from = player.spot(1);
  player.pointer('down', from, from);
  player.pointer('move', player.spot(1, 0), from);
  player.pointer('cancel', from, from);
  expect(player.state().moves).toBe(0);
  player.drag(from, player.spot(1, 0));
  expect(player.state().count).toBe(11);
});

test('the bare table pans, and the wheel zooms about the pointer', () => {
  const player = sitDown();
  const before = player.spot(0);
  player.drag({ x: 450, y: 300 }, { x: 480, y: 280 });
  const panned = player.spot(0);
  expect(panned).toEqual({ x: expect.closeTo(before.x + 30), y: expect.closeTo(before.y - 20) });
  const { zoom } = player.frame.ui.camera;
  player.send({ type: 'zoom', ...panned, factor: 2, dx: 0, dy: 0 });
  expect(player.frame.ui.camera.zoom).toBeCloseTo(2 * zoom);
  expect(player.spot(0)).toEqual({ x: expect.closeTo(panned.x), y: expect.closeTo(panned.y) });
  player.key('0');
  expect(player.spot(0)).toEqual(before);
});

test('a piece held at the edge of a close view draws the view along, and stays under the pointer', () => {
  const player = sitDown();
  const [from, edge] = [player.spot(1), { x: 895, y: 300 }];
  const drift = () => player.send({ type: 'command', name: 'drift', value: 100 });
  player.pointer('down', from, from);
  player.pointer('move', edge, from);
  expect(drift()).toBeUndefined();
  for (let i = 0; i < 3; i++) player.key('+');
  const before = player.spot(0).x;
  drift();
  player.pointer('up', edge, from);
  expect(player.spot(0).x).toBeCloseTo(before - 60);
  expect(Math.abs(player.spot(1).x - edge.x)).toBeLessThan(2);
});

test('a box selects many pieces, which then move as one', () => {
  const player = sitDown();
  const before = player.state().firsts.map((piece) => player.spot(piece));
  const left = before.map(({ x }) => x < 450);
  player.drag({ x: 1, y: 1 }, { x: 450, y: 599 }, { shift: true });
  const from = before[left.indexOf(true)];
  player.drag(from, { x: from.x, y: from.y + 9 });
  expect(before.map(({ y }, piece) => Math.round((player.spot(piece).y - y) / 9) === 1)).toEqual(left);
  expect(player.state().moves).toBe(1);
});

test('a tap turns a piece where it lies, and a tap with Shift only selects it', () => {
  const player = sitDown({ rotation: true });
  const [{ turn }, spot] = [clusterOf(player.state(), 4), player.spot(4)];
  player.tap(spot);
  player.tap(spot, { shift: true });
  expect(clusterOf(player.state(), 4).turn).toBe((turn + 1) % 4);
  expect(Math.hypot(player.spot(4).x - spot.x, player.spot(4).y - spot.y)).toBeLessThan(1);
  expect(player.frame.ui.selected).toEqual([4]);
});

test('the edges filter hides inner pieces until the frame is done', () => {
  const player = sitDown();
  player.key('e');
  expect(player.shown()).toBe(10);
  for (const piece of [1, 2, 3, 7, 11, 10, 9, 8, 4]) player.join(piece, 0);
  expect(player.shown()).toBe(12);
});

test('the keyboard reaches every piece, and solves a turned puzzle', () => {
  const player = sitDown({ rotation: true });
  expect(player.key('ArrowRight').say).toMatch(/piece: \w+ top, \w+ right, \w+ bottom and \w+ left/);
  while (player.state().count > 1) {
    const { pieces, dx, dy, turn = 0 } = jigsaw.hint(player.state()).action;
    for (let presses = 0; presses < 12 && player.frame.ui.cursor !== pieces[0]; presses++) player.key('.');
    const { count } = player.state();
    player.key('Enter');
    for (let i = 0; i < turn; i++) player.key('r');
    for (let i = 0; i < Math.round(Math.abs(dx) / 23); i++) player.key(dx > 0 ? 'ArrowRight' : 'ArrowLeft');
    for (let i = 0; i < Math.round(Math.abs(dy) / 23); i++) player.key(dy > 0 ? 'ArrowDown' : 'ArrowUp');
    player.key('Enter');
    expect(player.state().count).toBeLessThan(count);
  }
});

test('a hint that is out of sight draws the camera back', () => {
  const player = sitDown({ pieces: 100 });
  for (let i = 0; i < 6; i++) player.key('+');
  player.frame.hint = jigsaw.hint(player.state());
  const [piece] = player.frame.hint.action.pieces;
  const screen = { x: 0, y: 0, width: 900, height: 600 };
  expect([player.spot(piece), player.spot(piece, 0)].map((spot) => contains(screen, spot))).toEqual([true, true]);
});

test('a drag leaves the lying pieces as the very same node', () => {
  const player = sitDown();
  const from = player.spot(1);
  const lying = () => player.scene().root.children[0].children[2];
  player.pointer('down', from, from);
  const before = lying();
  player.pointer('move', { x: 450, y: 300 }, from);
  expect(before.children).toHaveLength(11);
  expect(lying()).toBe(before);
});
