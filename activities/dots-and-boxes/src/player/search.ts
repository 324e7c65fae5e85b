import { outside } from '../rules/board.ts';
import { type Chain, looped } from './chains.ts';

/** A chain in one number: its length, then its two ends. Sorting links puts the cheapest moves first. */
function link(length: number, a: number, b: number): number {
  return (length << 16) | (a < b ? (a << 8) | b : (b << 8) | a);
}

export function linkOf({ boxes, ends }: Chain): number {
  return link(boxes.length, ends[0], ends[1]);
}

function scramble(value: number, multiplier: number): number {
  let hash = Math.imul(value + 1, multiplier);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

const mostLinks = 144;
const freeChain = link(0, outside, outside);
const loop = link(0, looped, looped);

/** Thrown when a search has done all the work that it may. */
class OutOfWork extends Error {}

/**
 * Searches positions in which nothing is on offer. A position is a sorted list of links, so that a chain is one
 * move however long it is, and positions that differ only in where their chains lie are searched once.
 * A value is the boxes that the side to move gets from here on, less those that the other side gets.
 */
export class Search {
  /** One position for each depth. */
  private readonly links = new Int32Array(mostLinks * (mostLinks + 1));
  /** For each slot: two words of hash, and the least and most that the value can be. */
  private readonly table: Int32Array;
  /** Where the links of the position that `open` made end, and how many boxes that move offered. */
  private end = 0;
  private offered = 0;
  private work: number;
  private readonly exact: boolean;

  /**
   * Unless `exact`, both sides are taken to play safe lines while they can, and then to offer the shortest chain.
   * `chains` is how many a position has at most, which sizes the table.
   */
  constructor(work: number, exact: boolean, chains: number) {
    this.work = work;
    this.exact = exact;
    this.table = new Int32Array(3 << Math.min(19, chains + 2));
  }

  /**
   * Whether a position is worth at least `target`, or with `move`, whether opening that link is.
   * Undefined once the work is spent.
   */
  reaches(links: readonly number[], boxes: number, target: number, move?: number): boolean | undefined {
    this.links.set(links);
    this.links.subarray(0, links.length).sort();
    try {
      if (move === undefined) return this.positionReaches(0, links.length, boxes, target);
      return this.moveReaches(0, links.length, this.links.indexOf(move), boxes, target);
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      throw error;
    }
  }

  private positionReaches(start: number, end: number, boxes: number, target: number): boolean {
    // A value is odd just when the number of boxes is.
    target += (target + boxes) & 1;
    if (target <= -boxes) return true;
    if (target > boxes) return false;
    const { links, table } = this;
    let first = 0;
    let second = 0;
    for (let at = start; at < end; at++) {
      first = (first + scramble(links[at], 0x9e3779b1)) | 0;
      second = (second + scramble(links[at], 0x27d4eb2f)) | 0;
    }
    const slot = 3 * (first & (table.length / 3 - 1));
    const known = table[slot] === first && table[slot + 1] === second;
    let least = known ? table[slot + 2] >> 16 : -boxes;
    let most = known ? (table[slot + 2] << 16) >> 16 : boxes;
    if (least >= target) return true;
    if (most < target) return false;

    if (this.anyMoveReaches(start, end, boxes, target)) least = target;
    else most = target - 2;
    table[slot] = first;
    table[slot + 1] = second;
    table[slot + 2] = (least << 16) | (most & 0xffff);
    return least >= target;
  }

  private anyMoveReaches(start: number, end: number, boxes: number, target: number): boolean {
    const { links } = this;
    let triedChain = false;
    let triedLoop = false;
    for (let at = start; at < end; at++) {
      const move = links[at];
      if (at > start && move === links[at - 1]) continue;
      const ends = move & 0xffff;
      // Of the loops, and of the long chains that touch nothing, the shortest is always the best to open.
      if (ends === loop) {
        if (triedLoop) continue;
        triedLoop = true;
      } else if (ends === freeChain && move >> 16 > 2) {
        if (triedChain) continue;
        triedChain = true;
      }
      if (!this.exact && at > start && move >> 16 > 0 && (ends !== loop || links[start] >> 16 < 3)) continue;
      if (this.moveReaches(start, end, at, boxes, target)) return true;
    }
    return false;
  }

  private moveReaches(start: number, end: number, at: number, boxes: number, target: number): boolean {
    const length = this.links[at] >> 16;
    const declined = (this.links[at] & 0xffff) === loop ? 4 : 2;
    if (length > 2 && declined - length < target) return false;
    if (this.work-- <= 0) throw new OutOfWork();
    this.open(start, end, at);
    const { end: next, offered } = this;
    const left = boxes - offered;
    if (length <= 2) return !this.positionReaches(end, next, left, 1 - target - offered);
    // The other side either takes all and moves, or declines the last few and has us move.
    const slack = declined - offered - target;
    return (
      slack >= 0 &&
      this.positionReaches(end, next, left, -slack - declined) &&
      !this.positionReaches(end, next, left, slack - declined + 1)
    );
  }

  /** Writes, from `end` on, the position that is left once a link is opened and all its boxes are taken. */
  private open(start: number, end: number, opened: number): void {
    const { links } = this;
    let to = end;
    for (let at = start; at < end; at++) if (at !== opened) links[to++] = links[at];
    this.end = to;
    const move = links[opened];
    this.offered = move >> 16;
    const a = (move >> 8) & 255;
    const b = move & 255;
    this.settle(end, a);
    if (b !== a) this.settle(end, b);
  }

  /** After a box has lost an open side: with two left it joins two links into one, and with one left it falls too. */
  private settle(start: number, box: number): void {
    if (box >= outside) return;
    const { links } = this;
    let one = -1;
    let other = -1;
    let sides = 0;
    for (let at = start; at < this.end; at++) {
      const touches = Number(((links[at] >> 8) & 255) === box) + Number((links[at] & 255) === box);
      if (touches === 0) continue;
      sides += touches;
      if (one < 0) one = at;
      else other = at;
    }
    if (sides > 2) return;
    const first = links[one];
    const beyond = ((first >> 8) & 255) + (first & 255) - box;
    const length = (first >> 16) + 1;
    const second = other < 0 ? 0 : this.remove(other);
    this.remove(one);
    if (sides === 1) {
      this.offered += length;
      this.settle(start, beyond);
    } else if (other < 0) this.insert(start, link(length, looped, looped));
    else this.insert(start, link(length + (second >> 16), beyond, ((second >> 8) & 255) + (second & 255) - box));
  }

  private remove(at: number): number {
    const { links } = this;
    const removed = links[at];
    for (const end = --this.end; at < end; at++) links[at] = links[at + 1];
    return removed;
  }

  private insert(start: number, added: number): void {
    const { links } = this;
    let at = this.end++;
    for (; at > start && links[at - 1] > added; at--) links[at] = links[at - 1];
    links[at] = added;
  }
}
