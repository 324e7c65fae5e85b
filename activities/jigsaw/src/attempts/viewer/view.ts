import {
  type Box,
  centreOf,
  type Child,
  circle,
  compose,
  group,
  grow,
  memo,
  path,
  type Point,
  rect,
  scale,
  type Scene,
  scene,
  type SceneNode,
  text,
  translate,
} from '@tortile/core';
import { card, listOf, type Surface, type Theme } from '@tortile/engine/view';
import { type Attempt, attemptPlaces, type PieceLetter, pieceLetters, placeNames } from '../attempt.ts';
import { drawAttempt, drawMissing, drawPiece, page } from '../draw.ts';
import { homeOf, outlines } from '../outlines.ts';
import { type HeldPiece, landingOf } from './controls.ts';
import { type JigsawAttemptsDocument, optionsOf } from './document.ts';
import { isSlot, type Layout, layOut } from './layout.ts';

const origin = { x: 0, y: 0 };

function placed(node: SceneNode, { x, y }: Point, zoom: number): SceneNode {
  return group([node], { transform: compose(translate(x, y), scale(zoom)) });
}

function badge(letter: PieceLetter, { x, y }: Point, radius: number, isHeld: boolean, theme: Theme): SceneNode {
  const [fill, ink] = isHeld ? [theme.highlight, '#22303a'] : [theme.surface, theme.ink];
  return group([
    circle({ x, y, radius, fill, stroke: ink, strokeWidth: 1.5 }),
    text(letter, { x, y, size: radius * 1.3, weight: 'bold', align: 'centre', baseline: 'middle', fill: ink }),
  ]);
}

function target(box: Box, id: string, label: string): SceneNode {
  return rect({ ...box, fill: 'transparent', id, label });
}

function drawPlaces(
  attempt: Attempt,
  held: HeldPiece | undefined,
  { places, zoom }: Layout,
  theme: Theme,
): SceneNode[] {
  const radius = Math.max(8, 21 * zoom);
  return attemptPlaces.map((place) => {
    const { x, y } = places[place];
    const here = attempt.filter((placement) => placement.place === place).slice(-4);
    const names = here.map(({ piece, missing }) => `Piece ${piece}${missing ? ' (missing)' : ''}`);
    const badges = here.map((placement, index) => {
      const centre = { x: x + radius * (1.5 + index * 2.2), y: y + radius * 1.5 };
      return badge(
        placement.piece,
        centre,
        radius,
        placement === attempt[held?.drag ? -1 : (held?.index ?? -1)],
        theme,
      );
    });
    return group([...badges, target(places[place], place, `${placeNames[place]}: ${listOf(names) || 'empty'}`)]);
  });
}

function drawSlot(
  letter: PieceLetter,
  document: JigsawAttemptsDocument,
  held: HeldPiece | undefined,
  box: Box,
  theme: Theme,
): SceneNode {
  const square = document.lettering[letter];
  const isHeld = held?.piece === letter && held.index < 0;
  const isListed = document.placements.some(({ piece }) => piece === letter);
  const zoom = box.width / 520;
  const { x, y } = homeOf(square);
  const ghost = path(outlines[square], { fill: theme.sunken, stroke: theme.line, strokeWidth: 1.5 / zoom });
  const piece =
    isListed || (isHeld && held.drag)
      ? group([ghost], { transform: translate(-x, -y) })
      : drawPiece(square, origin, optionsOf(document));
  const radius = Math.max(8, box.width / 11);
  return group([
    placed(piece, centreOf(box), zoom),
    badge(letter, { x: box.x + box.width * 0.21, y: box.y + box.width * 0.21 }, radius, isHeld, theme),
    target(grow(box, -3), letter, `Tray: Piece ${letter}${isListed ? ', which is in the list' : ''}`),
  ]);
}

/** A ring where the held piece is, or where it would land. */
function drawRing(attempt: Attempt, held: HeldPiece, layout: Layout, { highlight }: Theme): Child {
  const spot = held.drag ? landingOf(held, layout) : (attempt[held.index]?.place ?? held.piece);
  if (!spot) return undefined;
  const box = isSlot(spot) ? grow(layout.slots[held.piece], -4) : layout.places[spot];
  return rect({ ...box, stroke: highlight, strokeWidth: 5, join: 'round' });
}

/** All that stays still while a piece is dragged. `lifted` is that piece's index. */
const drawSheet = memo((document: JigsawAttemptsDocument, lifted: number): SceneNode => {
  const lying = document.placements.filter((_, index) => index !== lifted);
  const paper = rect({ ...origin, width: page.width, height: page.height, radius: 20, fill: page.background });
  return group([paper, drawAttempt(lying, optionsOf(document)).root]);
});

export function view(document: JigsawAttemptsDocument, { width, height, theme }: Surface, held?: HeldPiece): Scene {
  const layout = layOut({ width, height });
  const { placements, lettering } = document;
  const lifted = held?.drag ? held.index : -1;
  const inHand = (piece: PieceLetter): SceneNode =>
    placements[lifted]?.missing ? drawMissing(origin) : drawPiece(lettering[piece], origin, optionsOf(document));
  return scene({ width, height, background: theme.page, label: 'The template, the box and the tray' }, [
    card(layout.tray, theme),
    placed(drawSheet(document, lifted), layout.sheet, layout.zoom),
    group([held && drawRing(placements, held, layout, theme)]),
    ...drawPlaces(
      placements.filter((_, index) => index !== lifted),
      held,
      layout,
      theme,
    ),
    ...pieceLetters.map((letter) => drawSlot(letter, document, held, layout.slots[letter], theme)),
    held?.drag && placed(inHand(held.piece), held.drag.centre, layout.zoom),
  ]);
}
