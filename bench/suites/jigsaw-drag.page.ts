import { centreOf, hitTest, type Point, transformPoint } from '@tortile/core';
import { newSession, stillFrame, toSave } from '@tortile/engine';
import { mount } from '@tortile/host';
import { drawCutPicture, jigsaw, pictureOf, pieceOutline } from '@tortile/jigsaw';
import { renderCanvas } from '@tortile/render-canvas';
import Konva from 'konva';
import { pathValue } from '../../packages/render-svg/src/markup.ts';

const screen = { width: 1280, height: 720 };
const middle = centreOf({ x: 0, y: 0, ...screen });
const frames = 240;

const deal = (pieces: number, options: object = {}) =>
  newSession(jigsaw, { pieces, aspect: screen.width / screen.height, ...options }, 'benchmark');

/** A figure of eight that starts and ends at a point, at up to 22 pixels a frame. */
function along(start: Point, frame: number): Point {
  const angle = (4 * Math.PI * frame) / frames;
  return { x: start.x + 300 * Math.sin(angle), y: start.y + 150 * Math.sin(2 * angle) };
}

const nextFrame = requestAnimationFrame.bind(window);
let spent = 0;

/** Counts the time of some work, and of the drawing queued behind it. Reading a pixel back makes the browser finish. */
function timed(canvases: readonly HTMLCanvasElement[], work: () => void): void {
  const start = performance.now();
  work();
  queueMicrotask(() => {
    for (const canvas of canvases) canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
    spent += performance.now() - start;
  });
}

/** The milliseconds of each step, one to an animation frame, with any frame work of the host's own. */
async function timeFrames(canvases: readonly HTMLCanvasElement[], step: (frame: number) => void): Promise<number[]> {
  window.requestAnimationFrame = (run) => nextFrame((now) => timed([], () => run(now)));
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    spent = 0;
    await new Promise(nextFrame);
    timed(canvases, () => step(frame));
    await Promise.resolve();
    times.push(spent);
  }
  window.requestAnimationFrame = nextFrame;
  return times;
}

/** Waits until the renderer has no more tiles to sharpen, which shows as a run of timers that are not kept waiting. */
async function rest(): Promise<void> {
  for (let prompt = 0; prompt < 8;) {
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 20));
    prompt = performance.now() - start < 28 ? prompt + 1 : 0;
  }
}

/** Mounts a game as any page does, and gives the steps that can be timed on it. */
export async function tortile(pieces: number, options?: object) {
  const opened = performance.now();
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `position:fixed;top:0;left:0;width:${screen.width}px;height:${screen.height}px`;
  const game = mount(jigsaw, element, { bar: false, save: toSave(deal(pieces, options)) });
  await game.ready;
  await rest();
  const { match } = game;
  const board = element.querySelector('[data-board]') as HTMLElement;
  const canvases = [board.querySelector('canvas') as HTMLCanvasElement];
  const { left, top, width, height } = board.getBoundingClientRect();
  const at = ({ x, y }: Point) => ({ clientX: left + x, clientY: top + y, bubbles: true });

  /** The first point of a spiral from the middle of the screen that is on a piece, or that is not. */
  const find = (wantsPiece: boolean): Point => {
    const scene = jigsaw.view(match.seen, { ...stillFrame(match.session, { width, height }), ui: match.ui });
    for (let step = 0; ; step++) {
      const point = { x: middle.x + step * Math.cos(step), y: middle.y + step * Math.sin(step) };
      if ((hitTest(scene, point) !== undefined) === wantsPiece) return point;
    }
  };
  /** The first frame presses and the last lets go. */
  const gesture = (pointAt: (frame: number) => Point): Promise<number[]> =>
    timeFrames(canvases, (index) => {
      const type = index === 0 ? 'pointerdown' : index === frames - 1 ? 'pointerup' : 'pointermove';
      board.dispatchEvent(
        new PointerEvent(type, { ...at(pointAt(index)), pointerId: 1, pointerType: 'mouse', isPrimary: true }),
      );
    });

  return {
    opening: performance.now() - opened,
    /** Looks at the thick of the pieces, left of the board, with pieces of this many pixels. */
    zoomTo(pixels: number) {
      const camera = { x: match.ui.overview.x / 2, y: match.session.setup.cut.height / 2, zoom: pixels / 100 };
      match.setUi({ ...match.ui, camera });
    },
    /** Drags a piece or, to pan, the bare table. */
    async drag(isPiece: boolean) {
      await rest();
      const [start, before] = [find(isPiece), match.session];
      const times = await gesture((index) => along(start, index));
      if (isPiece ? match.session === before : !match.ui.camera) throw new Error('The drag moved nothing.');
      return times;
    },
    /** Pulls the tray along at 30 pixels a frame, so that a piece never seen before comes in every few frames. */
    async scrollTray() {
      await rest();
      const times = await gesture((index) => ({ x: width - 40 - 30 * index, y: height - 40 }));
      if (!match.ui.scroll) throw new Error('The tray did not scroll.');
      return times;
    },
    async zoom() {
      await rest();
      const start = at(find(true));
      const times = await timeFrames(canvases, (index) =>
        board.dispatchEvent(new WheelEvent('wheel', { ...start, deltaY: index < frames / 2 ? -8 : 8 })),
      );
      if (!match.ui.camera) throw new Error('The wheel did nothing.');
      return times;
    },
  };
}

/** The same deal in Konva: each piece a cached path filled with the picture. */
export async function konva(pieces: number) {
  const session = deal(pieces);
  const { cut, places, artwork } = session.setup;
  const world = jigsaw.view(session.state, stillFrame(session, screen)).root.children[0];
  if (world.type !== 'group' || !world.transform) throw new Error('The view has no camera.');
  const [zoom] = world.transform;
  const origin = transformPoint(world.transform, { x: 0, y: 0 });
  const picture = (await renderCanvas(drawCutPicture(cut, pictureOf(artwork)))).canvas as unknown as HTMLImageElement;

  Konva.autoDrawEnabled = false;
  const container = document.body.appendChild(document.createElement('div'));
  const stage = new Konva.Stage({ container, ...screen, ...origin, scaleX: zoom, scaleY: zoom });
  const [table, hand] = [new Konva.Layer(), new Konva.Layer()];
  stage.add(table, hand);
  const shapes = session.state.firsts.map((piece) => {
    const [x, y] = places.slice(3 * piece);
    const data = pathValue(pieceOutline(cut, piece));
    const shape = new Konva.Path({ x, y, data, fillPatternImage: picture, stroke: '#0008', strokeWidth: 2 });
    table.add(shape);
    shape.cache({ pixelRatio: zoom, hitCanvasPixelRatio: zoom });
    return shape;
  });
  table.draw();
  const canvases = [table, hand].map((layer) => layer.getNativeCanvasElement());

  return {
    /** Konva's guide advises a layer of its own for what is dragged. */
    drag(hasOwnLayer: boolean) {
      const [held] = shapes;
      const start = held.position();
      return timeFrames(canvases, (index) => {
        const { x, y } = along({ x: 0, y: 0 }, index);
        held.position({ x: start.x + x / zoom, y: start.y + y / zoom });
        if (index > 0 && index < frames - 1) return void (hasOwnLayer ? hand : table).drawScene();
        held.moveTo(hasOwnLayer && index === 0 ? hand : table).moveToTop();
        stage.draw();
      });
    },
    pan: () => timeFrames(canvases, (index) => void (stage.position(along(origin, index)), table.drawScene())),
  };
}
