/** A count with its noun: "1 mine", "1,296 codes". */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

/** A number with commas between its thousands, the same in every locale. */
export function withCommas(value: number): string {
  return `${value}`.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Items in a sentence: "A, B and C". */
export function listOf(items: readonly string[], conjunction: string = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Milliseconds as a clock shows them: "1:07", or "1:02:07". */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(Math.max(0, milliseconds) / 1000);
  const two = (value: number): string => `${value % 60}`.padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** Words with a capital first letter, to start a sentence. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A size with its article, as it is spoken: "a 5×5", "an 8×8". */
export function aSizeOf(first: number, second: number): string {
  return `${/^(?:8|1[18]$)/.test(`${first}`) ? 'an' : 'a'} ${first}×${second}`;
}
