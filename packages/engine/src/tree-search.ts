import type { Advice, Result } from './activity.ts';
import type { Random } from './random.ts';
import { countOf } from './wording.ts';

/** A turn-based game in which every seat sees the whole state. An `Activity` has the first two. */
export interface SearchRules<State, Action> {
  apply(state: State, action: Action): Result<State>;
  status(state: State): { readonly turn: number; readonly ending?: string };
  /** The moves to consider while the game goes on. Any that `apply` refuses are passed over. */
  moves(state: State): readonly Action[];
  /** The seat that won a finished game, or undefined for a draw. */
  winner(state: State): number | undefined;
}

/** How hard a search tries. It counts work, not time, so a seed gives the same move on any machine. */
export interface SearchOptions {
  /** How many games are played out for one move; 2,000 unless given. */
  readonly playouts?: number;
  /** A playout that goes on for more moves than this is a draw; 1,000 unless given. */
  readonly longestGame?: number;
}

interface Node<State, Action> {
  readonly state: State;
  /** The move that led here, and the seat that made it. */
  readonly action: Action;
  readonly mover: number;
  readonly children: Node<State, Action>[];
  readonly untried: Action[];
  visits: number;
  /** For the mover: 1 for each win, and a half for each draw. */
  points: number;
  /** Set once the result with best play is certain. */
  proven?: { readonly winner: number | undefined };
}

/** How much a seldom tried move is favoured over one that has done well. */
const exploration = 1.1;

const pointsFor = (seat: number, winner: number | undefined): number =>
  winner === undefined ? 0.5 : +(winner === seat);

function highest<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  let best = items[0];
  let most = -Infinity;
  for (const item of items) {
    const value = valueOf(item);
    if (value <= most) continue;
    best = item;
    most = value;
  }
  return best;
}

/** A position is decided if its seat has a winning move, or if every move is decided. */
function prove<State, Action>(node: Node<State, Action>): void {
  const { children, untried } = node;
  const worth = ({ mover, proven }: Node<State, Action>): number => (proven ? pointsFor(mover, proven.winner) : -1);
  if (children.length === 0) return;
  const best = highest(children, worth);
  if (worth(best) === 1 || (untried.length === 0 && children.every(({ proven }) => proven))) node.proven = best.proven;
}

function explain({ mover, proven, points, visits }: Node<unknown, unknown>): string {
  if (!proven)
    return `This move scored ${Math.round((100 * points) / visits)}% in ${countOf(visits, 'trial game')} played out at random.`;
  if (proven.winner === undefined) return 'With best play on both sides, this move draws.';
  return proven.winner === mover ? 'This move wins, whatever the reply.' : 'Every move loses to best play.';
}

/**
 * A computer player for any turn-based game with open information, by Monte Carlo tree search. It plays random games,
 * tries the moves that do well more often, and settles wins and losses exactly where it can. It serves as an activity's
 * `computer` and as its `hint`.
 *
 *     computer: treeSearch({ apply, status, moves, winner }, { playouts: 5000 }),
 */
export function treeSearch<State, Action>(
  rules: SearchRules<State, Action>,
  { playouts = 2000, longestGame = 1000 }: SearchOptions = {},
): (state: State, random: Random) => Advice<Action> {
  type Position = Node<State, Action>;

  function nodeAt(state: State, action: Action, mover: number): Position {
    const proven = rules.status(state).ending ? { winner: rules.winner(state) } : undefined;
    return {
      state,
      action,
      mover,
      children: [],
      untried: proven ? [] : [...rules.moves(state)],
      visits: 0,
      points: 0,
      proven,
    };
  }

  /** Takes moves out of the list at random until one is legal. */
  function takeMove(state: State, moves: Action[], random: Random): { action: Action; state: State } | undefined {
    while (moves.length > 0) {
      const [action] = moves.splice(random.int(moves.length), 1);
      const result = rules.apply(state, action);
      if (result.ok) return { action, state: result.state };
    }
    return undefined;
  }

  function playOut(start: State, random: Random): number | undefined {
    let state = start;
    for (let count = 0; !rules.status(state).ending; count++) {
      const move = count < longestGame && takeMove(state, [...rules.moves(state)], random);
      if (!move) return undefined;
      ({ state } = move);
    }
    return rules.winner(state);
  }

  /** The way from the root to a position that is new or decided. */
  function descend(root: Position, random: Random): Position[] {
    const path = [root];
    for (let node = root; !node.proven;) {
      const move = takeMove(node.state, node.untried, random);
      if (move) {
        node.children.push(nodeAt(move.state, move.action, rules.status(node.state).turn));
        return [...path, node.children[node.children.length - 1]];
      }
      if (node.children.length === 0) break;
      const reach = Math.log(node.visits);
      node = highest(node.children, ({ mover, proven, points, visits }) =>
        proven ? pointsFor(mover, proven.winner) : points / visits + exploration * Math.sqrt(reach / visits),
      );
      path.push(node);
    }
    return path;
  }

  return (state, random) => {
    const root = nodeAt(state, undefined as Action, -1);
    for (let count = 0; count < Math.max(1, playouts) && !root.proven; count++) {
      const path = descend(root, random);
      const leaf = path[path.length - 1];
      const winner = leaf.proven ? leaf.proven.winner : playOut(leaf.state, random);
      for (const node of path.reverse()) {
        node.visits++;
        node.points += pointsFor(node.mover, winner);
        if (leaf.proven) prove(node);
      }
    }
    if (root.children.length === 0) throw new Error('There is no move to choose: moves() gave none that is legal.');
    // A certain win comes first and a certain loss last. Otherwise the move that was tried most is the safest.
    const best = highest(root.children, ({ mover, proven, visits }) =>
      proven ? visits + (pointsFor(mover, proven.winner) - 0.5) * 4 * root.visits : visits,
    );
    return { action: best.action, why: explain(best) };
  };
}
