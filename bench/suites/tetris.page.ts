import { createRandom, newSession, play, seenBy, type Session } from '@tortile/engine';
import { mount } from '@tortile/host';
import { tetris, type TetrisAction, type TetrisParts } from '@tortile/tetris';

type Game = Session<TetrisParts>;

const framesPerPiece = 20;

function after(game: Game, action: TetrisAction): Game {
  const result = play(game, action);
  return result.ok ? result.state : game;
}

/** A Marathon in trouble, with a tall and ragged stack. */
function tallStack(): Game {
  let game = after(newSession(tetris, {}, 'bench'), { time: 0, type: 'start' });
  for (let piece = 0; !/[^.]/.test(game.state.board[12]); piece++) {
    game = after(game, { time: 0, type: piece % 3 === 0 ? 'left' : 'right', times: [4, 4, 1][piece % 3] });
    game = after(game, { time: 0, type: 'drop' });
  }
  return game;
}

let spent = 0;

/** Counts the time of some work, and of the drawing that the host queues behind it. */
function timed(work: () => void): void {
  const start = performance.now();
  work();
  queueMicrotask(() => (spent += performance.now() - start));
}

/** The milliseconds of script in each frame, from the key to the canvas. Choosing a move is the player's time. */
export async function timeFrames(renderer: 'canvas' | 'svg', frames: number): Promise<number[]> {
  const { requestAnimationFrame: nextFrame, setTimeout: later } = window;
  Object.assign(window, {
    devicePixelRatio: 2,
    requestAnimationFrame: (run: FrameRequestCallback) => nextFrame((now) => timed(() => run(now))),
    setTimeout: (run: () => void, wait: number) => later(() => timed(run), wait),
  });
  const element = document.createElement('div');
  element.style.cssText = 'width:900px;height:660px';
  document.body.replaceChildren(element);
  const game = mount(tetris, element, { renderer, bar: false, startsPaused: false });
  await game.ready;
  const { match } = game;
  const send = (type: string, key: string): unknown =>
    element.querySelector('[data-board]')?.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));

  const times: number[] = [];
  for (let frame = 0; frame < frames; frame++) {
    if (frame % 300 === 0 || match.isOver) match.adopt(tallStack());
    const step = frame % framesPerPiece;
    const move = step === 0 ? tetris.hint?.(seenBy(match.session), createRandom(''))?.action : undefined;
    const key = step % 4 < 2 ? 'ArrowLeft' : 'ArrowRight';
    await Promise.resolve();
    spent = 0;
    timed(() => {
      if (move) match.play({ ...move, time: match.now() });
      else for (const type of ['keydown', 'keyup']) send(type, key);
    });
    await new Promise((resolve) => nextFrame(() => later(resolve)));
    times.push(spent);
  }
  game.unmount();
  Object.assign(window, { requestAnimationFrame: nextFrame, setTimeout: later });
  return times;
}
