import { boundsOf, centreOf, controlsOf, nodesOfType } from '@tortile/core';
import { expect, test } from 'vitest';
import { sitDown } from '../../../test/player.ts';
import { jigsaw } from '../activity.ts';
import { isEdgePiece, unitOf } from '../cut.ts';
import { clusterOf } from '../rules/table.ts';
import { cameraOf } from '../view/camera.ts';
import { layOutPreview } from '../view/preview.ts';
import { cellAt, trayOf } from '../view/tray-layout.ts';

const photo = 'data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=';
const touch = { by: 'touch' };

function onPhone(options = {}) {
  const player = sitDown({ pieces: 300, inTray: true, photo, ...options }, { width: 390, height: 740 });
  const tray = () => trayOf(player.state(), player.frame);
  return {
    ...player,
    tray,
    cell: (place) => centreOf(cellAt(tray(), place)),
    control: (id) => centreOf(controlsOf(player.scene()).find((control) => control.id === id).box),
    pieceSize: () => cameraOf(player.state(), player.frame).zoom * unitOf(player.state().setup.cut),
    /** Where a finger goes for the piece above it to be over a point. */
    under: ({ x, y }) => ({ x, y: y + 52 }),
  };
}

test('pieces in the tray are finger-sized at any zoom', () => {
  const player = onPhone();
  for (const name of ['fit', 'zoom-out', 'zoom-in']) {
    player.command(name);
    const drawn = nodesOfType(player.scene(), 'group').filter(
      ({ cache, children }) => cache && children[0]?.children?.some(({ id }) => id?.startsWith('piece-')),
    );
    expect(drawn.length).toBeGreaterThanOrEqual(10);
    expect(Math.min(...drawn.map(boundsOf).flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(44);
  }
});

test('a drag up from the tray locks a piece, though the finger is a little out', () => {
  const player = onPhone();
  const piece = player.tray().pieces[3];
  const home = player.under(player.home(piece));
  player.drag(player.cell(3), { ...home, x: home.x + 10 }, touch);
  expect(clusterOf(player.state(), piece)).toMatchObject({ x: 0, y: 0 });
  expect(player.tray().pieces).not.toContain(piece);
  // A locked piece is part of the table, so a drag on it pans.
  player.drag(player.home(piece), { x: 10, y: 10 }, touch);
  expect([player.state().moves, player.frame.ui.camera]).toEqual([1, expect.anything()]);
});

test('a piece that rests over a small board zooms it in, and it zooms back once the piece fits', () => {
  const player = onPhone();
  const [piece] = player.tray().pieces;
  const [from, to, wide] = [player.cell(0), player.under(player.home(piece)), player.pieceSize()];
  player.pointer('down', from, from, touch);
  player.pointer('move', to, from, touch);
  for (let time = 0; time < 250; time += 25) player.command('frame', 25);
  expect(player.pieceSize()).toBe(wide);
  while (player.pieceSize() < 44) player.command('frame', 25);
  expect(player.under(player.home(piece))).toEqual({ x: expect.closeTo(to.x, 0), y: expect.closeTo(to.y, 0) });
  player.pointer('up', to, from, touch);
  expect([clusterOf(player.state(), piece).x, player.pieceSize()]).toEqual([0, wide]);
});

test('a swipe scrolls, coasts and comes to rest, and moves no piece', () => {
  const player = onPhone();
  const from = player.cell(8);
  player.pointer('down', from, from, touch);
  for (const step of [1, 2, 3, 4]) {
    player.pointer('move', { ...from, x: from.x - 30 * step }, from, touch);
    player.command('frame', 16);
  }
  player.pointer('up', { ...from, x: from.x - 120 }, from, touch);
  expect(player.tray().scroll).toBe(120);
  for (let frames = 0; frames < 200 && jigsaw.needsFrames(player.frame.ui); frames++) player.command('frame', 16);
  expect([jigsaw.needsFrames(player.frame.ui), player.tray().scroll > 400, player.state().moves]).toEqual([
    false,
    true,
    0,
  ]);
});

test('taps collect pieces into a new tray, from the tray and from the table', () => {
  const player = onPhone();
  const [first, , third] = player.tray().pieces;
  player.drag(player.cell(0), { x: 200, y: 100 }, touch);
  player.tap(player.control('add-tray'), touch);
  player.tap(player.cell(0), touch);
  player.tap(player.spot(first), touch);
  player.tap(player.control('collect'), touch);
  expect(player.state().trays[1]).toEqual({ name: 'Tray 1', pieces: [third, first] });
  expect(player.tray().index).toBe(1);
  const [from, tab] = [player.cell(0), player.under(player.control('tray-0'))];
  player.pointer('down', from, from, touch);
  player.pointer('move', { x: 100, y: 300 }, from, touch);
  player.pointer('move', tab, from, touch);
  player.pointer('up', tab, from, touch);
  expect(player.state().trays[0].pieces.at(-1)).toBe(third);
});

test('when a piece is taken, the others keep their rows, and the other row stays still', () => {
  const player = onPhone({ pieces: 24 });
  const row = (index) => player.tray().places.filter((piece, place) => place % 2 === index && piece !== undefined);
  const [upper, lower] = [row(0), row(1)];
  for (const taken of [1, 2, 3]) {
    player.drag(player.cell(2), { x: 60 * taken, y: 100 }, touch);
    expect([row(0), row(1)]).toEqual([upper.toSpliced(1, taken), lower]);
  }
  player.command('stow');
  expect([row(0).length, row(1)]).toEqual([upper.length, lower]);
});

test('with Edges on, only the pieces on show go to the tray', () => {
  const player = onPhone({ pieces: 24, inTray: false });
  const { cut } = player.state().setup;
  player.command('edges');
  player.command('stow');
  expect(player.state().trays[0].pieces.map((piece) => isEdgePiece(cut, piece))).toEqual(
    Array(2 * (cut.rows + cut.cols) - 4).fill(true),
  );
});

test('the edge filter and a hint work on the tray', () => {
  const player = onPhone();
  const { cut } = player.state().setup;
  player.command('edges');
  expect(player.tray().pieces.filter((piece) => isEdgePiece(cut, piece))).toHaveLength(2 * (cut.rows + cut.cols) - 4);
  expect(player.tray().pieces).toHaveLength(2 * (cut.rows + cut.cols) - 4);
  player.frame.hint = jigsaw.hint(player.state());
  const { x } = player.cell(player.tray().places.indexOf(0));
  expect([x > 0, x < 390]).toEqual([true, true]);
});

test('the keyboard sorts into trays, and solves a puzzle from them', () => {
  const player = onPhone({ pieces: 9 });
  const [, second] = player.tray().pieces;
  for (const key of ['n', 't', 'ArrowDown', '2']) player.key(key);
  expect(player.state().trays[1].pieces).toEqual([second]);
  while (player.state().count > 1) {
    player.key(player.tray().pieces.length > 0 ? 't' : ']');
    if (!clusterOf(player.state(), player.frame.ui.cursor ?? 0).isStowed) player.key('t');
    player.key('Enter');
    const { x, y } = clusterOf(player.state(), player.frame.ui.cursor);
    const slide = () => player.frame.ui.hold.slide;
    while (Math.abs(x + slide().x) > 13) player.key(x + slide().x > 0 ? 'ArrowLeft' : 'ArrowRight');
    while (Math.abs(y + slide().y) > 13) player.key(y + slide().y > 0 ? 'ArrowUp' : 'ArrowDown');
    player.key('Enter');
    expect(player.state().moves).toBeLessThanOrEqual(11);
  }
});

test('the preview moves, magnifies about the pointer, and then pans', () => {
  const player = sitDown({ photo });
  const layout = () => layOutPreview(player.state().setup, player.frame.ui, player.frame);
  player.command('preview');
  const from = centreOf(layout().picture);
  player.drag(from, { x: from.x + 200, y: from.y - 100 });
  const moved = centreOf(layout().picture);
  expect(moved).toEqual({ x: from.x + 200, y: from.y - 100 });
  player.send({ type: 'zoom', ...moved, factor: 3, dx: 0, dy: 0 });
  const { x, zoom } = layout().camera;
  expect([zoom / layout().leastZoom, player.frame.ui.camera]).toEqual([expect.closeTo(3), undefined]);
  player.drag(moved, { ...moved, x: moved.x + 30 });
  expect([layout().camera.x, centreOf(layout().picture)]).toEqual([expect.closeTo(x - 30 / zoom), moved]);
});

test.each(['small', 'large'])('a %s preview fits above the tray of a phone on its side', (preview) => {
  const player = sitDown({ photo });
  const { card } = layOutPreview(player.state().setup, { ...player.frame.ui, preview }, { width: 540, height: 165 });
  expect(card.y + card.height).toBeLessThan(165);
});

test('the pan keys go by their places, whatever letters are on them', () => {
  const player = sitDown({ photo });
  const before = player.spot(0);
  // On Dvorak, the key in D's place is E, which is also the edge filter.
  player.key('e', false, 'KeyD');
  expect([player.spot(0).x, player.frame.ui.edgesOnly]).toEqual([expect.closeTo(before.x - 80), false]);
});

test('the bottom row of a tall picture can be reached, though the finger is then over the tray', () => {
  const player = onPhone({ photo: undefined, picture: 'library' });
  const place = player.tray().pieces.indexOf(299);
  const piece = player.tray().pieces[place];
  player.frame.ui = { ...player.frame.ui, scroll: player.cell(place).x - 100 };
  const finger = player.under(player.home(piece));
  expect(finger.y).toBeGreaterThan(player.tray().box.y);
  player.drag(player.cell(place), finger, touch);
  expect(clusterOf(player.state(), piece)).toMatchObject({ x: 0, y: 0 });
});
