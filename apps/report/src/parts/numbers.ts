/** A number from 0 to `most`, with a point or a comma. Null if nothing is typed, and undefined if it is no such number. */
export function readNumber(text: string, most: number): number | null | undefined {
  const typed = text.trim().replace(',', '.');
  if (typed === '') return null;
  return /^(?:\d+\.?\d*|\.\d+)$/.test(typed) && Number(typed) <= most ? Number(typed) : undefined;
}
