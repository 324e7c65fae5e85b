/** Calls `visit` with each line of a text, without holding them all. A final line break starts no line. */
export function forEachLine(source: string, visit: (line: string, index: number) => void): void {
  for (let start = 0, index = 0; start < source.length; index++) {
    const found = source.indexOf('\n', start);
    const end = found < 0 ? source.length : found;
    visit(source.slice(start, end), index);
    start = end + 1;
  }
}

/** How many lines a text has. A final line break starts no line. */
export function countLines(source: string): number {
  let count = 0;
  forEachLine(source, () => count++);
  return count;
}

/** The lines with indices from `from` up to, but not including, `to`. */
export function linesBetween(source: string, from: number, to: number): string[] {
  const lines: string[] = [];
  forEachLine(source, (line, index) => index >= from && index < to && lines.push(line));
  return lines;
}
