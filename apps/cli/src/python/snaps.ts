import type { Scene } from '@tortile/core';
import { drawSheet } from '@tortile/engine';
import { drawingScene, type RunResult, type SceneOptions, type Step } from '@tortile/python';

const largestSide = 480;
const leastWidth = 160;
const mostInOneRow = 5;
const longestCaption = 36;

/** For each snap, the steps that led to it, or where they are many the number of the last. */
function captionsOf(steps: readonly Step[]): string[] {
  let since: string[] = [];
  return steps.flatMap(({ verb, name }, index) => {
    if (verb !== 'snap') {
      since.push(name.slice(name.indexOf('(') + 1, -1));
      return [];
    }
    const written = since.join('; ');
    since = [];
    if (index === 0) return 'The start';
    return written !== '' && written.length <= longestCaption ? written : `After step ${index}`;
  });
}

/** A run's snaps on one sheet. If it did not come to them all, or has none, its end is the last picture. */
export function snapSheet({ snaps, drawing, error }: RunResult, steps: readonly Step[], options: SceneOptions): Scene {
  const captions = captionsOf(steps);
  const hasEnd = snaps.length === 0 || snaps.length < captions.length;
  const ending = error && ({ note: error.type.slice(0, 24), tone: 'bad' } as const);
  const cells = [
    ...snaps.map((snap, index) => ({ picture: drawingScene(snap, options), caption: captions[index] ?? '' })),
    ...(hasEnd ? [{ picture: drawingScene(drawing, options), caption: 'The end', ...ending }] : []),
  ];
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(...cells.map(({ picture }) => picture[side])),
  );
  const zoom = Math.min(1, largestSide / Math.max(width, height));
  const size = { width: Math.max(leastWidth, Math.round(width * zoom)), height: Math.ceil(height * zoom) };
  const isOneRow = cells.length <= mostInOneRow && size.width < size.height;
  return drawSheet(cells, size, 'snap', isOneRow ? cells.length : undefined);
}
