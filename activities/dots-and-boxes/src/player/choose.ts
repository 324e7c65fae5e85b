import type { Advice, Random, Strength } from '@tortile/engine/rules';
import { type Board, boardOf, closedBy, nameOfLine } from '../rules/board.ts';
import { type Chain, chainsOf, isLoop, type Offer, offerIn, openingOf } from './chains.ts';
import { type DotsAndBoxesAction, type DotsAndBoxesSeen, leadOf } from '../rules/play.ts';
import { Search } from './search.ts';
import { bestChain, boxesLeft, cheapestFirst, mostChainsToSolve, paysToTake } from './solve.ts';
import { countBoxes, describeResult, listChains } from './wording.ts';

/** The positions that one move may look at, in each kind of search. */
const exactWork = 900_000;
const roughWork = 150_000;
/** With more safe lines than this, even a rough search would not finish. */
const mostSafeLines = 24;
/** How often `easy` draws a line without looking. */
const carelessness = 0.2;

const isSafe = (chain: Chain): boolean => chain.boxes.length === 0;

function advise(board: Board, line: number, rest: string): Advice<DotsAndBoxesAction> {
  return { action: { line }, why: `${nameOfLine(board, line)} ${rest}` };
}

function exactSearch(chains: readonly Chain[]): Search | undefined {
  const inReach = chains.length <= mostChainsToSolve || !chains.some(isSafe);
  return inReach ? new Search(exactWork, true, chains.length) : undefined;
}

function roughSearch(chains: readonly Chain[]): Search | undefined {
  return chains.filter(isSafe).length <= mostSafeLines ? new Search(roughWork, false, chains.length) : undefined;
}

/** Takes a box, unless handing back the last few keeps control and that is worth more. */
function answerOffer(
  board: Board,
  { drawn }: DotsAndBoxesSeen,
  { take, decline }: Offer,
  mayDecline: boolean,
): Advice<DotsAndBoxesAction> {
  const closes = `closes ${countBoxes(closedBy(board, drawn, take).length)}`;
  if (!decline || !mayDecline) return advise(board, take, `${closes}.`);
  const chains = chainsOf(board, decline.rest);
  const ask = (search: Search | undefined): boolean | undefined =>
    search && paysToTake(search, board, decline.rest, decline.boxes);
  const pays = ask(exactSearch(chains)) ?? ask(roughSearch(chains));
  if (pays === undefined || chains.length === 0) return advise(board, take, `${closes}.`);
  if (pays) return advise(board, take, `${closes}. Giving up ${decline.boxes} to keep control would not pay here.`);
  const left = listChains(chains);
  const rest = `gives up ${decline.boxes} boxes to keep control: whoever takes them has to move next.`;
  return advise(board, decline.line, left ? `${rest} Still to be opened: ${left}.` : rest);
}

/** What playing into a chain does, among the others on the board. */
function describeOpening(chain: Chain, chains: readonly Chain[]): string {
  const { length } = chain.boxes;
  if (length === 0) return 'gives no box a third side.';
  if (chains.some(isSafe))
    return `gives away ${countBoxes(length)} on purpose, to change who has to open the long chains.`;
  const shortest = chains.every(({ boxes }) => boxes.length >= length);
  if (length > 2) return `opens a ${isLoop(chain) ? 'loop' : 'chain'} of ${length}, since no safe line is left.`;
  const offers = `offers ${shortest ? 'only ' : ''}${countBoxes(length)}, since no safe line is left.`;
  return length === 2 ? `${offers} Split in the middle, they cannot be handed back.` : offers;
}

function playStrongly(board: Board, game: DotsAndBoxesSeen, chains: readonly Chain[]): Advice<DotsAndBoxesAction> {
  const lead = leadOf(game);
  const ask = (search: Search | undefined): ReturnType<typeof bestChain> =>
    search && bestChain(search, chains, boxesLeft(board, game.drawn), lead);
  const proof = ask(exactSearch(chains));
  const guess = proof ?? ask(roughSearch(chains));
  const chain = guess?.witness ?? chains[0];
  const count = isSafe(chain) && listChains(chains);
  const result = guess && describeResult(game, lead + guess.value);
  const sentences = [
    describeOpening(chain, chains),
    count && `So far: ${count}.`,
    proof && `With best play, ${result}${proof.settled ? '' : ' or more'}.`,
    !proof && guess && lead + guess.value > 0 && 'Counting the chains to come, it should win.',
  ];
  return advise(board, openingOf(chain), sentences.filter(Boolean).join(' '));
}

export function chooseLine(game: DotsAndBoxesSeen, strength: Strength, random: Random): Advice<DotsAndBoxesAction> {
  const board = boardOf(game.options.rows, game.options.cols);
  const offer = offerIn(board, game.drawn);
  if (offer) return answerOffer(board, game, offer, strength === 'hard');
  const shuffled = random.shuffle(chainsOf(board, game.drawn));
  const chains = cheapestFirst(shuffled);
  if (strength === 'hard') return playStrongly(board, game, chains);
  if (strength === 'easy' && (!isSafe(chains[0]) || random.float() < carelessness))
    return advise(board, random.pick(shuffled[0].lines), 'was picked at random.');
  return advise(board, openingOf(chains[0]), describeOpening(chains[0], chains));
}
