import { grown, type Mask, maskOf } from './mask.ts';
import { TooDetailed } from './sketch.ts';

const mostPixels = 60_000_000;

/** The separate parts of a mask, each in the box around it. Pixels that are up to about `gap` apart belong together. */
export function partsOf(mask: Mask, gap: number = 2): Mask[] {
  const { box, bits } = mask;
  const { width } = box;
  const joined = grown(mask, Math.max(1, gap / 2)).bits;
  const labels = new Int32Array(bits.length);
  const parts: Mask[] = [];
  let pixels = 0;
  for (let start = bits.indexOf(1); start >= 0; start = bits.indexOf(1, start + 1)) {
    if (labels[start] !== 0) continue;
    const label = parts.length + 1;
    const extent = { left: width, right: 0, top: Math.floor(start / width), bottom: 0 };
    const waiting = [start];
    const reach = (at: number): void => {
      if (joined[at] !== 1 || labels[at] !== 0) return;
      labels[at] = label;
      waiting.push(at);
    };
    labels[start] = label;
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      const column = at % width;
      if (bits[at] === 1) {
        extent.left = Math.min(extent.left, column);
        extent.right = Math.max(extent.right, column);
        extent.bottom = Math.max(extent.bottom, (at - column) / width);
      }
      if (column > 0) reach(at - 1);
      if (column < width - 1) reach(at + 1);
      reach(at - width);
      reach(at + width);
    }
    const { left, right, top, bottom } = extent;
    const around = { x: box.x + left, y: box.y + top, width: right - left + 1, height: bottom - top + 1 };
    if ((pixels += around.width * around.height) > mostPixels) throw new TooDetailed();
    parts.push(
      maskOf(around, (x, y) => {
        const at = (y - box.y) * width + x - box.x;
        return bits[at] === 1 && labels[at] === label;
      }),
    );
  }
  return parts;
}
