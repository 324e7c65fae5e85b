import { adventureLimits, type AdventureAction, type Command } from '../rules/action.ts';
import { afterCommand, type State } from '../rules/play.ts';
import { isWon } from '../rules/story.ts';
import { thingById, things } from '../world/index.ts';
import { echo, type Gap, type Outcome, TrialTurn, runCommand, stop } from './command.ts';
import { bestNamed, fitOf } from './nouns.ts';
import { sentencesOf, startsCommand } from './sentences.ts';
import { wordsOf } from './words.ts';

/** What the parser keeps from one line to the next. No save holds it. */
interface Memory {
  /** What IT means, and what AGAIN repeats. */
  readonly recent: readonly string[];
  readonly lastCommand?: readonly string[];
  /** An open question, with the commands that were to follow. */
  readonly waiting?: { readonly gap: Gap; readonly rest: readonly (readonly string[])[] };
}

const namesPortable = (words: readonly string[]): boolean =>
  things.some(({ size, names }) => size && fitOf(words, names) > 0);

function chosen(choices: readonly string[], words: readonly string[]): readonly string[] {
  if (words[0] === 'all') return choices;
  const ordinal = ['first', 'second', 'third'].indexOf(words[0]);
  if (ordinal >= 0) return choices.slice(ordinal, ordinal + 1);
  return bestNamed(
    words,
    choices.map((id) => thingById[id]),
  ).map(({ id }) => id);
}

/** The words that a line puts in a gap, or undefined if it is a new command. */
function answerTo({ choices, isSlip }: Gap, words: readonly string[]): readonly string[] | undefined {
  if (words[0] === 'oops') return isSlip && words.length > 1 ? words.slice(1) : undefined;
  if (isSlip) return undefined;
  if (choices) {
    const ids = chosen(choices, words);
    if (ids.length > 1 && words[0] !== 'all') return words;
    return ids.length > 0 ? ids.flatMap((id) => ['and', `#${id}`]).slice(1) : undefined;
  }
  const answer = words.length > 1 && ['in', 'on', 'with', 'to'].includes(words[0]) ? words.slice(1) : words;
  return startsCommand(answer[0]) && !namesPortable(answer) ? undefined : answer;
}

function commandsIn(line: string, { waiting }: Memory): (readonly string[])[] {
  const [first, ...others] = sentencesOf(wordsOf(line), namesPortable);
  if (!first) return [];
  const answer = waiting && answerTo(waiting.gap, first);
  if (!answer) return [first, ...others];
  const mended = sentencesOf([...waiting.gap.before, ...answer, ...waiting.gap.after], namesPortable);
  return [...mended, ...(others.length > 0 ? others : waiting.rest)];
}

function run(turn: TrialTurn, words: readonly string[] | undefined, recent: readonly string[]): Outcome {
  if (!words) return stop(turn, 'There is nothing to repeat yet.');
  if (words.length === 0) return stop(turn, 'I beg your pardon?');
  if (words[0] === 'oops')
    return stop(turn, 'There is nothing to correct. When I do not know a word, type OOPS and the right one.');
  return words[0] === 'undo' ? { ok: turn.take({ type: 'undo' }) } : runCommand(turn, words, recent);
}

function parseLine(state: State, memory: Memory, line: string): { commands: Command[]; memory: Memory } {
  const turn = new TrialTurn(state.story, state.hints, state.past);
  const commands: Command[] = [];
  let { recent, lastCommand } = memory;
  let waiting: Memory['waiting'];
  const [first = [], ...others] = commandsIn(line, memory);
  for (const [index, typed] of [first, ...others].slice(0, adventureLimits.commands).entries()) {
    const words = typed.join() === 'again' ? lastCommand : typed;
    const { story } = turn;
    turn.steps = [];
    const { ok, gap, about } = run(turn, words, recent);
    const command = { words: echo(words ?? typed).slice(0, adventureLimits.letters), steps: turn.steps };
    commands.push(command);
    afterCommand(turn, story, command);
    if (words?.length && words[0] !== 'oops') lastCommand = words;
    recent = about ?? recent;
    waiting = gap && { gap, rest: others.slice(index) };
    if (!ok || isWon(turn.story)) break;
  }
  return { commands, memory: { recent, lastCommand, waiting } };
}

const memories = new WeakMap<State, Memory>();
const linesRemembered = 30;

/** Parses the latest lines again, so that IT and an open question outlast a reload or an undo. */
function memoryOf(state: State, depth: number = linesRemembered): Memory {
  const { latest } = state;
  if (!latest || depth === 0) return { recent: [] };
  const memory =
    memories.get(state) ?? parseLine(latest.before, memoryOf(latest.before, depth - 1), latest.line).memory;
  memories.set(state, memory);
  return memory;
}

/**
 * Turns a line of input into a move. A line that is not understood is a move too, which only gets an answer.
 *
 *     const result = play(game, understand(game.state, 'read notice then go east'));
 */
export function understand(state: State, line: string): AdventureAction {
  const isRefused = isWon(state.story) || line.length > adventureLimits.letters;
  return { line, commands: isRefused ? [] : parseLine(state, memoryOf(state), line).commands };
}
