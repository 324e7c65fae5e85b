import { type Box, InputError } from '@tortile/core';
import { clamp, createRandom, wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';
import { dailyArtwork } from '../../pictures/daily.ts';
import { pictures } from '../../pictures/index.ts';
import { type Artwork, pictureOf } from '../artwork.ts';
import {
  cornerCount,
  type Cut,
  cutPuzzle,
  digitsPerCorner,
  digitsPerEdge,
  edgeCount,
  gridFor,
  unitOf,
} from '../cut.ts';
import { jigsawLimits } from '../limits.ts';
import { scatter } from './scatter.ts';
import { type CutStyle, cutStyles } from '../styles.ts';

/** What the player chooses. */
export interface JigsawOptions {
  /** The name of a built-in picture, which a photo replaces. */
  readonly picture: string;
  /** An upright PNG, JPEG or GIF, as a `data:` URL. */
  readonly photo?: string;
  /** The puzzle has about this many, since they must fill rows and columns. */
  readonly pieces: number;
  readonly style: CutStyle;
  /** Whether pieces start turned by quarters. */
  readonly rotation: boolean;
  /** The screen's width over its height, which the scattered pieces are laid out to fill. */
  readonly aspect: number;
  /** Whether a piece locks at its place on the board; true unless given. */
  readonly locks?: boolean;
  /** Whether the pieces start in the tray, and not on the table. */
  readonly inTray?: boolean;
  /** Whether a picture of the gallery is painted afresh for this game. */
  readonly repaint?: boolean;
  /** What to call the photo. */
  readonly title?: string;
  /** A date, as YYYY-MM-DD, which chooses the picture and the cut of that day's puzzle. */
  readonly day?: string;
  /** Whether a day's puzzle has about 24, 60 or 150 pieces; medium unless given. */
  readonly daySize?: 'small' | 'medium' | 'large';
}

/** A puzzle as it was dealt. */
export interface JigsawSetup {
  readonly artwork: Artwork;
  readonly cut: Cut;
  readonly rotation: boolean;
  /** No piece can leave this. The picture's own place is from (0, 0) to its size. */
  readonly table: Box;
  /** For each piece: the x and y at which it puts the picture's origin, and its quarter turns to the right. */
  readonly places: readonly number[];
  readonly locks?: boolean;
  readonly inTray?: boolean;
}

const dailyPieces = { small: 24, medium: 60, large: 150 };
const pieceSide = 100;
const longestSide = 2_000_000;
const wordsSchema = v.optional(v.pipe(v.string(), v.maxLength(100)));

export const coordinate: v.GenericSchema<number> = wholeSchema(-20 * longestSide, 20 * longestSide);

export const optionsSchema: v.GenericSchema<unknown, JigsawOptions> = v.object({
  picture: v.optional(v.string(), () => pictures[0].name),
  photo: v.optional(v.string()),
  pieces: v.optional(wholeSchema(jigsawLimits.fewestPieces, jigsawLimits.pieces), 24),
  style: v.optional(v.picklist(cutStyles), 'classic'),
  rotation: v.optional(v.boolean(), false),
  aspect: v.optional(v.pipe(v.number(), v.minValue(0.25), v.maxValue(4)), 1.6),
  locks: v.optional(v.boolean()),
  inTray: v.optional(v.boolean()),
  repaint: v.optional(v.boolean()),
  title: wordsSchema,
  day: v.optional(v.pipe(v.string(), v.isoDate('give the day as YYYY-MM-DD'))),
  daySize: v.optional(v.picklist(['small', 'medium', 'large'])),
});

const artworkSchema = v.pipe(
  v.union([v.object({ photo: v.string(), title: wordsSchema }), v.object({ picture: v.string(), seed: wordsSchema })]),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      if (dataset.typed) pictureOf(dataset.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      addIssue({ message: error.message });
    }
  }),
);

const digitsSchema = v.pipe(v.string(), v.regex(/^[\w-]*$/, 'it has a character that is not a digit of a cut'));

const cutSchema = v.pipe(
  v.object({
    rows: wholeSchema(1, jigsawLimits.pieces),
    cols: wholeSchema(1, jigsawLimits.pieces),
    width: wholeSchema(1, longestSide),
    height: wholeSchema(1, longestSide),
    style: v.picklist(cutStyles),
    corners: digitsSchema,
    edges: digitsSchema,
  }),
  v.check(
    ({ rows, cols }) => rows * cols >= jigsawLimits.fewestPieces && rows * cols <= jigsawLimits.pieces,
    'a game has from 4 to 5,000 pieces',
  ),
  v.check(
    (cut) =>
      cut.corners.length === cornerCount(cut) * digitsPerCorner && cut.edges.length === edgeCount(cut) * digitsPerEdge,
    'its corners and edges do not match its rows and columns',
  ),
  v.check(
    (cut) => unitOf(cut) >= pieceSide / 4 && Math.max(cut.width / cut.cols, cut.height / cut.rows) <= 4 * pieceSide,
    'its size does not match its rows and columns',
  ),
);

function holdsThePicture({ cut, table }: JigsawSetup): boolean {
  return Math.min(table.width, table.height) >= Math.max(cut.width, cut.height) + unitOf(cut);
}

export const setupSchema: v.GenericSchema<unknown, JigsawSetup> = v.pipe(
  v.object({
    artwork: artworkSchema,
    cut: cutSchema,
    rotation: v.boolean(),
    table: v.object({ x: coordinate, y: coordinate, width: coordinate, height: coordinate }),
    places: v.array(coordinate),
    locks: v.optional(v.boolean()),
    inTray: v.optional(v.boolean()),
  }),
  v.check(
    ({ cut, places, rotation }) =>
      places.length === 3 * cut.rows * cut.cols &&
      places.every((value, i) => i % 3 < 2 || (value >= 0 && value <= (rotation ? 3 : 0))),
    'each piece needs one place and one turn',
  ),
  v.check((setup) => holdsThePicture(setup), 'the table is too small for the picture'),
);

/** No piece is longer than this many times its width. A photo too thin for that is cropped. */
const mostStretch = 6;

/** The rows and columns that some options lead to. */
export function gridOfOptions(options: Pick<JigsawOptions, 'picture' | 'photo' | 'pieces'>): {
  rows: number;
  cols: number;
} {
  return gridFor(options.pieces, pictureOf(artworkOf(options)), jigsawLimits.fewestPieces, jigsawLimits.pieces);
}

function artworkOf(
  options: Pick<JigsawOptions, 'picture' | 'photo' | 'title' | 'repaint'>,
  seed: string = '',
): Artwork {
  const { picture, photo, title, repaint } = options;
  if (photo !== undefined) return { photo, ...(title && { title }) };
  return { picture, ...(repaint && { seed: seed.slice(0, 100) }) };
}

export function deal(options: JigsawOptions, seed: string): JigsawSetup {
  const { day, daySize = 'medium' } = options;
  if (day === undefined) return dealPicture(artworkOf(options, seed), options, seed);
  return dealPicture(
    dailyArtwork(day),
    { ...options, pieces: dailyPieces[daySize], style: 'classic', rotation: false },
    day,
  );
}

function dealPicture(artwork: Artwork, options: JigsawOptions, seed: string): JigsawSetup {
  const { rotation, style, aspect, pieces, locks = true, inTray } = options;
  const picture = pictureOf(artwork);
  const { rows, cols } = gridFor(pieces, picture, jigsawLimits.fewestPieces, jigsawLimits.pieces);
  const stretch = Math.sqrt(clamp(picture.width / cols / (picture.height / rows), 1 / mostStretch, mostStretch));
  // Even, so that the picture's centre is a whole number.
  const even = (length: number): number => 2 * Math.round(length / 2);
  const size = { width: even(cols * pieceSide * stretch), height: even((rows * pieceSide) / stretch) };
  const cut = cutPuzzle({ rows, cols, ...size }, style, seed);
  const scattered = scatter(cut, rotation, aspect, createRandom(`scatter ${seed}`));
  return { artwork, cut, rotation, ...scattered, ...(locks && { locks }), ...(inTray && { inTray }) };
}
