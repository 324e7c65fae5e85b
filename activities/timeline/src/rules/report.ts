import { type Advice, countOf, listOf, type Remark, type Status } from '@tortile/engine/rules';
import { type Card, yearText } from '../cards/card.ts';
import type { TimelineSetup } from './deal.ts';
import { currentWording, worldDeck } from '../cards/world.ts';
import {
  apply,
  gapText,
  nearestRightGap,
  observe,
  start,
  type State,
  type TimelineAction,
  type TimelineSeen,
} from './rules.ts';
import { starterCards } from '../cards/starter.ts';

export const playerName = (seat: number): string => `Player ${seat + 1}`;

function verdict({ last, line, mode }: TimelineSeen): string {
  if (!last) return '';
  const card = line.find(({ id }) => id === last.id);
  if (!card) return 'Wrong: that costs a point. ';
  const year = yearText(card.year);
  if (!last.right) return `Missed: it was ${year}. `;
  return `Right: ${year}. ${last.wonLife && mode !== 'classic' ? 'Your streak wins back a life. ' : ''}`;
}

/** How a finished game ended, in a few words. */
export function headline({ players, mode }: TimelineSeen): string {
  if (players.length === 1) return mode === 'classic' || players[0].lives > 0 ? 'Timeline complete' : 'Out of lives';
  const top = Math.max(...players.map(({ score }) => score));
  const winners = [...players.keys()].filter((seat) => players[seat].score === top);
  return winners.length === 1
    ? `${playerName(winners[0])} wins`
    : `Players ${listOf(winners.map((seat) => `${seat + 1}`))} tie`;
}

function prompt({ mode, hand, players, turn }: TimelineSeen): string {
  if (mode === 'classic') return 'Choose a card from your hand and one from the timeline, then a side.';
  return `${players.length > 1 ? `${playerName(turn)}, place` : 'Place'}: ${hand[0].event}`;
}

export function status(state: State): Status {
  const seen = observe(state);
  const { turn, mode, name, players } = seen;
  const { score, lives } = players[turn];
  const alone = players.length === 1;
  const level = mode === 'daily' ? 'Daily' : alone ? name : 'Party';
  if (seen.hand.length > 0) return { turn, level, message: verdict(seen) + prompt(seen), ...(alone && { score }) };
  if (!alone) return { turn, level, ending: 'finished', message: `${verdict(seen)}${headline(seen)}.` };
  const text = countOf(score, 'point');
  return {
    turn,
    level,
    score,
    ending: mode === 'classic' || lives > 0 ? 'won' : 'lost',
    message: `${verdict(seen)}${headline(seen)}, with ${text}.`,
    achievement: { value: score, better: 'higher', text },
  };
}

/** A game's result as text to share. It gives away no event. */
export function shareText({ mode, name, line, players, dealt }: TimelineSeen): string {
  const played = line.toSorted((a, b) => a.id - b.id).slice(1);
  const marks = played.map(({ tried }) => (tried ? '❌' : '✅')).join('');
  const [{ score, bestStreak }] = players;
  const result = mode === 'daily' ? `${score}/${dealt - 1}` : countOf(score, 'point');
  return `Tortile Timeline, ${name}: ${result}, best streak ${bestStreak}\n${marks}`;
}

function widestGap(line: readonly Card[]): number {
  const widths = line.slice(1).map(({ year }, index) => year - line[index].year);
  return widths.length === 0 ? 1 : widths.indexOf(Math.max(...widths)) + 1;
}

/** The hint cannot see the hidden year. It looks the event up in the built-in decks, as in an almanac. */
export function hint({ hand, line }: TimelineSeen): Advice<TimelineAction> | undefined {
  if (hand.length === 0) return undefined;
  const [{ id, event }] = hand;
  const known = [...worldDeck, ...starterCards()].find((card) => card.event === currentWording(event));
  const gap = known ? nearestRightGap(line, known.year, 0) : widestGap(line);
  const why = known
    ? `The almanac puts "${event}" ${gapText(line, gap)}.`
    : `The almanac does not list "${event}". A fair guess is the widest gap, ${gapText(line, gap)}.`;
  return { action: { type: 'place', card: id, gap }, why };
}

export function review(setup: TimelineSetup, actions: readonly TimelineAction[]): Remark[] {
  const remarks: Remark[] = [];
  let state = start(setup);
  for (const [index, action] of actions.entries()) {
    const result = apply(state, action);
    if (!result.ok) break;
    if (action.type === 'place' && !result.state.last?.right) {
      const { event, year } = setup.cards[action.card];
      const text = `${event}: ${yearText(year)}, not ${gapText(state.line, action.gap)}.`;
      remarks.push({ move: index + 1, verdict: 'mistake', text });
    }
    ({ state } = result);
  }
  return remarks;
}
