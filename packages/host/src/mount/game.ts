import { InputError } from '@tortile/core';
import {
  type Activity,
  capitalised,
  clockText,
  type Match,
  openSave,
  type Parts,
  readStored,
  type Save,
  type Status,
} from '@tortile/engine';
import { create, setText } from '../elements.ts';
import { GameHost, type GameHostOptions } from '../game-host.ts';
import { type BarButton, Panel, type PanelOptions, part } from './panel.ts';
import { addPrompt } from './prompt.ts';
import { downloadSave } from './download.ts';

/** How a game is mounted. Everything is optional. */
export interface MountGameOptions<P extends Parts> extends PanelOptions, GameHostOptions<P> {
  /** The game's own options, such as its level. */
  readonly options?: Partial<P['options']>;
  /** Deals the same first game for everyone. */
  readonly seed?: string;
  /** A save to go on with, in place of a new deal, and what `match.view()` gave with it. */
  readonly save?: unknown;
  readonly view?: unknown;
}

/** A game in a page. */
export interface MountedGame<P extends Parts> {
  /** Resolves once the first game is on show. It rejects with an `InputError` if the options or the save are bad. */
  readonly ready: Promise<void>;
  /** The `save` that it was mounted with, if that could not be opened. Store it before the next `save` event. */
  readonly unopened: unknown;
  /** Plays, undoes, pauses and hints. */
  readonly match: Match<P>;
  readonly state: P['state'];
  readonly status: Status;
  /** Listens for `move`, `end`, `save`, `change` and the match's other events. */
  readonly on: Match<P>['on'];
  /** Deals again, with the last options unless given. */
  newGame(options?: Partial<P['options']>, seed?: string): Promise<void>;
  save(): Save;
  /** Opens a save. A bad one throws an `InputError`, and leaves the game as it was. */
  load(save: unknown, view?: unknown): void;
  unmount(): void;
}

function buttonsOf<P extends Parts>(match: Match<P>, again: () => void): BarButton[] {
  const { activity, replay, isOver, isPaused, status } = match;
  if (replay) return [{ label: 'Done', isPrimary: true, run: () => match.closeReplay() }];
  const own = (activity.buttons?.(match.seen, match.ui) ?? []).map(({ command, ...button }): BarButton => ({
    ...button,
    isDisabled: isPaused,
    run: () => match.command(command),
  }));
  const buttons: (BarButton | false | undefined)[] = [
    { label: 'Undo', isDisabled: !match.canUndo, run: () => match.undo() },
    !isOver && { label: 'Redo', isDisabled: !match.session.undone, run: () => match.redo() },
    !isOver &&
      activity.hint && { label: 'Hint', isDisabled: isPaused || status.computerToMove, run: () => match.askForHint() },
    ...(isOver ? [{ label: 'Replay', run: () => match.showReplay() }] : own),
    !isOver && status.time !== undefined && { label: 'Pause', isDisabled: isPaused, run: () => match.setPaused(true) },
    { label: isOver ? 'Play again' : 'New game', isPrimary: isOver, run: again },
  ];
  return buttons.filter((button) => !!button);
}

/** Hides a paused board, so that a pause gives no free time to think. Returns a function that updates it. */
function addCover<P extends Parts>({ root, stage }: Panel, host: GameHost<P>): () => void {
  const { match } = host;
  const cover = part('div', 'cover');
  const resume = create('button', '', { type: 'button', 'data-primary': '' });
  resume.onclick = () => {
    host.focus();
    match.setPaused(false);
  };
  cover.hidden = true;
  cover.append(resume);
  stage.append(cover);
  // The element that gets the focus does not have it until after this event.
  root.addEventListener('focusout', () => setTimeout(() => root.matches(':focus-within') || host.pauseRealTime()));
  return () => {
    if (!match.isPaused && cover.matches(':focus-within')) host.focus();
    cover.toggleAttribute('hidden', !match.isPaused);
    setText(resume, match.time > 0 ? 'Resume' : 'Start');
  };
}

export function mountGame<P extends Parts>(
  activity: Activity<P>,
  parent: Element,
  settings: MountGameOptions<P>,
): MountedGame<P> {
  const panel = new Panel(parent, settings);
  const host = new GameHost(activity, panel.look, settings);
  const { match } = host;
  const detach = host.attach(panel.boardSpace, { keysFrom: panel.root });
  const updates = [addCover(panel, host), activity.textPlay && addPrompt(panel, match, activity.textPlay)];
  let lastOptions = settings.options ?? {};
  /** The game that "New game" put away, which Undo brings back once it has nothing else to take back. */
  let putAway: (() => void) | undefined;

  let unopened: unknown;

  function report(error: unknown): void {
    const message = error instanceof InputError ? capitalised(error.message) : 'Something went wrong.';
    if (match.hasGame) match.say(message);
    else {
      panel.showStatus(message, unopened === undefined ? '' : 'A new game leaves the old save here to download.');
      panel.showButtons([...rescue(), { label: 'New game', isPrimary: true, run: startAfresh }]);
    }
    if (!(error instanceof InputError)) reportError(error);
  }

  function rescue(): BarButton[] {
    return unopened === undefined
      ? []
      : [{ label: 'Download old save', run: () => downloadSave(activity.id, unopened) }];
  }

  /** The page's options may be what failed. */
  function startAfresh(): void {
    newGame()
      .catch(() => newGame({}))
      .catch(report);
  }

  async function newGame(options: Partial<P['options']> = lastOptions, seed?: string): Promise<void> {
    if (await match.deal(options, seed)) lastOptions = options;
  }

  function load(save: unknown, view?: unknown): void {
    const session = openSave(activity, save);
    match.adopt(session, (readStored(save) as Save).time, view);
    lastOptions = { ...lastOptions, ...activity.optionsOf?.(session.setup) };
    putAway = undefined;
  }

  function again(): void {
    const { session, isOver } = match;
    const { time } = match.save();
    const view = match.view();
    putAway = session.last && !isOver ? () => match.adopt(session, time, view) : putAway;
    newGame().catch(report);
  }

  function update(): void {
    if (!match.hasGame) return;
    const { status, time, remark } = match;
    panel.showStatus(status.message, remark, status.time === undefined || activity.wait ? '' : clockText(time));
    const buttons = buttonsOf(match, again);
    if (putAway && !match.canUndo && !match.replay) buttons[0] = { label: 'Undo', run: bringBack };
    panel.showButtons([...buttons, ...rescue()]);
    for (const updatePart of updates) updatePart?.();
  }

  function bringBack(): void {
    putAway?.();
    putAway = undefined;
  }

  async function begin(): Promise<void> {
    if (settings.save === undefined) return newGame(lastOptions, settings.seed);
    unopened = settings.save;
    load(settings.save, settings.view);
    unopened = undefined;
  }

  panel.onlook = (look) => host.setLook(look);
  panel.refocus = () => host.focus();
  host.on('draw', update);
  host.listen(panel.root);
  match.on('error', report);
  match.on('restart', again);
  const ready = begin();
  ready.catch(report);

  return {
    ready,
    unopened,
    match,
    get state() {
      return match.session?.state;
    },
    get status() {
      return match.status;
    },
    on: (name, listener) => match.on(name, listener),
    newGame,
    save: () => match.save(),
    load,
    unmount() {
      detach();
      host.close();
      panel.close();
    },
  };
}
