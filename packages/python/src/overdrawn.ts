// Tk's edges are hard, so a figure drawn again in the background's colour is gone. Ours are smooth, and the first
// figure would show through the second's edges. So what a later item covers exactly is left out.
import type { Item, LineItem, PolygonItem } from './items.ts';

/** Ends that agree to this many parts of a pixel are the same. */
const fineness = 16;

function segmentKey(coords: readonly number[], at: number): number {
  const endKey = (x: number, y: number): number =>
    Math.round(x * fineness) * 94_906.249 + Math.round(y * fineness) * 1.000_37;
  const [one, other] = [endKey(coords[at], coords[at + 1]), endKey(coords[at + 2], coords[at + 3])];
  return Math.min(one, other) * Math.PI + Math.max(one, other);
}

function isSolid(item: Item): boolean {
  return !('coords' in item) || !(item.dash ?? item.stipple ?? ('arrowheads' in item ? item.arrowheads : undefined));
}

/** The stretches of a line that no later one covers. It adds the line's own segments to `covered`. */
function uncovered(item: LineItem, covered: Map<number, number>, isEraser: boolean): Item[] {
  const { coords, width } = item;
  const stretches: Item[] = [];
  let start = 0;
  for (let at = 0; at + 3 < coords.length; at += 2) {
    const key = segmentKey(coords, at);
    const widest = covered.get(key) ?? 0;
    if (isEraser) covered.set(key, Math.max(widest, width));
    if (isEraser || widest < width) continue;
    if (at > start) stretches.push({ ...item, coords: coords.slice(start, at + 2) });
    start = at + 2;
  }
  if (start === 0) return [item];
  return start + 2 < coords.length ? [...stretches, { ...item, coords: coords.slice(start) }] : stretches;
}

function outlineKey(item: Exclude<Item, LineItem>): string {
  if (item.type === 'text') return JSON.stringify({ ...item, colour: 0, line: 0, file: 0, inCall: 0 });
  if (item.type === 'image') return '';
  const angles = item.type === 'arc' ? [item.start, item.extent, item.style] : [];
  return [item.type, ...angles, ...item.coords.map((value) => Math.round(value * fineness))].join();
}

function hides(later: Item, item: Item): boolean {
  if (later.type === 'text') return true;
  const [above, below] = [later as PolygonItem, item as PolygonItem];
  return (
    (!below.fill || Boolean(above.fill)) && (!below.outline || (Boolean(above.outline) && above.width >= below.width))
  );
}

/** A canvas's items, without what has been rubbed out in its background's colour. */
export function withoutRubbedOut(items: readonly Item[], background: string | undefined): readonly Item[] {
  const isEraser = (item: Item): boolean =>
    item.type !== 'image' &&
    isSolid(item) &&
    !item.turtle &&
    ('colour' in item ? [item.colour] : [item.fill, item.outline]).every((each) => !each || each === background);
  const last = items.findLastIndex(isEraser);
  if (last <= 0) return items;
  const segments = new Map<number, number>();
  const figures = new Map<string, Item>();
  const kept: Item[][] = [];
  for (let index = last; index >= 0; index--) {
    const item = items[index];
    if (item.type === 'line') {
      kept.push(isSolid(item) ? uncovered(item, segments, isEraser(item)) : [item]);
    } else if (isEraser(item)) {
      figures.set(outlineKey(item), item);
      kept.push([item]);
    } else {
      const later = figures.size > 0 ? figures.get(outlineKey(item)) : undefined;
      kept.push(later && hides(later, item) ? [] : [item]);
    }
  }
  return [...kept.reverse().flat(), ...items.slice(last + 1)];
}
