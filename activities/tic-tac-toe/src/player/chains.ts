import { createRandom } from '@tortile/engine/rules';
import type { Marks } from '../rules/board.ts';
import { cube } from '../rules/cube.ts';

const empty = 2;
const lineCells = Int8Array.from(cube.lines.flat());
/** A line's tally is 1 for each X and 5 for each O, so one comparison asks "two of mine and none of theirs?". */
const weights = [1, 5];
const tableSize = 1 << 17;
/** Longer than any chain: each link fills two cells. */
const unlimited = 32;

let keys: Int32Array | undefined;

/** Two random words for each cell and seat, which hash a position. */
function makeKeys(): Int32Array {
  const random = createRandom('qubic');
  return Int32Array.from({ length: 256 }, () => random.int(2 ** 32));
}

/**
 * Searches for a forcing chain: each move makes three in a line, so that the other side must block,
 * until one move makes two such threats. Its work is counted in positions, so the result is the same on any machine.
 */
export class ChainSearch {
  private readonly cells = new Int8Array(64).fill(empty);
  private readonly tallies = new Int8Array(cube.lines.length);
  private readonly keys = (keys ??= makeKeys());
  private slot = 0;
  private check = 0;
  /** Positions known to have no chain, and up to what length. */
  private readonly failed = new Int32Array(tableSize);
  private readonly failedWithin = new Int8Array(tableSize);
  private readonly candidates = new Int8Array(unlimited * 4 * cube.lines.length);
  private readonly chain: number[] = [];
  private work: number;

  constructor(marks: Marks, work: number) {
    this.work = work;
    for (const [cell, mark] of marks.entries()) if (mark !== null) this.put(cell, mark);
  }

  /** Whether the work has run out. From then on, finding no chain proves nothing. */
  get spent(): boolean {
    return this.work <= 0;
  }

  /** What `look` finds with one more mark on the board. */
  after<Found>(cell: number, seat: number, look: () => Found): Found {
    this.put(cell, seat);
    const found = look();
    this.lift(cell, seat);
    return found;
  }

  /** The cell where a seat would complete a line, or −1. */
  threatOf(seat: number): number {
    const line = this.tallies.indexOf(3 * weights[seat]);
    return line < 0 ? -1 : this.gapIn(line, -1);
  }

  /** A seat's moves in a forced win of at most `most` moves, if it moves next. The last one completes the line. */
  find(seat: number, most: number = unlimited): number[] | undefined {
    const win = this.threatOf(seat);
    if (win >= 0) return [win];
    let forced = -1;
    for (let line = 0; line < this.tallies.length; line++) {
      if (this.tallies[line] !== 3 * weights[1 - seat]) continue;
      const gap = this.gapIn(line, -1);
      if (forced >= 0 && forced !== gap) return undefined;
      forced = gap;
    }
    this.chain.length = 0;
    return this.extend(seat, forced, most, 0) ? [...this.chain].reverse() : undefined;
  }

  /** As `find`, but the shortest that the work allows. */
  shortest(seat: number, most: number = unlimited): number[] | undefined {
    const any = this.find(seat, most);
    for (let length = 2; any && length < any.length; length++) {
      const shorter = this.find(seat, length);
      if (shorter) return shorter;
    }
    return any;
  }

  /** `forced` is the cell that the seat must block, or −1. `base` is where this call's candidates may go. */
  private extend(seat: number, forced: number, most: number, base: number): boolean {
    if (most < 2 || this.work-- <= 0) return false;
    const { tallies, candidates } = this;
    const slot = (this.slot ^ seat) & (tableSize - 1);
    if (this.failed[slot] === this.check && this.failedWithin[slot] >= most) return false;

    let end = base;
    for (let line = 0, pair = 2 * weights[seat]; line < tallies.length; line++) {
      if (tallies[line] !== pair) continue;
      const first = this.gapIn(line, -1);
      const second = this.gapIn(line, first);
      for (let side = 0; side < 2; side++) {
        const move = side ? second : first;
        const reply = side ? first : second;
        if (forced >= 0 && move !== forced) continue;
        for (let earlier = base; earlier < end; earlier += 2) {
          if (candidates[earlier] !== move) continue;
          this.chain.push(reply, move);
          return true;
        }
        candidates[end++] = move;
        candidates[end++] = reply;
      }
    }
    for (let at = base; at < end && most > 2; at += 2) {
      if (!this.follow(seat, candidates[at], candidates[at + 1], most === unlimited ? most : most - 1, end)) continue;
      this.chain.push(candidates[at]);
      return true;
    }
    if (!this.spent) {
      this.failed[slot] = this.check;
      this.failedWithin[slot] = most;
    }
    return false;
  }

  /** Plays a threat and its block, and looks further unless the block makes two threats of its own. */
  private follow(seat: number, move: number, reply: number, most: number, base: number): boolean {
    this.put(move, seat);
    this.put(reply, 1 - seat);
    let forced = -1;
    let threats = 0;
    for (const line of cube.linesThrough[reply]) {
      if (this.tallies[line] !== 3 * weights[1 - seat]) continue;
      forced = this.gapIn(line, -1);
      threats++;
    }
    const wins = threats < 2 && this.extend(seat, forced, most, base);
    this.lift(reply, 1 - seat);
    this.lift(move, seat);
    return wins;
  }

  /** The first empty cell of a line, other than `except`. There must be one. */
  private gapIn(line: number, except: number): number {
    let at = 4 * line;
    while (this.cells[lineCells[at]] !== empty || lineCells[at] === except) at++;
    return lineCells[at];
  }

  private put(cell: number, seat: number): void {
    this.cells[cell] = seat;
    this.count(cell, seat, weights[seat]);
  }

  private lift(cell: number, seat: number): void {
    this.cells[cell] = empty;
    this.count(cell, seat, -weights[seat]);
  }

  private count(cell: number, seat: number, change: number): void {
    const lines = cube.linesThrough[cell];
    for (let index = 0; index < lines.length; index++) this.tallies[lines[index]] += change;
    this.slot ^= this.keys[4 * cell + 2 * seat];
    this.check ^= this.keys[4 * cell + 2 * seat + 1];
  }
}
