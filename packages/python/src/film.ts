// A run's film, cut to a length that can be watched and a size that can be drawn.
import { group, rect, type Scene, scene, type Size, translate } from '@tortile/core';
import type { Drawing, FilmFrame } from './drawing.ts';
import type { RunResult } from './run.ts';
import { drawingScene } from './scene.ts';

/** How to cut a film. */
export interface FilmOptions {
  /** Scales every frame alike, so that the last fills the window. */
  readonly fit?: boolean;
  /** A longer film is speeded up to this; 20 unless given. */
  readonly seconds?: number;
}

const endlessMs = 10_000;
const lastFrameMs = 2000;
const mostFrames = 250;
const fewestFrames = 4;
/** Of all the frames together. */
const mostPoints = 3_000_000;
const pointsInAnItem = 8;
const desk = '#3c4048';

function pointsOf({ items, widgets = [] }: Drawing): number {
  const all = items.concat(widgets.flatMap((widget) => widget.face.concat(widget.items ?? [])));
  return all.reduce((sum, item) => sum + pointsInAnItem + ('coords' in item ? item.coords.length / 2 : 0), 0);
}

function startOf(film: readonly FilmFrame[], ms: number): FilmFrame[] {
  let left = ms;
  return film.flatMap((frame) => {
    const shown = Math.min(left, frame.ms);
    left -= shown;
    return shown > 0 ? { ...frame, ms: shown } : [];
  });
}

/** Divides a film's time into equal parts, and keeps the frame that shows as each begins. */
function thinned(film: readonly FilmFrame[], count: number, total: number): FilmFrame[] {
  const gap = total / count;
  let ms = 0;
  return film.flatMap((frame) => {
    const before = Math.ceil(ms / gap);
    const parts = Math.min(count, Math.ceil((ms += frame.ms) / gap)) - before;
    return parts > 0 ? { ...frame, ms: parts * gap } : [];
  });
}

function centred(picture: Scene, { width, height }: Size): Scene {
  if (picture.width === width && picture.height === height) return picture;
  const box = { x: 0, y: 0, width: picture.width, height: picture.height };
  const transform = translate((width - box.width) >> 1, (height - box.height) >> 1);
  const window = group([rect({ ...box, fill: picture.background }), picture.root], { clip: rect(box), transform });
  return scene({ width, height, background: desk }, [window]);
}

/**
 * The scenes of a run that was given `film`, all of one size, as `renderGif` takes them. It rests on the last.
 * A program that goes on for ever gives its first 10 seconds.
 */
export function filmScenes(
  { film, drawing, isEndless }: Pick<RunResult, 'film' | 'drawing' | 'isEndless'>,
  { fit, seconds = 20 }: FilmOptions = {},
): { scene: Scene; ms: number }[] {
  const whole = startOf(film, isEndless ? endlessMs : Infinity);
  const total = whole.reduce((sum, { ms }) => sum + ms, 0);
  const speed = Math.max(1, total / (1000 * seconds));
  const last = (isEndless && whole.at(-1)?.drawing) || drawing;
  const points = Math.max(pointsOf(last), pointsOf(whole[whole.length >> 1]?.drawing ?? last));
  const count = Math.max(fewestFrames, Math.min(mostFrames, Math.floor(mostPoints / points)));
  const frames = (whole.length > count || speed > 1 ? thinned(whole, count, total) : whole).map((frame) => ({
    ...frame,
    ms: frame.ms / speed,
  }));
  if (!isEndless || frames.length === 0) frames.push({ drawing, ms: lastFrameMs });
  const most = (side: keyof Size): number => Math.max(...frames.map((frame) => frame.drawing[side]));
  const size = { width: most('width'), height: most('height') };
  const options = { fit: fit && last };
  return frames.map((frame) => ({ scene: centred(drawingScene(frame.drawing, options), size), ms: frame.ms }));
}
