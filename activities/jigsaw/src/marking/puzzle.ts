import { type Box, grow, intersect, type Point, unite } from '@tortile/core';
import type { Picture, PictureNotes } from '@tortile/marking';
import {
  areaOf,
  boxOfSketch,
  type Leeway,
  type Mask,
  maskOf,
  shiftBetween,
  shifted,
  type Sketch,
} from '@tortile/marking/measure';
import {
  type AttemptPlace,
  attemptPlaces,
  type Lettering,
  type PieceLetter,
  pieceLetters,
  type Placement,
} from '../attempts/attempt.ts';
import { courseCentres, pieceSide } from '../attempts/outlines.ts';
import { measurePiece, type Piece, withoutPaintedBlanks } from './measure/piece.ts';
import type { Drawings, Drawn } from './runs.ts';

/** The course's window. */
export const windowView: Box = { x: -700, y: -400, width: 1400, height: 800 };

/** A piece as it is most often drawn, and one place where it is. */
export interface Reference extends Piece {
  readonly letter: PieceLetter;
  readonly place: AttemptPlace;
}

/** The centre of a place, with y down. */
export function centreAt(place: AttemptPlace): Point {
  return { x: courseCentres[place].x, y: -courseCentres[place].y };
}

export function squareAround({ x, y }: Point, side: number = pieceSide): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function between(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** A view of a box, widened to show a sketch as far as the window does. */
export function viewOf(box: Box, sketch: Sketch): Box {
  const drawn = intersect(boxOfSketch(sketch), windowView);
  const { x, y, width, height } = unite(box, drawn && grow(drawn, 8)) ?? box;
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

/** A student's drawings, and the pieces measured from them. */
export class Puzzle {
  readonly drawings: Drawings;
  /** Undefined if the student has no valid `solution`. */
  readonly lettering: Lettering | undefined;
  readonly background: string;
  /** Those that are drawn at all. */
  readonly pieces: readonly Reference[];
  readonly leeway: Leeway;
  readonly warnings: string[] = [];
  /** The names of the lists in which a check has found a fault. */
  readonly faultySets: Set<string> = new Set();
  private readonly measured: Map<Sketch, Piece | undefined> = new Map();

  constructor(drawings: Drawings, lettering: Lettering | undefined) {
    this.drawings = drawings;
    this.lettering = lettering;
    this.background = drawings.singles[0].background;
    const whole = pieceLetters.flatMap((letter) => this.referenceOf(letter) ?? []);
    this.pieces = whole.map((piece) => ({ ...piece, ...withoutPaintedBlanks(piece, this.neighboursOf(piece, whole)) }));
    const inks = this.pieces.map(({ raster }) => areaOf(maskOf(raster.box, (x, y) => raster.colourAt(x, y) > 0)));
    const outline = Math.max(0, ...this.pieces.map((piece) => piece.outline));
    this.leeway = { background: this.background, outline, ink: inks.length > 0 ? Math.min(...inks) : 0 };
  }

  picture(caption: string, drawn: Sketch, view: Box, notes?: PictureNotes): Picture {
    return { caption, view, background: this.background, drawn, ...notes };
  }

  /** What is drawn for a piece alone at a place. */
  single({ piece, place }: Pick<Placement, 'piece' | 'place'>): Drawn {
    return this.drawings.singles[pieceLetters.indexOf(piece) * attemptPlaces.length + attemptPlaces.indexOf(place)];
  }

  measure(sketch: Sketch): Piece | undefined {
    if (!this.measured.has(sketch)) this.measured.set(sketch, measurePiece(sketch, this.background));
    return this.measured.get(sketch);
  }

  /** Measures one drawing of a piece, which may be unlike its reference. */
  measureAs(letter: PieceLetter, sketch: Sketch): Pick<Piece, 'shape' | 'centre' | 'body'> | undefined {
    const reference = this.pieces.find((piece) => piece.letter === letter);
    const shift = reference && shiftBetween(reference.sketch, sketch);
    if (!shift) {
      const piece = this.measure(sketch);
      return piece && reference?.isPainted
        ? withoutPaintedBlanks(piece, this.neighboursOf({ ...piece, letter }, this.pieces))
        : piece;
    }
    const move = <Value extends Point>(value: Value): Value => ({
      ...value,
      x: value.x + shift.x,
      y: value.y + shift.y,
    });
    return { shape: shifted(reference.shape, shift), centre: move(reference.centre), body: move(reference.body) };
  }

  /** A square view of a piece, of one size for all four. */
  viewOfPiece({ centre }: Piece): Box {
    const reaches = this.pieces.flatMap((piece) => {
      const { x, y, width, height } = viewOf(squareAround(piece.centre, 400), piece.sketch);
      return [piece.centre.x - x, piece.centre.y - y, x + width - piece.centre.x, y + height - piece.centre.y];
    });
    return viewOf(squareAround(centre, 2 * Math.min(400, Math.ceil(Math.max(...reaches)))), []);
  }

  /** A fault at one place should fail only the check of places, so a piece is measured where it is drawn as usual. */
  private referenceOf(letter: PieceLetter): Reference | undefined {
    const drawn = attemptPlaces.map((place) => ({ place, sketch: this.single({ piece: letter, place }).sketch }));
    const ranked = drawn.map(({ place, sketch }) => {
      const { width, height } = boxOfSketch(sketch) ?? { width: Infinity, height: Infinity };
      const alike = drawn.filter((other) => shiftBetween(sketch, other.sketch)).length;
      return {
        place,
        sketch,
        alike,
        isHome: Number(place === this.lettering?.[letter]),
        area: Math.round(width * height),
      };
    });
    ranked.sort((a, b) => b.alike - a.alike || b.isHome - a.isHome || a.area - b.area);
    for (const { place, sketch } of ranked) {
      const piece = this.measure(sketch);
      if (piece) return { ...piece, letter, place };
    }
    return undefined;
  }

  /** The other pieces' shapes, where they lie around this one when the puzzle is solved. */
  private neighboursOf(piece: Piece & Pick<Reference, 'letter'>, all: readonly Reference[]): Mask[] | undefined {
    const { lettering } = this;
    if (!lettering) return undefined;
    return all
      .filter(({ letter }) => letter !== piece.letter)
      .map(({ letter, shape, centre }) => {
        const step = between(centreAt(lettering[piece.letter]), centreAt(lettering[letter]));
        return shifted(shape, between(centre, { x: piece.centre.x + step.x, y: piece.centre.y + step.y }));
      });
  }
}
