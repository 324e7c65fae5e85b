import { contains, type Point } from '@tortile/core';
import { clamp, countOf, numberIn, type PointerInput, type PressInput, toWorld } from '@tortile/engine/view';
import { clusterOf, isLoose, type JigsawState, middleOf } from '../rules/table.ts';
import type { Hold, JigsawFrame, JigsawIntent, JigsawUi } from '../types.ts';
import { nothing } from '../ui.ts';
import { cameraOf, screenOf } from '../view/camera.ts';
import { ids } from '../view/ids.ts';
import { tabsOf, type TrayLayout } from '../view/tray-layout.ts';
import { carry } from './hand.ts';

/** Pixels that a pointer goes before it is taken to scroll or to lift, and that a piece rides above a finger. */
const slack = 9;
const fingerRise = 52;
/** Milliseconds in which a coasting strip loses most of its speed, and the speed at which it stops. */
const coasting = 325;
const leastSpeed = 0.02;

function pieceUnder({ strip, cell, rows, scroll, places }: TrayLayout, point: Point): number | undefined {
  const row = Math.min(rows - 1, Math.floor((point.y - strip.y) / cell.height));
  return contains(strip, point) ? places.at(Math.floor((point.x + scroll) / cell.width) * rows + row) : undefined;
}

export function openTray(ui: JigsawUi, tray: number | undefined): JigsawUi {
  const collector = tray === undefined ? undefined : ui.collector;
  return { ...ui, tray, collector, scroll: tray === ui.tray ? ui.scroll : 0, speed: undefined, cursor: undefined };
}

export function scrollTray(layout: TrayLayout, ui: JigsawUi, pixels: number): JigsawUi {
  return { ...ui, scroll: clamp(layout.scroll + pixels, 0, layout.mostScroll) };
}

/** Sends the loose ones among some pieces to a tray. */
export function stowPieces(
  state: JigsawState,
  { ui, time }: JigsawFrame,
  named: readonly number[],
  tray: number,
): JigsawIntent {
  const pieces = named.filter((piece) => isLoose(state.setup, clusterOf(state, piece)));
  const settled = { ...ui, hold: undefined, selected: nothing, cursor: undefined, tray: ui.tray ?? tray };
  if (!state.trays[tray]) return { say: 'There is no such tray.' };
  if (pieces.length === 0) return { ui: settled, say: 'Only loose pieces go in a tray.' };
  const say = `${countOf(pieces.length, 'piece')} put in ${state.trays[tray].name}.`;
  return { action: { type: 'stow', pieces, tray, time }, ui: settled, say };
}

/** Lets go of pieces over the tray, or over the tab of another. */
export function dropInTray(
  state: JigsawState,
  layout: TrayLayout,
  frame: JigsawFrame,
  hold: Hold,
  point: Point,
): JigsawIntent {
  const tab = tabsOf(layout, state.trays.length).tabs.findIndex((box) => contains(box, point));
  const tray = tab < 0 ? layout.index : tab;
  if (state.trays[tray].pieces.includes(hold.pieces[0])) return { ui: { ...frame.ui, hold: undefined } };
  return stowPieces(state, frame, hold.pieces, tray);
}

/** A piece from the tray, with its middle at a point of the screen. */
export function liftFromTray(state: JigsawState, frame: JigsawFrame, piece: number, point: Point): Hold {
  const middle = middleOf(state, piece);
  const { x, y } = toWorld(cameraOf(state, frame), screenOf(state, frame), point);
  return carry(state, { pieces: [piece], slide: { x: 0, y: 0 }, turn: 0 }, { x: x - middle.x, y: y - middle.y });
}

/** A drag that starts in the tray: along it scrolls, and upwards lifts the piece that it started on. */
export function swipe(state: JigsawState, layout: TrayLayout, input: PointerInput, frame: JigsawFrame): JigsawIntent {
  const { ui } = frame;
  const { x, y, start } = input;
  if (input.type === 'down' || !ui.swipe) {
    // A touch that stops a fast strip asks for nothing more.
    const isScrolling = Math.abs(ui.speed ?? 0) > 0.3;
    const piece = pieceUnder(layout, input);
    return {
      ui: {
        ...ui,
        cursor: undefined,
        hold: undefined,
        toggled: isScrolling,
        speed: undefined,
        swipe: { piece, isScrolling, x, frameX: x },
      },
    };
  }
  if (input.type !== 'move') return { ui: { ...ui, swipe: undefined } };
  const { piece, isScrolling } = ui.swipe;
  const [across, up] = [Math.abs(x - start.x), start.y - y];
  const goesUp = isScrolling ? y < layout.box.y - slack : up > slack && (up > 0.6 * across || y < layout.strip.y);
  if (piece !== undefined && goesUp) {
    const rise = input.by === 'touch' ? fingerRise : 0;
    const hold = {
      ...liftFromTray(state, frame, piece, { x, y: y - rise }),
      grip: middleOf(state, piece),
      pointer: { x, y },
      rise,
    };
    return { ui: { ...ui, swipe: undefined, speed: undefined, selected: nothing, hold } };
  }
  if (!isScrolling && across <= slack) return {};
  return { ui: { ...scrollTray(layout, ui, ui.swipe.x - x), swipe: { ...ui.swipe, isScrolling: true, x } } };
}

/** One frame of the strip: under a pointer it learns its speed, and once let go it coasts. */
export function coast(layout: TrayLayout | undefined, ui: JigsawUi, milliseconds: number): JigsawUi {
  const speed = ui.speed ?? 0;
  if (ui.swipe) {
    const latest = (ui.swipe.frameX - ui.swipe.x) / Math.max(1, milliseconds);
    return { ...ui, speed: (speed + latest) / 2, swipe: { ...ui.swipe, frameX: ui.swipe.x } };
  }
  const moved = layout ? scrollTray(layout, ui, speed * milliseconds) : ui;
  const isStopped = !layout || Math.abs(speed) < leastSpeed || (milliseconds > 0 && moved.scroll === layout.scroll);
  return { ...moved, speed: isStopped ? undefined : speed * Math.exp(-milliseconds / coasting) };
}

/** Starts collecting into a tray. Unless that is the first tray, the first opens, since most pieces are there. */
function collectInto(ui: JigsawUi, collector: number, name: string): JigsawIntent {
  return { ui: { ...openTray(ui, 0), collector }, say: `Tap pieces to put them in ${name}.` };
}

export function addTray({ trays }: JigsawState, { ui, time }: JigsawFrame): JigsawIntent {
  const names = new Set(trays.map(({ name }) => name));
  let number = 1;
  while (names.has(`Tray ${number}`)) number++;
  const name = `Tray ${number}`;
  return { ...collectInto(ui, trays.length, name), action: { type: 'tray', tray: trays.length, name, time } };
}

export function pressTray(state: JigsawState, layout: TrayLayout, input: PressInput, frame: JigsawFrame): JigsawIntent {
  const { ui } = frame;
  const { collector } = ui;
  const tab = numberIn(input.id, 'tray-');
  if (tab !== undefined) return { ui: openTray(ui, tab) };
  if (input.id === ids.addTray) return addTray(state, frame);
  if (input.id === ids.collect) {
    if (collector === undefined) return collectInto(ui, layout.index, state.trays[layout.index].name);
    return { ui: { ...openTray(ui, collector), collector: undefined }, say: '' };
  }
  const piece = ui.toggled ? undefined : pieceUnder(layout, input);
  if (piece === undefined) return {};
  if (collector !== undefined && collector !== layout.index) return stowPieces(state, frame, [piece], collector);
  return { say: 'Drag a piece up onto the table.' };
}
