import { type Advice, countOf, type Random, type Strength } from '@tortile/engine/rules';
import { emptyCells, letters, openLines } from '../rules/board.ts';
import type { TicTacToeAction, TicTacToeSeen } from '../rules/play.ts';
import { advise, block, winNow } from './tactics.ts';
import { ChainSearch } from './chains.ts';
import { cube } from '../rules/cube.ts';

/** The positions that one move may look at. */
const workPerMove = 400_000;
/** How many safe moves full strength tries as the start of an attack. */
const mostAttacks = 12;

/** What a line is worth to a move, by the marks that are on it: one's own, or the other side's. */
const building = [4, 10, 0, 0];
const spoiling = [0, 7, 12, 0];

/** A quick guess at a cell's worth. Making three in a line counts for nothing, since it only uses up a threat. */
function promiseOf({ marks, turn }: TicTacToeSeen, cell: number): number {
  let worth = 0;
  for (const index of cube.linesThrough[cell]) {
    const [mine, theirs] = [turn, 1 - turn].map((seat) => cube.lines[index].filter((on) => marks[on] === seat).length);
    if (theirs === 0) worth += building[mine];
    else if (mine === 0) worth += spoiling[theirs];
  }
  return worth;
}

/** The empty cells, the most promising first. Ties keep their order. */
export function byPromise(game: TicTacToeSeen, cells: readonly number[]): number[] {
  return cells
    .map((cell) => ({ cell, worth: promiseOf(game, cell) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ cell }) => cell);
}

export function makesThreat({ marks, turn }: TicTacToeSeen, cell: number): boolean {
  return openLines(cube, marks, cell, turn, 2).length > 0;
}

/** What the first move of a forcing chain does. */
export function describeChain(chain: readonly number[], seat: number): string {
  const other = letters[1 - seat];
  if (chain.length === 1) return 'completes a line.';
  if (chain.length === 2) return `makes a fork: two threats, and ${other} can block only one.`;
  const fork = cube.nameOf(chain[chain.length - 2]);
  return `wins in ${chain.length} moves: ${other} must block each threat, until a fork at ${fork}.`;
}

function describeLines({ marks, turn }: TicTacToeSeen, cell: number): string {
  const open = openLines(cube, marks, cell, turn).length;
  const spoilt = openLines(cube, marks, cell, 1 - turn).length - openLines(cube, marks, cell, turn, 0).length;
  return `is on ${countOf(open, 'open line')}${spoilt > 0 ? `, and spoils ${spoilt} of ${letters[1 - turn]}'s` : ''}.`;
}

/** How many replies stop a seat's chain, counted no further than `enough`. */
function countDefences(search: ChainSearch, seat: number, replies: readonly number[], enough: number): number {
  let defences = 0;
  for (const reply of replies) {
    if (!search.after(reply, 1 - seat, () => search.find(seat)) && ++defences >= enough) break;
  }
  return defences;
}

/** Of some safe moves, the one that threatens a chain and leaves the fewest ways to stop it. */
function attack(
  search: ChainSearch,
  { marks, turn }: TicTacToeSeen,
  safe: readonly number[],
): Advice<TicTacToeAction> | undefined {
  let best: number | undefined;
  let fewest = Infinity;
  for (const cell of safe) {
    const replies = emptyCells(marks).filter((reply) => reply !== cell);
    const defences = search.after(cell, turn, () =>
      search.find(turn) ? countDefences(search, turn, replies, fewest) : Infinity,
    );
    if (search.spent) break;
    if (defences < fewest) {
      best = cell;
      fewest = defences;
    }
    if (fewest === 0) break;
  }
  if (best === undefined) return undefined;
  const answers = fewest === 0 ? 'no reply stops' : `only ${countOf(fewest, 'reply stops', 'replies stop')}`;
  return advise(cube, best, `prepares a chain of threats that ${answers}.`);
}

/** With no quiet move safe: a threat whose block leaves the other side no chain, or else the slowest loss. */
function resist(
  search: ChainSearch,
  game: TicTacToeSeen,
  cells: readonly number[],
  sight?: number,
): Advice<TicTacToeAction> {
  const { turn } = game;
  const other = letters[1 - turn];
  let slowest = cells[0];
  let longest = 0;
  for (const cell of cells) {
    const danger = search.after(cell, turn, () => {
      const reply = search.threatOf(turn);
      const look = (): number[] | undefined => search.shortest(1 - turn, sight);
      return reply < 0 ? look() : search.after(reply, 1 - turn, look);
    });
    if (search.spent) return advise(cube, slowest, describeLines(game, slowest));
    if (!danger) return advise(cube, cell, `makes a threat, to gain time against ${other}'s attack.`);
    if (danger.length > longest) {
      slowest = cell;
      longest = danger.length;
    }
  }
  return advise(cube, slowest, `holds out longest, but ${other} has a chain of threats.`);
}

/** `sight` is the longest chain that the player can see. With no limit, it also prepares chains of its own. */
function think(game: TicTacToeSeen, random: Random, sight?: number): Advice<TicTacToeAction> {
  const { marks, turn } = game;
  const search = new ChainSearch(marks, workPerMove);
  const chain = search.shortest(turn, sight);
  if (chain) return advise(cube, chain[0], describeChain(chain, turn));
  const forced = block(cube, game, random);
  if (forced) return forced;

  const cells = byPromise(game, random.shuffle(emptyCells(marks)));
  const danger = search.shortest(1 - turn, sight);
  const safe: number[] = [];
  for (const cell of cells) {
    if (makesThreat(game, cell) || search.after(cell, turn, () => search.find(1 - turn, sight))) continue;
    if (search.spent || safe.push(cell) === mostAttacks) break;
  }
  if (safe.length === 0 && danger) return resist(search, game, cells, sight);
  const prepared = sight === undefined ? attack(search, game, safe) : undefined;
  if (prepared) return prepared;
  const [cell = cells[0]] = safe;
  if (!danger) return advise(cube, cell, describeLines(game, cell));
  const plan = danger.length === 2 ? 'a fork' : `a chain of threats that would win in ${danger.length} moves`;
  return advise(cube, cell, `stops ${letters[1 - turn]} from making ${plan}.`);
}

export function chooseCell(game: TicTacToeSeen, strength: Strength, random: Random): Advice<TicTacToeAction> {
  if (strength !== 'easy') return think(game, random, strength === 'medium' ? 2 : undefined);
  const { marks, turn } = game;
  const urgent = winNow(cube, game, random) ?? block(cube, game, random);
  if (urgent) return urgent;
  const empty = emptyCells(marks);
  const begun = empty.filter((cell) =>
    openLines(cube, marks, cell, turn).some((line) => line.some((on) => marks[on] === turn)),
  );
  if (begun.length === 0) return advise(cube, random.pick(empty), 'was picked at random.');
  return advise(cube, random.pick(begun), `adds to one of ${letters[turn]}'s lines.`);
}
