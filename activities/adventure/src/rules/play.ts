import { accept, refuse, type Result } from '@tortile/engine/rules';
import { everywhere, opening, roomById, thingById, title } from '../world/index.ts';
import { type AdventureAction, adventureLimits, type Command, type Step } from './action.ts';
import { perform } from './deeds.ts';
import { go, goTo, lookTowards } from './moving.ts';
import { beginning, inScope, isWon, type Story } from './story.ts';
import { type Passage, Turn } from './turn.ts';

export interface State extends Pick<Turn, 'story' | 'hints' | 'past'> {
  /** What the latest line brought, or the opening. */
  readonly passages: readonly Passage[];
  /** That line, and the state that it was typed in. */
  readonly latest?: { readonly line: string; readonly before: State };
}

export function start(): State {
  const turn = new Turn(beginning);
  turn.say(title, 'title');
  turn.say(opening);
  turn.describeRoom();
  return { story: beginning, hints: {}, past: undefined, passages: turn.passages };
}

function undo(turn: Turn): true {
  const { past, story } = turn;
  if (!past) return turn.say('There is nothing to undo.', 'aside');
  turn.passages.push({ kind: 'aside', text: `Undone: ${past.words}.` });
  turn.story = past.story;
  turn.past = past.before;
  return story.room === turn.story.room || turn.describeRoom();
}

/** Returns whether the step went well, or undefined if no line could have come to it. */
export function takeStep(turn: Turn, step: Step): boolean | undefined {
  if (isWon(turn.story)) return undefined;
  switch (step.type) {
    case 'go':
      return go(turn, step.way);
    case 'walk':
      return goTo(turn, roomById[step.room]);
    case 'view':
      return lookTowards(turn, roomById[step.room]);
    case 'undo':
      return undo(turn);
    case 'reply':
    case 'aside':
      turn.passages.push({ kind: step.type === 'reply' ? 'text' : 'aside', text: step.text });
      return true;
    case 'do': {
      const [first, second] = [step.first, step.second].map((id) => (id === undefined ? id : thingById[id]));
      const near = [undefined, ...inScope(turn.story), ...everywhere];
      if (!near.includes(first) || !near.includes(second)) return undefined;
      return perform(turn, { verb: step.verb, first, second, topic: step.topic });
    }
  }
}

/** Lets UNDO take back a command that changed the story. */
export function afterCommand(turn: Turn, story: Story, { words, steps }: Command): void {
  if (turn.story !== story && steps[0].type !== 'undo') turn.past = { story, words, before: turn.past };
}

export function apply(state: State, { line, commands }: AdventureAction): Result<State> {
  if (isWon(state.story)) return refuse('The story is over. Start a new game to play it again.');
  if (line.length > adventureLimits.letters)
    return refuse(`A line may have at most ${adventureLimits.letters} characters. Say it in shorter ones.`);
  const turn = new Turn(state.story, state.hints, state.past);
  turn.passages.push({ kind: 'command', text: line });
  for (const command of commands) {
    const { story } = turn;
    if (command.steps.some((step) => takeStep(turn, step) === undefined))
      return refuse('That cannot be done at this point in the story.');
    afterCommand(turn, story, command);
  }
  const { story, hints, past, passages } = turn;
  return accept(
    { story, hints, past, passages, latest: { line, before: state } },
    ...(story.solved.length > state.story.solved.length ? ['score'] : []),
  );
}
