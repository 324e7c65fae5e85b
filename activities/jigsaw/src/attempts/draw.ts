import {
  circle,
  group,
  joinPaths,
  memo,
  path,
  type Point,
  rect,
  type Scene,
  scene,
  type SceneNode,
  shared,
  type Size,
  text,
  translate,
} from '@tortile/core';
import { type Picture, pictures } from '../pictures/index.ts';
import {
  type Attempt,
  attemptPlaces,
  builtInLettering,
  type Lettering,
  type Placement,
  type Square,
  whereIs,
} from './attempt.ts';
import { brokenImage } from './broken-image.ts';
import { withoutRedrawing } from './check.ts';
import { centreOfPlace, courseCentres, homeOf, outlines, pieceSide } from './outlines.ts';

/** How an attempt is drawn. */
export interface AttemptOptions {
  /** The first of `pictures` unless given. Its middle square is used. */
  readonly picture?: Picture;
  readonly lettering?: Lettering;
  /** Whether the template, the box and their coordinates are drawn; true unless given. */
  readonly guides?: boolean;
  /** Whether each piece has a line around it; true unless given. */
  readonly outline?: boolean;
}

export const page: Size & { readonly background: string } = { width: 1400, height: 800, background: '#d3d3d3' };
export const boxSide = 500;

const drawGuides = memo(() =>
  group(
    attemptPlaces.flatMap((place) => {
      const { x, y } = centreOfPlace(place);
      const [side, stroke, strokeWidth] = place === 'box' ? [boxSide, 'black', 5] : [pieceSide, 'grey', 3];
      const caption = `(${courseCentres[place].x}, ${courseCentres[place].y})`;
      return [
        rect({ x: x - side / 2, y: y - side / 2, width: side, height: side, stroke, strokeWidth }),
        circle({ x, y, radius: 4, fill: 'black' }),
        text(caption, { x, y: y - 12, size: 18, align: 'centre', fill: 'black' }),
      ];
    }),
    { cache: true },
  ),
);

/** A picture's middle square as 600×600 around the origin. */
const artworkOf = memo((picture: Picture): SceneNode => {
  const zoom = (2 * pieceSide) / Math.min(picture.width, picture.height);
  const transform = [zoom, 0, 0, zoom, (-zoom * picture.width) / 2, (-zoom * picture.height) / 2] as const;
  return shared(group([picture.draw()], { transform }));
});

/** A piece's artwork and its outline. The same list each time, so that one bitmap serves wherever the piece lies. */
const partsOf = memo((picture: Picture, outline: boolean, square: Square, ...beneath: Square[]): SceneNode[] => {
  const clip = joinPaths([square, ...beneath].map((each) => outlines[each]));
  const edge = (stroke: string, strokeWidth: number): SceneNode =>
    path(outlines[square], { stroke, strokeWidth, join: 'round' });
  // A light line in a dark one shows on any artwork.
  return [group([artworkOf(picture)], { clip }), ...(outline ? [edge('#1d2a33', 5), edge('#fffaf0', 2.4)] : [])];
});

/** Where the puzzle's middle falls when a square's piece is centred on a point. */
function originFor(square: Square, centre: Point): Point {
  return { x: centre.x - homeOf(square).x, y: centre.y - homeOf(square).y };
}

/** The piece of a square, centred on a point. Its artwork also runs under the pieces of `beneath`. */
export function drawPiece(square: Square, centre: Point, options: AttemptOptions, beneath: Square[] = []): SceneNode {
  const { picture = pictures[0], outline = true } = options;
  const { x, y } = originFor(square, centre);
  return group(partsOf(picture, outline, square, ...beneath), { transform: translate(x, y), cache: true });
}

/** The icon of a missing piece, centred on a point. */
export function drawMissing({ x, y }: Point): SceneNode {
  return group([shared(brokenImage())], { transform: translate(x, y) });
}

/**
 * The later pieces that join a piece as they do in the solution. Two soft edges that meet let the
 * background through, at any scale, so without outlines the earlier piece is painted under these too.
 */
function joinedLater(first: Placement, later: Attempt, lettering: Lettering): Square[] {
  const originOf = ({ piece, place }: Placement): Point => originFor(lettering[piece], centreOfPlace(place));
  const { x, y } = originOf(first);
  const joined = later.filter((other) => !other.missing && originOf(other).x === x && originOf(other).y === y);
  return joined.map(({ piece }) => lettering[piece]).sort();
}

/** A placement in a sentence. */
export function describePlacement({ piece, place, missing }: Placement): string {
  return `Piece ${piece} ${missing ? 'missing ' : ''}${whereIs(place)}`;
}

/**
 * An attempt as the course draws it, on 1400×800.
 *
 *     renderSvg(drawAttempt([{ piece: 'B', place: 'top-left', missing: false }]));
 */
export function drawAttempt(attempt: Attempt, options: AttemptOptions = {}): Scene {
  const { lettering = builtInLettering, guides = true, outline = true } = options;
  const shown = withoutRedrawing(attempt);
  const pieces = shown.map((placement, index) => {
    const centre = centreOfPlace(placement.place);
    const beneath = outline ? [] : joinedLater(placement, shown.slice(index + 1), lettering);
    const node = placement.missing
      ? drawMissing(centre)
      : drawPiece(lettering[placement.piece], centre, options, beneath);
    return group([node], { label: describePlacement(placement) });
  });
  const label = `Jigsaw attempt: ${shown.map(describePlacement).join(', ') || 'no pieces'}`;
  return scene({ ...page, label }, [guides && drawGuides(), ...pieces]);
}
