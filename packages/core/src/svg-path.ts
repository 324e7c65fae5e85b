import { InputError } from './errors.ts';
import { compose, rotate, scale, transformPoint, translate } from './matrix.ts';
import { PathBuilder, tracePath, transformPath } from './path.ts';
import type { PathData, Point } from './scene.ts';

/** What each command takes: x and y are coordinates, n is any other number, and f is a flag. */
const takes: Readonly<Record<string, string | undefined>> = {
  M: 'xy',
  L: 'xy',
  H: 'x',
  V: 'y',
  C: 'xyxyxy',
  S: 'xyxy',
  Q: 'xyxy',
  T: 'xy',
  A: 'nnnffxy',
  Z: '',
};

/**
 * The outline in an SVG path string, with any of its commands.
 *
 *     pathContains(parsePath('M0 50 A50 50 0 0 1 100 50 Z'), { x: 50, y: 20 });
 */
export function parsePath(source: string): PathData {
  const outline = new PathBuilder();
  let at = 0;
  const read = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(source)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const skip = (): unknown => read(/[\s,]*/y);
  const refuse = (wanted: string): never => {
    const found = at < source.length ? `"${source.slice(at, at + 8)}"` : 'its end';
    throw new InputError(`the path needs ${wanted} at character ${at + 1}, but has ${found}.`);
  };

  let pen: Point = { x: 0, y: 0 };
  let start = pen;
  let letter = '';
  /** The last curve's last handle, and whether that curve was cubic. */
  let handle: (Point & { readonly isCubic: boolean }) | undefined;
  for (skip(); at < source.length; skip()) {
    const wasClosed = /z/i.test(letter);
    // Numbers with no letter repeat the last command, or are lines after a move.
    const repeated = wasClosed ? '' : letter.replace('M', 'L').replace('m', 'l');
    letter = read(letter ? /[mlhvcsqtaz]/iy : /m/iy) ?? (repeated || refuse(letter ? 'a command' : '"M"'));
    const command = letter.toUpperCase();
    const values = Array.from(takes[command] ?? '', (kind) => {
      skip();
      const typed = kind === 'f' ? read(/[01]/y) : read(/[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy);
      const value = Number(typed ?? refuse(kind === 'f' ? '0 or 1' : 'a number'));
      return letter !== command && (kind === 'x' || kind === 'y') ? value + pen[kind] : value;
    });
    if (command === 'H') values.push(pen.y);
    if (command === 'V') values.unshift(pen.x);
    if (command === 'S' || command === 'T') {
      const mirrored = handle?.isCubic === (command === 'S') ? handle : pen;
      values.unshift(2 * pen.x - mirrored.x, 2 * pen.y - mirrored.y);
    }
    const [a, b, c, d, e, f] = values;
    const [x = start.x, y = start.y] = values.slice(-2);
    if (wasClosed && command !== 'M' && command !== 'Z') outline.moveTo(pen.x, pen.y);
    handle = undefined;
    if (command === 'M') outline.moveTo(x, y);
    else if (command === 'Z') outline.closePath();
    else if (command === 'A') addArc(outline, pen, { x, y }, values);
    else if (values.length === 2) outline.lineTo(x, y);
    else if (values.length === 4) {
      outline.quadraticCurveTo(a, b, x, y);
      handle = { x: a, y: b, isCubic: false };
    } else {
      outline.bezierCurveTo(a, b, c, d, e, f);
      handle = { x: c, y: d, isCubic: true };
    }
    pen = { x, y };
    if (command === 'M') start = pen;
  }
  return outline.build();
}

/** An SVG arc, worked out where its ellipse is a circle of radius 1 and its chord's middle is the origin. */
function addArc(outline: PathBuilder, from: Point, to: Point, [rx, ry, tilt, isLarge, isClockwise]: number[]): void {
  if (from.x === to.x && from.y === to.y) return;
  if (!rx || !ry) return void outline.lineTo(to.x, to.y);
  const [radiusX, radiusY] = [Math.abs(rx), Math.abs(ry)];
  const halfChord = { x: (from.x - to.x) / 2, y: (from.y - to.y) / 2 };
  const { x, y } = transformPoint(compose(scale(1 / radiusX, 1 / radiusY), rotate(-tilt)), halfChord);
  const half = Math.hypot(x, y);
  // An ellipse that is too small to reach is enlarged until it does.
  const radius = Math.max(1, half);
  const aside = (Math.sqrt(radius ** 2 - half ** 2) / half) * (isLarge === isClockwise ? -1 : 1);
  const [centreX, centreY] = [aside * y, -aside * x];
  const degrees = 180 / Math.PI;
  const short = 2 * Math.asin(half / radius) * degrees;
  const sweep = (isLarge ? 360 - short : short) * (isClockwise ? 1 : -1);
  const arc = new PathBuilder().arc(centreX, centreY, radius, Math.atan2(y - centreY, x - centreX) * degrees, sweep);
  const back = compose(translate(to.x + halfChord.x, to.y + halfChord.y), rotate(tilt), scale(radiusX, radiusY));
  const { verbs, coords } = transformPath(back, arc.build());
  tracePath({ verbs: verbs.slice(1), coords: coords.slice(2) }, outline);
}
