import { controlsOf, type Scene } from '@tortile/core';
import { createRandom, newSession, play, seenBy, type Session, stillFrame } from '@tortile/engine';
import { LiveCanvas } from '@tortile/render-canvas';
import { tetris, type TetrisAction, type TetrisParts } from '@tortile/tetris';
import { LiveSvg } from '@tortile/render-svg/live';

type Game = Session<TetrisParts>;

const size = { width: 900, height: 660 };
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

function mount(renderer: 'canvas' | 'svg'): (scene: Scene) => void {
  const canvas = document.createElement('canvas');
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const element = renderer === 'canvas' ? canvas : svg;
  element.setAttribute('style', `width:${size.width}px;height:${size.height}px`);
  document.body.replaceChildren(element);
  const live = renderer === 'canvas' ? new LiveCanvas(canvas) : new LiveSvg(svg);
  return (scene) => live.show(scene, { scale: 2 });
}

/** The milliseconds of script in each frame: the rules, the view and the renderer. Choosing a move is the player's time. */
export async function timeFrames(renderer: 'canvas' | 'svg', frames: number): Promise<number[]> {
  const show = mount(renderer);
  const times: number[] = [];
  let game = tallStack();
  let previous = seenBy(game);
  for (let frame = 0; frame < frames; frame++) {
    if (frame % 300 === 0 || game.state.stage !== 'playing') game = tallStack();
    const time = game.state.time + 17;
    const step = frame % framesPerPiece;
    const move = step === 0 ? tetris.hint?.(seenBy(game), createRandom(''))?.action : undefined;
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    if (move) previous = seenBy(game);
    game = after(game, { ...(move ?? { type: step % 4 < 2 ? 'left' : 'right' }), time });
    const progress = Math.min(1, step / (framesPerPiece - 4));
    const scene = tetris.view(seenBy(game), { ...stillFrame(game, size), previous, progress });
    controlsOf(scene);
    show(scene);
    times.push(performance.now() - start);
  }
  return times;
}
