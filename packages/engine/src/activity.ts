import type { Scene, Size } from '@tortile/core';
import type { GenericSchema } from 'valibot';
import type { Input } from './input.ts';
import type { Random } from './random.ts';
import type { Theme } from './theme.ts';

/** The types of one game. All but `state` and `ui` are plain data, which JSON and workers carry unchanged. */
export interface Parts {
  /** What the player chooses before a game. */
  options: unknown;
  /** What was dealt: the cut, the cards, the mines. Stored, so that a better dealer alters no old game. */
  setup: unknown;
  state: unknown;
  action: unknown;
  /** What one seat can see. */
  seen: unknown;
  /** What is not history: a selection, a drag, the camera. */
  ui: unknown;
}

/** What a move leads to, with events for sound and animation; or why it is refused. */
export type Result<State> =
  | { readonly ok: true; readonly state: State; readonly events: readonly string[] }
  | { readonly ok: false; readonly reason: string };

/** A legal move's result. */
export function accept<State>(state: State, ...events: string[]): Result<State> {
  return { ok: true, state, events };
}

/** An illegal move's result. The reason is a sentence for the player. */
export function refuse(reason: string): Result<never> {
  return { ok: false, reason };
}

/** A result that may be a personal best among games of the same level. */
export interface Achievement {
  readonly value: number;
  readonly better: 'higher' | 'lower';
  /** The value as it is shown, such as "1:07". */
  readonly text: string;
}

/** A measure of skill in a finished game, such as "Pieces a second". Statistics give its average, and its best. */
export interface Measure {
  readonly name: string;
  /** In the units of `text`: 87.5 for "88%". */
  readonly value: number;
  readonly text: string;
  /** Left out where neither way is better. */
  readonly better?: 'higher' | 'lower';
}

/** Where a game stands. */
export interface Status {
  /** The seat to move, from 0. */
  readonly turn: number;
  /** Whether the computer plays that seat. */
  readonly computerToMove?: boolean;
  /** The seat whose view the screen shows; 0 unless given. */
  readonly viewer?: number;
  /** Set once the game is over, as the person at the screen sees it. */
  readonly ending?: 'won' | 'lost' | 'drawn' | 'finished';
  /** One sentence for the status line, which is also spoken. */
  readonly message: string;
  readonly score?: number;
  /** In a timed game, the milliseconds of play up to this state. The clock runs only while this is set. */
  readonly time?: number;
  readonly achievement?: Achievement;
  readonly measures?: readonly Measure[];
  /** What statistics are grouped by, such as "Expert". It follows from the setup alone, however the game goes. */
  readonly level?: string;
}

/** A move, and its reason in a sentence that a student can follow. */
export interface Advice<Action> {
  readonly action: Action;
  readonly why: string;
}

/** A comment on one move of a finished game. `move` counts actions from 1. */
export interface Remark {
  readonly move: number;
  readonly verdict: 'best' | 'fine' | 'mistake';
  readonly text: string;
  /** The actions, by each side in turn, that would punish the move. A view may draw them. */
  readonly reply?: readonly unknown[];
}

/** The space that a view fills, and its colours. */
export interface Surface extends Size {
  readonly theme: Theme;
}

/** All that a view depends on besides the game itself. */
export interface Frame<P extends Parts> extends Surface {
  /** Whole milliseconds of play, not counting pauses. */
  readonly time: number;
  readonly ui: P['ui'];
  /** The id under the keyboard cursor, and the one under the mouse. */
  readonly cursor?: string;
  readonly hover?: string;
  /** The hint on show, until the next move. */
  readonly hint?: Advice<P['action']>;
  /** During a review, the remark on the move on show. */
  readonly remark?: Remark;
  /** While a move animates: what was seen before it. */
  readonly previous?: P['seen'];
  /** How far that animation has got, from 0 to 1. It is 1 at rest and with reduced motion. */
  readonly progress: number;
}

/** What an input means: a move, a change to the `ui`, or both. */
export interface Intent<P extends Parts> {
  readonly action?: P['action'];
  readonly ui?: P['ui'];
  /** Moves the keyboard cursor to this id. */
  readonly cursor?: string;
  /** A sentence for the status line. */
  readonly say?: string;
  /** The input gave an answer away, so the game sets no record. */
  readonly helped?: boolean;
  /** Asks for what the rules cannot do. It is heard even while the game is paused. */
  readonly request?: 'restart' | 'hint';
}

/** A button beside the scene, which sends a `command` input. */
export interface CommandButton {
  readonly command: string;
  readonly label: string;
  /** Makes it a switch. */
  readonly pressed?: boolean;
}

/** One change to what is stored. It gets the JSON as the revision before it wrote it, unchecked. */
export interface Migration<Stored> {
  /** What changed, as in "name the ships". */
  readonly name: string;
  migrate(stored: Stored): Stored;
}

/** How a game is played by typing. */
export interface TextPlay<P extends Parts> {
  /** Names the field, as in "What do you do?". */
  readonly prompt: string;
  read(state: P['state'], line: string): P['action'];
  /** The story so far, a paragraph at a time. */
  story(seen: P['seen']): readonly string[];
}

/** A game. Every method is pure, and data flows one way: input → action → state → seen → scene. */
export interface Activity<P extends Parts = Parts> {
  /** Names the game in saves and links, and never changes. */
  readonly id: string;
  /** Validate saves and links. The options schema has a default for every field, so `{}` is a game. */
  readonly schemas: {
    readonly options: GenericSchema<unknown, P['options']>;
    readonly setup: GenericSchema<unknown, P['setup']>;
    readonly action: GenericSchema<unknown, P['action']>;
    /** Picks the fields of the `ui` that come back with this game after a reload, such as the camera. */
    readonly savedUi?: GenericSchema<unknown, Partial<P['ui']>>;
    /** Picks the fields of the `ui` that also carry over to the next game, such as an overlay's switch. */
    readonly preferences?: GenericSchema<unknown, Partial<P['ui']>>;
  };
  /** Every change to the shape of a save, oldest first. Only ever add to it: a save's `revision` counts those it has had. */
  readonly migrations?: readonly Migration<{ readonly setup: unknown; readonly actions: readonly unknown[] }>[];
  /** Throws an `InputError` if the options cannot make a game. */
  deal(options: P['options'], seed: string): P['setup'];
  start(setup: P['setup']): P['state'];
  apply(state: P['state'], action: P['action']): Result<P['state']>;
  status(state: P['state']): Status;
  observe(state: P['state'], seat: number): P['seen'];
  startUi(seen: P['seen']): P['ui'];
  /** Undefined leaves the input to the page, where arrow keys move the cursor and Enter presses. */
  control(seen: P['seen'], input: Input, frame: Frame<P>): Intent<P> | undefined;
  /** A scene of exactly the frame's size. */
  view(seen: P['seen'], frame: Frame<P>): Scene;
  /** How many milliseconds the step between two views animates for; 250 unless given. */
  animationLength?(seen: P['seen'], previous: P['seen']): number;
  hint?(seen: P['seen'], random: Random): Advice<P['action']> | undefined;
  /** The move of a seat that the computer plays. It is stored like any other. */
  computer?(seen: P['seen'], random: Random): Advice<P['action']>;
  /** Comments on the player's moves in a finished game. */
  review?(setup: P['setup'], actions: readonly P['action'][]): Remark[];
  /** In a real-time game, the action that only lets time pass. It is logged only if it has events or ends the game. */
  wait?(time: number): P['action'];
  /** Whether undo stops before this action, given the state that it was played in. True of every player's move unless given. */
  isDecision?(action: P['action'], state: P['state']): boolean;
  /** A setup without what is too big for a link, and a sentence that says what was left out. */
  forLink?(setup: P['setup']): { readonly setup: P['setup']; readonly note: string } | undefined;
  /** The options that deal another game like this one, for "Play again" after a link. */
  optionsOf?(setup: P['setup']): Partial<P['options']>;
  /** What tells a game from others of its level in a list, such as the title of its picture. */
  subjectOf?(setup: P['setup']): string;
  /** Whether the screen now gives answers away, as an overlay of odds does. The game then sets no record. */
  givesAway?(seen: P['seen'], ui: P['ui']): boolean;
  /** Whether play has yet to begin, as while ships are placed. Undo then costs no record. */
  isPreparing?(state: P['state']): boolean;
  /** Whether an action may be played while the game is paused, as naming something in a dialog may. */
  allowsWhilePaused?(action: P['action']): boolean;
  /** Whether a press right after the one that played `action`, and in the same place, is meant. Unless given, none is. */
  allowsQuickPress?(action: P['action'], isSameControl: boolean): boolean;
  /** Whether the `ui` moves by itself. While it does, each frame sends the command `frame`, with its milliseconds. */
  needsFrames?(ui: P['ui']): boolean;
  /** The keys that pause and resume, where `control` has no use for them; P and Escape unless given. */
  pauseKeys?(ui: P['ui']): readonly string[];
  /** The game's own buttons. */
  buttons?(seen: P['seen'], ui: P['ui']): readonly CommandButton[];
  readonly textPlay?: TextPlay<P>;
}
