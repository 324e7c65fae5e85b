declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const longestName = 100;

/** A name that is one file or folder on every system, and so cannot lead out of its folder. */
export function fileName(name: string): string {
  const letters = [...name.replace(/[^\p{L}\p{M}\p{N} _.,()+@'’-]/gu, '_')].slice(0, longestName);
  while (new TextEncoder().encode(letters.join('')).length > 2 * longestName) letters.pop();
  const safe = letters.join('').replace(/^[ .-]+|[ .]+$/g, '_');
  return /^(?:$|(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i.test(safe) ? `_${safe}` : safe;
}

/** A safe file name for each name. No two are the same, even on a disk that ignores letter case. */
export function fileNames(names: readonly string[]): string[] {
  const keyOf = (name: string): string => name.normalize().toUpperCase();
  const safe = names.map(fileName);
  const owners = new Map<string, number>();
  // A name that needs no change has the first claim, so an odd neighbour never renames it.
  for (const isUnchanged of [true, false]) {
    for (const [index, name] of safe.entries()) {
      if ((name === names[index]) === isUnchanged && !owners.has(keyOf(name))) owners.set(keyOf(name), index);
    }
  }
  const copies = new Map<string, number>();
  return safe.map((name, index) => {
    if (owners.get(keyOf(name)) === index) return name;
    let copy = (copies.get(keyOf(name)) ?? 1) + 1;
    while (owners.has(keyOf(`${name}-${copy}`))) copy++;
    copies.set(keyOf(name), copy);
    return `${name}-${copy}`;
  });
}
