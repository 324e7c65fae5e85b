import { accept, clamp, refuse, type Result } from '@tortile/engine/rules';
import * as v from 'valibot';
import { type Card, yearText } from '../cards/card.ts';
import { type TimelineMode, mostDealt, type TimelineSetup } from './deal.ts';

/** A card on the timeline. Its id is its place in the deal. */
export interface Laid extends Card {
  readonly id: number;
  /** If it was missed: where it was tried, as "between 1066 and 1492". */
  readonly tried?: string;
}

export interface Player {
  readonly score: number;
  readonly lives: number;
  readonly streak: number;
  readonly bestStreak: number;
}

/** What happened to the latest card. */
export interface Outcome {
  readonly id: number;
  readonly gap: number;
  readonly right: boolean;
  readonly wonLife: boolean;
}

export interface State {
  readonly setup: TimelineSetup;
  readonly line: readonly Laid[];
  /** The ids of the cards still to be laid. */
  readonly hand: readonly number[];
  readonly players: readonly Player[];
  readonly turn: number;
  readonly last?: Outcome;
}

/** Tries a card in a gap, where gap 0 is before the earliest card; or starts a classic game again in a new order. */
export type TimelineAction =
  | { readonly type: 'place'; readonly card: number; readonly gap: number }
  | { readonly type: 'reset'; readonly order: readonly number[] };

/** A card with its year hidden. */
export interface Held extends Omit<Card, 'year'> {
  readonly id: number;
}

/** What the players see: the timeline, and the events of the cards that they may play. */
export interface TimelineSeen extends Omit<State, 'setup' | 'hand'> {
  readonly mode: TimelineMode;
  readonly name: string;
  /** Empty once the game is over. */
  readonly hand: readonly Held[];
  /** How many cards were dealt, the first included. */
  readonly dealt: number;
}

export const mostLives = 3;
export const streakForLife = 5;

const indexSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(mostDealt));

export const actionSchema: v.GenericSchema<unknown, TimelineAction> = v.variant('type', [
  v.object({ type: v.literal('place'), card: indexSchema, gap: indexSchema }),
  v.object({ type: v.literal('reset'), order: v.pipe(v.array(indexSchema), v.maxLength(mostDealt)) }),
]);

export function start(setup: TimelineSetup, order: readonly number[] = [...setup.cards.keys()]): State {
  const [first, ...hand] = order;
  const players = Array.from({ length: setup.players }, () => ({
    score: 0,
    lives: mostLives,
    streak: 0,
    bestStreak: 0,
  }));
  return { setup, line: [{ ...setup.cards[first], id: first }], hand, players, turn: 0 };
}

export function isOver({ hand, players }: State): boolean {
  return hand.length === 0 || players.every(({ lives }) => lives === 0);
}

/** The gap nearest to `gap` where a year belongs. Equal years are right in either order. */
export function nearestRightGap(line: readonly Card[], year: number, gap: number): number {
  return clamp(gap, line.filter((card) => card.year < year).length, line.filter((card) => card.year <= year).length);
}

/** A gap in words: "before 1066", "between 1066 and 1492". */
export function gapText(line: readonly Card[], gap: number): string {
  if (gap === 0) return `before ${yearText(line[0].year)}`;
  const earlier = yearText(line[gap - 1].year);
  return gap === line.length ? `after ${earlier}` : `between ${earlier} and ${yearText(line[gap].year)}`;
}

function scored(player: Player, right: boolean, mode: TimelineMode): Player {
  const { score, lives } = player;
  if (!right) return { ...player, streak: 0, ...(mode === 'classic' ? { score: score - 1 } : { lives: lives - 1 }) };
  const streak = player.streak + 1;
  return {
    score: score + 1,
    lives: Math.min(mostLives, lives + Number(streak % streakForLife === 0)),
    streak,
    bestStreak: Math.max(player.bestStreak, streak),
  };
}

function nextTurn(players: readonly Player[], turn: number): number {
  const seats = players.map((_, step) => (turn + step + 1) % players.length);
  return seats.find((seat) => players[seat].lives > 0) ?? turn;
}

function place(state: State, id: number, gap: number): Result<State> {
  const { setup, line, hand, turn } = state;
  const classic = setup.mode === 'classic';
  if (isOver(state)) return refuse('The game is over.');
  if (classic ? !hand.includes(id) : hand[0] !== id) return refuse('That card is not in your hand.');
  if (!(gap >= 0 && gap <= line.length)) return refuse('The timeline has no such gap.');
  const card = setup.cards[id];
  const home = nearestRightGap(line, card.year, gap);
  const right = home === gap;
  const players = state.players.with(turn, scored(state.players[turn], right, setup.mode));
  const last = { id, gap, right, wonLife: players[turn].lives > state.players[turn].lives };
  if (classic && !right) return accept({ ...state, players, last }, 'wrong');
  const laid: Laid = { ...card, id, ...(!right && { tried: gapText(line, gap) }) };
  const moved = { line: line.toSpliced(home, 0, laid), hand: hand.filter((other) => other !== id) };
  return accept({ setup, ...moved, players, turn: nextTurn(players, turn), last }, right ? 'right' : 'wrong');
}

export function apply(state: State, action: TimelineAction): Result<State> {
  if (action.type === 'place') return place(state, action.card, action.gap);
  const { setup } = state;
  if (setup.mode !== 'classic') return refuse('Only a classic game can be reset. Start a new game instead.');
  const complete =
    action.order.length === setup.cards.length && setup.cards.every((_, id) => action.order.includes(id));
  return complete ? accept(start(setup, action.order), 'reset') : refuse('A reset must deal every card once.');
}

export function observe(state: State): TimelineSeen {
  const { setup, hand, ...rest } = state;
  const { mode, name, cards } = setup;
  const shown = isOver(state) ? [] : hand.slice(0, mode === 'classic' ? undefined : 1);
  const held = shown.map((id) => ({ id, event: cards[id].event, topic: cards[id].topic }));
  return { ...rest, mode, name, hand: held, dealt: cards.length };
}
