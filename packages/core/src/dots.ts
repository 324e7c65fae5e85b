import { coordsPerVerb, joinPaths } from './path.ts';
import type { PathData, PathNode, ShapeNode } from './scene.ts';
import { outlineOf } from './shape.ts';

/**
 * Rasterisers disagree on a stroke of no length. As in SVG, its caps make a disc or an upright square. For a shape
 * with such a part, this gives the rest of the shape, and those dots as a fill.
 */
export function splitDots(shape: ShapeNode): [rest: PathNode, dots: PathNode] | undefined {
  const { cap = 'butt', stroke, strokeWidth = 1 } = shape;
  if (cap === 'butt' || !stroke || (shape.type !== 'path' && shape.type !== 'polyline')) return undefined;
  const { coords } = shape.type === 'path' ? shape.data : shape;
  const isStill = (from: number, to: number): boolean => {
    for (let i = from + 2; i < to; i++) if (coords[i] !== coords[from + (i % 2)]) return false;
    return true;
  };
  // Most shapes are one part, which moves at once.
  if ((shape.type === 'polyline' || !shape.data.verbs.includes('M', 1)) && !isStill(0, coords.length)) return undefined;

  const radius = strokeWidth / 2;
  const rest: PathData[] = [];
  const dots: PathData[] = [];
  let end = 0;
  const parts = outlineOf({ ...shape, dash: undefined }).verbs.split(/(?=M)/);
  for (const verbs of parts) {
    const start = end;
    for (const verb of verbs) end += coordsPerVerb[verb];
    const [x, y] = [coords[start], coords[start + 1]];
    // A move alone draws nothing, though librsvg can make a dot of it.
    if (verbs.length < 2) continue;
    if (!isStill(start, end)) rest.push({ verbs, coords: coords.slice(start, end) });
    else if (cap === 'round') dots.push(outlineOf({ type: 'ellipse', x, y, radiusX: radius, radiusY: radius }));
    else dots.push(outlineOf({ type: 'rect', x: x - radius, y: y - radius, width: strokeWidth, height: strokeWidth }));
  }
  if (rest.length === parts.length) return undefined;
  return [
    { ...shape, type: 'path', data: joinPaths(rest) },
    { type: 'path', data: joinPaths(dots), fill: stroke },
  ];
}
