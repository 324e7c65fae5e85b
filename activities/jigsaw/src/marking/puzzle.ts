import { type Box, grow, intersect, type Point, unite } from '@tortile/core';
import type { Picture, PictureNotes } from '@tortile/marking';
import {
  boxOfSketch,
  finderOf,
  type Ink,
  type Leeway,
  type Mask,
  shiftBetween,
  shifted,
  type Sketch,
} from '@tortile/marking/measure';
import {
  type AttemptPlace,
  attemptPlaces,
  type Lettering,
  letteringOf,
  type PieceLetter,
  pieceLetters,
  type Placement,
} from '../attempts/attempt.ts';
import { courseCentres, pieceSide } from '../attempts/outlines.ts';
import { findLettering, type Lettered } from './lettering.ts';
import { measurePiece, type Piece, withoutPaintedBlanks } from './measure/piece.ts';
import type { Drawings, Drawn } from './runs.ts';

/** The course's window. */
export const windowView: Box = { x: -700, y: -400, width: 1400, height: 800 };

/** The middle of the template. */
export const templateMiddle: Point = { x: -pieceSide, y: 0 };

/** One drawing of a piece: a measured one, and the step from that to here. */
export interface Located {
  readonly piece: Piece;
  readonly shift: Point;
  readonly centre: Point;
}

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

export function plus<Value extends Point>(value: Value, step: Point): Value {
  return { ...value, x: value.x + step.x, y: value.y + step.y };
}

/** Whether two points are within half a piece of each other. */
export function isNear(from: Point, to: Point): boolean {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) < pieceSide / 2;
}

function inkOf({ raster: { top, colours } }: Piece): number {
  let area = 0;
  for (let index = 0; index < top.length; index++) if (colours[top[index]] > 0) area++;
  return area;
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
  /** Where each piece belongs. Undefined if neither the student's `solution` nor the outlines tell. */
  readonly lettering: Lettering | undefined;
  readonly solution: Lettered['verdict'];
  readonly background: string;
  /** Those that are drawn at all. */
  readonly pieces: readonly Reference[];
  /** Whether an item is drawn for some piece alone at some place. */
  readonly isOfPiece: (ink: Ink) => boolean;
  readonly leeway: Leeway;
  readonly warnings: string[] = [];
  /** The names of the lists in which a check has found a fault. */
  readonly faultySets: Set<string> = new Set();
  private readonly measured: Map<Sketch, Piece | undefined> = new Map();

  constructor(drawings: Drawings, own: Lettering | undefined) {
    this.drawings = drawings;
    this.background = drawings.singles[0].background;
    this.isOfPiece = finderOf(drawings.singles.flatMap(({ sketch }) => sketch));
    const whole = pieceLetters.flatMap((letter) => this.referenceOf(letter, own) ?? []);
    const outlines = new Map(whole.map((piece) => [piece.letter, withoutPaintedBlanks(piece)]));
    const found = findLettering(outlines, own ? [own, this.asLanded(own, whole) ?? own] : []);
    this.lettering = found.lettering;
    this.solution = found.verdict;
    this.pieces = whole.map((piece) => ({ ...piece, ...withoutPaintedBlanks(piece, this.neighboursOf(piece, whole)) }));
    const inks = this.pieces.map(inkOf);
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
  locate(letter: PieceLetter, sketch: Sketch): Located | undefined {
    const reference = this.pieces.find((piece) => piece.letter === letter);
    const shift = reference && shiftBetween(reference.sketch, sketch);
    if (shift) return { piece: reference, shift, centre: plus(reference.centre, shift) };
    const whole = this.measure(sketch);
    if (!whole) return undefined;
    const isPainted = reference?.isPainted === true || reference?.emptyBlank !== undefined;
    const piece = isPainted ? withoutPaintedBlanks(whole, this.neighboursOf({ ...whole, letter }, this.pieces)) : whole;
    return { piece, shift: { x: 0, y: 0 }, centre: piece.centre };
  }

  /** Where a piece is drawn alone for a place, if it is. */
  centreOf(placement: Pick<Placement, 'piece' | 'place'>): Point | undefined {
    return this.locate(placement.piece, this.single(placement).sketch)?.centre;
  }

  /** Says, once, that a line looks like a forgotten `penup`. */
  warnOfStrayLine(where: string, line: () => number | undefined): void {
    if (this.warnings.some((warning) => warning.startsWith('A stray line'))) return;
    const number = line();
    this.warnings.push(
      `A stray line is drawn in ${where}${number === undefined ? '' : ` (line ${number})`}, and perhaps elsewhere. Is a penup() missing? It costs no marks.`,
    );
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
  private referenceOf(letter: PieceLetter, own: Lettering | undefined): Reference | undefined {
    const drawn = attemptPlaces.map((place) => ({ place, sketch: this.single({ piece: letter, place }).sketch }));
    const ranked = drawn.map(({ place, sketch }) => {
      const { width, height } = boxOfSketch(sketch) ?? { width: Infinity, height: Infinity };
      const alike = drawn.filter((other) => shiftBetween(sketch, other.sketch)).length;
      return {
        place,
        sketch,
        alike,
        isHome: Number(place === own?.[letter]),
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

  /** The squares in which a solution's pieces are drawn. A program may mix its places up, and its solution allow for that. */
  private asLanded(own: Lettering, pieces: readonly Reference[]): Lettering | undefined {
    const landed = pieces.flatMap(({ letter, sketch, centre }) => {
      const shift = shiftBetween(sketch, this.single({ piece: letter, place: own[letter] }).sketch);
      const place = shift && attemptPlaces.find((other) => isNear(centreAt(other), plus(centre, shift)));
      return place ? { piece: letter, place, missing: false } : [];
    });
    return letteringOf(landed);
  }

  /** The other pieces' shapes, where they lie around this one when the puzzle is solved. */
  private neighboursOf(piece: Piece & Pick<Reference, 'letter'>, all: readonly Reference[]): Mask[] | undefined {
    const { lettering } = this;
    if (!lettering) return undefined;
    return all
      .filter(({ letter }) => letter !== piece.letter)
      .map(({ letter, shape, solid, centre }) => {
        const step = between(centreAt(lettering[piece.letter]), centreAt(lettering[letter]));
        return shifted(solid ?? shape, between(centre, plus(piece.centre, step)));
      });
  }
}
