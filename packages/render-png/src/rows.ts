// A PNG's rows: a byte that names the row's filter, and then its pixels. Pixels are handled as whole 32-bit words.

const filters = { none: 0, up: 2 };

/** Subtracts four bytes at once, each without borrowing from the next. */
const minus = (a: number, b: number): number => ((a | 0x80808080) - (b & 0x7f7f7f7f)) ^ ((a ^ ~b) & 0x80808080);

/**
 * Makes each pixel its difference from the one above, in place. `above` is the row before the first, and becomes the
 * last row as it was.
 */
export function filterUp(pixels: Int32Array, above: Int32Array): void {
  const width = above.length;
  const last = pixels.slice(-width);
  for (let at = pixels.length - 1; at >= width; at--) pixels[at] = minus(pixels[at], pixels[at - width]);
  for (let at = 0; at < width; at++) pixels[at] = minus(pixels[at], above[at]);
  above.set(last);
}

/** Cairo's opaque pixels as rows of red, green and blue. */
export function packOpaque(pixels: Int32Array, width: number, isFiltered: boolean): Buffer {
  const length = 3 * pixels.length + pixels.length / width;
  const rows = Buffer.allocUnsafeSlow(length + 1);
  const view = new DataView(rows.buffer);
  for (let from = 0, at = 0; from < pixels.length;) {
    rows[at++] = isFiltered ? filters.up : filters.none;
    const end = from + width;
    // Four pixels make three words.
    for (; from + 4 <= end; from += 4, at += 12) {
      const second = pixels[from + 1];
      const third = pixels[from + 2];
      view.setInt32(at, (pixels[from] << 8) | ((second >> 16) & 0xff));
      view.setInt32(at + 4, (second << 16) | ((third >> 8) & 0xffff));
      view.setInt32(at + 8, (third << 24) | (pixels[from + 3] & 0xffffff));
    }
    // Each write's fourth byte is overwritten by the next.
    for (; from < end; from++, at += 3) view.setInt32(at, pixels[from] << 8);
  }
  return rows.subarray(0, length);
}

/** Pixels of red, green, blue and alpha as rows. */
export function packTransparent(pixels: Int32Array, width: number, isFiltered: boolean): Buffer {
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  const rows = Buffer.allocUnsafeSlow(bytes.length + pixels.length / width);
  for (let from = 0, at = 0; from < bytes.length; from += 4 * width, at += 1 + 4 * width) {
    rows[at] = isFiltered ? filters.up : filters.none;
    rows.set(bytes.subarray(from, from + 4 * width), at + 1);
  }
  return rows;
}
