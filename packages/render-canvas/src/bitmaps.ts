import {
  type Box,
  contentBounds,
  type GroupNode,
  intersect,
  invert,
  type Matrix,
  multiply,
  type PathData,
  type SceneNode,
  transformBox,
  unite,
  zoomOf,
} from '@tortile/core';
import { damageAmong } from './damage.ts';
import { type DrawCached, type Painter, pixelsAround } from './painter.ts';
import { hasArea, Sheet, tileSide } from './sheet.ts';

/** The pictures that are kept of one group. */
interface Kept {
  readonly clip: PathData | undefined;
  /** The one used last comes first. */
  sheets: Sheet[];
  /** About how many milliseconds one new tile takes. */
  tileCost: number;
  /** Where it was last drawn, and for how many frames it has been there. */
  place?: string;
  stillFor: number;
}

const mostSheets = 4;
const framesToSettle = 3;
const fewestTiles = 96;
/** A sheet is not shrunk by more than this to stand in for another, since it would need too many tiles. */
const mostShrinking = 2.5;
/** Milliseconds past a frame's budget after which tiles are left blank for now, so that the page still answers. */
const mostOverrun = 400;

const shifted = (box: Box, x: number, y: number): Box => ({ ...box, x: box.x + x, y: box.y + y });

/**
 * Keeps tiled bitmaps of the groups that are marked `cache`. Moving such a group costs a copy, and
 * changing a few of its children repaints only them. Where there is no time to paint a tile, the
 * group's picture at another scale stands in for it, and `rough` says so.
 */
export class Bitmaps {
  /** A box around the pixels of this frame that came from stand-ins, or were left for later. */
  rough: Box | undefined;
  private readonly kept: WeakMap<GroupNode['children'], Kept> = new WeakMap();
  private readonly now: () => number;
  private deadline: number = Infinity;
  private mustAdvance: boolean = false;
  private isDrawing: boolean = false;

  constructor(now: () => number = () => performance.now()) {
    this.now = now;
  }

  /** Starts a frame that may spend some milliseconds on new tiles. One that `mustAdvance` paints a tile whatever it costs. */
  startFrame(budget: number, mustAdvance: boolean): void {
    this.deadline = this.now() + budget;
    this.mustAdvance = mustAdvance;
    this.rough = undefined;
  }

  /** Hands the bitmaps of each kept group to the group in its place in a later scene, less what has changed. */
  carryOver(before: SceneNode | undefined, after: SceneNode): void {
    if (before?.type !== 'group' || after.type !== 'group' || before.children === after.children) return;
    if (!after.cache) return after.children.forEach((child, i) => this.carryOver(before.children[i], child));
    const kept = this.kept.get(before.children);
    if (!kept || kept.clip !== after.clip) return;
    const old = new Set(before.children);
    if (this.kept.get(after.children)?.sheets.length || !after.children.some((child) => old.has(child))) return;
    const damage = damageAmong(before.children, after.children);
    kept.sheets = kept.sheets.filter((sheet) => sheet.canGrow);
    for (const sheet of kept.sheets) sheet.spoil(damage);
    this.kept.delete(before.children);
    this.kept.set(after.children, kept);
  }

  /** A kept group inside another is simply painted into the outer one's tiles. */
  readonly draw: DrawCached = (...args) => {
    if (this.isDrawing) return false;
    this.isDrawing = true;
    try {
      return this.drawTiles(...args);
    } finally {
      this.isDrawing = false;
    }
  };

  private drawTiles(painter: Painter, node: GroupNode, matrix: Matrix, visible: Box): boolean {
    const content = contentBounds(node);
    if (!content || !invert(matrix)) return false;
    let kept = this.kept.get(node.children);
    if (!kept || kept.clip !== node.clip) {
      this.kept.set(node.children, (kept = { clip: node.clip, sheets: [], tileCost: 0, stillFor: 0 }));
    }
    const place = matrix.join();
    kept.stillFor = place === kept.place ? kept.stillFor + 1 : 0;
    kept.place = place;
    // A group that has stopped moving sharpens even while other things keep the frames coming.
    this.mustAdvance ||= kept.stillFor >= framesToSettle;
    const sheet = this.sheetFor(kept, matrix, content);
    const x = Math.round(matrix[4] - sheet.matrix[4]);
    const y = Math.round(matrix[5] - sheet.matrix[5]);
    const needed = intersect(shifted(visible, -x, -y), pixelsAround(transformBox(sheet.matrix, content)));
    const cells = hasArea(needed) ? sheet.cellsOver(needed) : [];
    // While the scale keeps changing, a few sharp tiles would be thrown away with the next frame.
    const isZooming = sheet.isEmpty && !this.mustAdvance && !this.hasTimeFor(cells.length * kept.tileCost);
    for (const cell of cells) {
      const isNew = !sheet.has(cell);
      const canWait = isNew && !this.mustAdvance && (isZooming || !this.hasTimeFor(kept.tileCost));
      if (canWait && !this.hasTimeFor(-mostOverrun)) {
        this.rough = unite(this.rough, shifted(cell, x, y));
        continue;
      }
      if (canWait && this.standIn(painter, node, matrix, shifted(cell, x, y), kept.sheets.slice(1))) continue;
      const started = this.now();
      painter.placeLayer(sheet.tileAt(cell, node, painter), cell.x + x, cell.y + y, node.opacity);
      if (!isNew) continue;
      kept.tileCost += (this.now() - started - kept.tileCost) / (kept.tileCost ? 3 : 1);
      this.mustAdvance = false;
    }
    const { width, height } = painter.context.canvas;
    sheet.trim(Math.max(fewestTiles, Math.ceil((3 * width * height) / tileSide ** 2)));
    return true;
  }

  private hasTimeFor(milliseconds: number): boolean {
    return this.now() + milliseconds <= this.deadline;
  }

  /** The sheet at a scale and angle, which moves to the front. The widest one is never dropped: it covers the most. */
  private sheetFor(kept: Kept, matrix: Matrix, content: Box): Sheet {
    const matches = (sheet: Sheet): boolean => sheet.matrix.every((value, i) => i > 3 || value === matrix[i]);
    if (kept.sheets[0] && matches(kept.sheets[0])) return kept.sheets[0];
    const sheet = kept.sheets.find(matches) ?? new Sheet(matrix, content);
    const others = kept.sheets.filter((other) => other !== sheet && !other.isEmpty);
    if (others.length >= mostSheets) {
      const least = Math.min(...others.map((other) => zoomOf(other.matrix)));
      others.splice(zoomOf(others[others.length - 1].matrix) === least ? -2 : -1, 1)[0].trim(0);
    }
    kept.sheets = [sheet, ...others];
    return sheet;
  }

  /** Fills an area from the sharpest sheet that has all of it, or else from the widest. False if none will do. */
  private standIn(painter: Painter, node: GroupNode, matrix: Matrix, area: Box, sheets: readonly Sheet[]): boolean {
    const content = contentBounds(node);
    const choices = sheets
      .flatMap((sheet) => {
        const inverse = invert(sheet.matrix);
        const onto = inverse && multiply(matrix, inverse);
        const back = onto && invert(onto);
        if (!content || !onto || !back || Math.abs(onto[1]) + Math.abs(onto[2]) > 1e-9) return [];
        if (Math.min(onto[0], onto[3]) < 1 / mostShrinking) return [];
        const source = intersect(transformBox(back, area), pixelsAround(transformBox(sheet.matrix, content)));
        return { sheet, onto, cells: source ? sheet.cellsOver(source) : [] };
      })
      .sort((a, b) => a.onto[0] - b.onto[0]);
    const chosen = choices.find(({ sheet, cells }) => cells.every((cell) => sheet.has(cell))) ?? choices.at(-1);
    if (!chosen) return false;

    const { context } = painter;
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    context.globalAlpha = node.opacity ?? 1;
    context.imageSmoothingQuality = 'low';
    for (const cell of chosen.cells) {
      const { x, y, width, height } = transformBox(chosen.onto, cell);
      // On whole pixels, so that no seam shows between tiles.
      const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
      context.drawImage(chosen.sheet.tileAt(cell, node, painter).canvas, left, top, right - left, bottom - top);
    }
    context.restore();
    this.rough = unite(this.rough, area);
    return true;
  }
}

/** Keeps bitmaps with no deadline, so that every picture is sharp. */
export function keepBitmaps(): DrawCached {
  return new Bitmaps().draw;
}
