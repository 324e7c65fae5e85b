// Where a line may break, by the main rules of Unicode's line breaking algorithm (UAX 14). Its classes are matched by
// the properties that regular expressions know, where a library would bring 14 kB of tables to every page.

/** No line starts with these, even after a space. */
const closing = /^[\p{Pe}!?,.:;/،؛؟、。，．！？｡､\u2060]/u;
/** No line starts with these, unless a space comes first. */
const clinging =
  /^[-‐–|‥…"'\p{Pi}\p{Pf}\xa0\u2007\u2011\u202f\u3000\u200b।॥々〜ゝゞ・ーヽヾ：；ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ]/u;
/** No line ends with these, even before a space. */
const opening = /^[\p{Ps}¡¿]/u;
/** No line ends with these, unless a space follows. */
const holding = /^["'\p{Pi}\p{Pf}\xa0\u2007\u2011\u202f\u2060]/u;
/** A line may break on either side of these. */
const standsAlone =
  /^[\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff9f\u{20000}-\u{3ffff}\p{EPres}—]|^\p{ExtPict}\ufe0f/u;
/** A line may break after these. */
const parting = /^[-‐–|/!?…}؟।॥\u200b]/;
/** Scripts that leave no space between words, for which the platform has dictionaries. */
const unspaced = /^[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;

const segmenters: Partial<Record<string, Intl.Segmenter>> = {};

/** Text as the characters that a reader sees, or as words (UAX 29). */
export function segmentsOf(content: string, granularity: 'grapheme' | 'word' = 'grapheme'): string[] {
  if (/^[ -~]*$/.test(content) && granularity === 'grapheme') return [...content];
  const segmenter = (segmenters[granularity] ??= new Intl.Segmenter('en', { granularity }));
  const segments: string[] = [];
  // A segmenter copies its whole input for each segment, so it is given a little at a time.
  for (let at = 0; at < content.length;) {
    const found = Array.from(segmenter.segment(content.slice(at, at + 500)), ({ segment }) => segment);
    if (at + 500 < content.length) found.splice(Math.max(1, found.length - 2));
    for (const segment of found) at += segments[segments.push(segment) - 1].length;
  }
  return segments;
}

function mayBreak(characters: readonly string[], at: number): boolean {
  if (/^[a-z]+$/i.test(characters[at - 1] + characters[at])) return false;
  const [earlier = ' ', first = ' ', before, after, next = ' '] = [-3, -2, -1, 0, 1].map(
    (step) => characters[at + step],
  );
  if (after === ' ') return false;
  if (before === ' ') {
    if (closing.test(after)) return /^[.,]\d/.test(after + next);
    const isQuoted = (/\p{Pi}/u.test(first) && earlier === ' ') || /^\p{Pf}[ .,!?]/u.test(after + next);
    return !opening.test(first) && !isQuoted;
  }
  if (closing.test(after) || clinging.test(after) || opening.test(before) || holding.test(before)) return false;
  // A sign stays with its number or word, and a hyphen with the word that it starts.
  if (/^[%‰°％℃]/.test(after) || /^[\p{Sc}+]/u.test(before) || before + after === '——') return false;
  if (
    /(-\d|\d[.,:]?\/[\d\p{Sc}])$/u.test(earlier + first + before + after) ||
    (/^[-‐–]/.test(before) && first === ' ' && /^\p{L}/u.test(after))
  )
    return standsAlone.test(after);
  return parting.test(before) || standsAlone.test(before) || standsAlone.test(after);
}

/** A line as the pieces that must stay whole, each with the space that follows it. */
export function unbreakablePieces(line: string): string[] {
  // Plain words break only at their spaces.
  if (/^[\w ,.']*$/.test(line) && !/ [,.]/.test(line)) return line.match(/[^ ]+ *| +/g) ?? [];
  const characters = segmentsOf(line);
  const pieces: string[] = [];
  characters.forEach((character, at) => {
    if (at === 0 || mayBreak(characters, at)) pieces.push(character);
    else pieces[pieces.length - 1] += character;
  });
  return pieces.flatMap((piece) => {
    if (!unspaced.test(piece)) return piece;
    const words: string[] = [];
    for (const word of segmentsOf(piece, 'word')) words.push(unspaced.test(word) ? word : (words.pop() ?? '') + word);
    return words;
  });
}
