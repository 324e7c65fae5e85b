// The first use of Intl adds a tenth to a short command's time, so each format is made only when it is needed.
let numbers: Intl.NumberFormat | undefined;
let lists: Intl.ListFormat | undefined;

/** A count with its noun: "1 mine", "1,296 codes". */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

/** A number with commas between its thousands, the same in every locale. */
export function withCommas(value: number): string {
  return Math.abs(value) < 1000
    ? `${value}`
    : (numbers ??= new Intl.NumberFormat('en', { maximumFractionDigits: 20 })).format(value);
}

/** Items in a sentence: "A, B and C". */
export function listOf(items: readonly string[], conjunction: string = 'and'): string {
  if (items.length < 3) return items.join(` ${conjunction} `);
  const parts = (lists ??= new Intl.ListFormat('en-GB')).formatToParts(items);
  return parts.map(({ type, value }) => (type === 'literal' ? value.replace('and', conjunction) : value)).join('');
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
