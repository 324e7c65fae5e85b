import {
  type Box,
  fit,
  group,
  type GroupNode,
  grow,
  paragraph,
  polyline,
  rect,
  type Scene,
  scene,
  text,
  truncateText,
} from '@tortile/core';
import { card, type Surface, themes } from '@tortile/engine/view';
import { type Card, type Deck, yearText } from '../cards/card.ts';

/** At 96 to the inch this is 190 by 254 mm, which fits inside the margins of both A4 and Letter. */
const sheetSize = { width: 720, height: 960 } as const;

const cols = 2;
const rows = 5;
const headHeight = 34;
const { ink, muted, accent } = themes.light;

/** A card's two faces side by side, to be cut out as one and folded back to back. */
function foldingCard({ event, year }: Card, box: Box): GroupNode {
  const front = { ...box, width: box.width / 2 };
  const back = { ...front, x: front.x + front.width };
  const font = { align: 'centre', verticalAlign: 'middle', fill: ink, minSize: 4 } as const;
  return group([
    rect({ ...box, stroke: muted }),
    polyline([back.x, box.y, back.x, box.y + box.height], { stroke: muted, dash: [4, 5] }),
    ...[front, back].map((side) => rect({ ...grow(side, -8), radius: 10, stroke: accent, strokeWidth: 1.5 })),
    paragraph(event, grow(front, -17), { ...font, size: 18, weight: 'bold' }),
    paragraph(yearText(year), grow({ ...back, height: 88 }, -17), { ...font, size: 34, weight: 'bold', fill: accent }),
    paragraph(event, grow({ ...back, y: back.y + 58, height: back.height - 58 }, -17), { ...font, size: 14 }),
  ]);
}

/** How many sheets a deck prints on, at ten cards to the sheet. */
export function sheetCount({ cards }: Deck): number {
  return Math.max(1, Math.ceil(cards.length / (cols * rows)));
}

/** One sheet of cards to print, counted from 0. */
export function deckSheet(deck: Deck, index: number): Scene {
  const width = (sheetSize.width - 2) / cols;
  const height = (sheetSize.height - headHeight - 1) / rows;
  const title = deck.title || 'Timeline';
  const page = `Sheet ${index + 1} of ${sheetCount(deck)}`;
  const cards = deck.cards.slice(index * cols * rows, (index + 1) * cols * rows);
  const heading = { size: 16, weight: 'bold' } as const;
  return scene({ ...sheetSize, background: 'white', label: `${title}. ${page}` }, [
    text(truncateText(title, 320, heading), { ...heading, x: 4, y: 22, fill: ink }),
    text(`Cut on the solid lines and fold on the dashed. ${page}`, {
      x: sheetSize.width - 4,
      y: 22,
      size: 12,
      fill: muted,
      align: 'right',
    }),
    ...cards.map((each, place) =>
      foldingCard(each, {
        x: 1 + (place % cols) * width,
        y: headHeight + Math.floor(place / cols) * height,
        width,
        height,
      }),
    ),
  ]);
}

/** A sheet as a piece of paper on the page. */
export function sheetPreview(deck: Deck, index: number, { width, height, theme }: Surface): Scene {
  const { root, label } = deckSheet(deck, index);
  const paper = grow({ x: 0, y: 0, ...sheetSize }, 24);
  const transform = fit(paper, grow({ x: 0, y: 0, width, height }, -6));
  return scene({ width, height, background: theme.page, label }, [
    group([card(paper, theme, { fill: 'white' }), root], { transform }),
  ]);
}
