import { timelineLimits } from '../cards/card.ts';

const months =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?' +
  '|янв(?:ар[ья])?|фев(?:рал[ья])?|марта?|апр(?:ел[ья])?|ма[йя]|ию[нл][ья]|авг(?:уста?)?|(?:сен|ок)т(?:ябр[ья])?|нояб(?:р[ья])?|дек(?:абр[ья])?';
const month = `(?:${months})\\.?`;
const day = '(?:0?[1-9]|[12]\\d|3[01])(?:st|nd|rd|th)?';
const monthNumber = '(?:0?[1-9]|1[0-2])';
const clock = '(?:,?[t ]\\d\\d?:\\d\\d[\\d:.]* ?(?:[ap]m|z|utc|gmt|[+-]\\d\\d:?\\d\\d)?)?';

const roughly =
  /^(?:circa|ca?\.?|about|around|approx\.?|approximately|ок\.?|около|ok\.|大?[约約]|약|~) ?(?=[\d-]|a\.? ?d|b\.? ?c|c\.? ?e|[公西紀前기서])|(?<=[年년]) ?(?:頃|ごろ|左右|경)$/;
const weekday = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? /;
const before = [
  'b\\.? ?c\\.?(?: ?e\\.?)?',
  'v\\.? ?chr\\.?', // German, Dutch
  'av\\.? ?j\\.?-?c\\.?', // French
  'a\\. ?c\\.', // Spanish, Italian, Portuguese
  'p\\. ?n\\. ?e\\.?|př\\. ?n\\. ?l\\.?', // Polish, Czech
  '(?:до|пр?\\.) ?н\\.? ?[эе]\\.?|до нашей эры|пр\\. ?хр\\.?', // Russian, Ukrainian, Bulgarian, Serbian
  'π\\. ?χ\\.?', // Greek
].join('|');
const after = [
  'a\\.? ?d\\.?|c\\.? ?e\\.?',
  'n\\.? ?chr\\.?',
  'apr?\\.? ?j\\.?-?c\\.?',
  'd\\. ?c\\.',
  'n\\. ?[el]\\.?',
  'н\\. ?[эе]\\.?|нашей эры|сл\\. ?хр\\.?',
  'μ\\. ?χ\\.?',
].join('|');
/** Chinese, Japanese and Korean. 前 comes before a year BC; after a number it means "ago". */
const eastBefore = '[公西紀纪]元前|前(?= ?\\d)|기원전';
const eastAfter = '[公西]元[后後]?|西暦|紀元後|서기|기원후';
const letter = '[a-zа-яα-ω]';
const era = new RegExp(`(?<!${letter})(?:(${before})|${after})(?!${letter})|(${eastBefore})|${eastAfter}`, 'g');

/** The word for "year" that some languages put after the number. */
const yearWord = /(?<=\d) ?(?:[年년]|год[ау]?|р[іо]ку?|roku?|[грr]\.?)$/;

/** The eras that a text names, however it spells them. */
export function erasIn(text: string): ('BC' | 'AD')[] {
  return [...text.toLowerCase().matchAll(era)].map(([, west, east]) => (west || east ? 'BC' : 'AD'));
}

/** The era that a text is, if it is nothing else. */
export function eraOf(text: string): 'BC' | 'AD' | undefined {
  const eras = text.length < 16 && text.toLowerCase().replace(era, '').trim() === '' ? erasIn(text) : [];
  return eras.length === 1 ? eras[0] : undefined;
}

/** Each form of date, with the year as its one group. */
const dates = [
  `(\\d{3,4})[-/. ]${monthNumber}[-/. ]${day}`,
  `(\\d{3,4})[- ]${month}[- ]${day}`,
  `(?:${day}[-/.] ?${monthNumber}|${monthNumber}[-/.]${day})[-/.] ?(\\d{3,4})`,
  `${monthNumber}/(\\d{4})`,
  `(\\d{1,4}) ?[年년] ?${monthNumber} ?[月월](?: ?${day} ?[日号일])?`,
  `(?:${day}\\.?[- /]?(?:of )?${month}|${month} ${day}(?=[, ])|${month})(?:, ?|[- /])?(\\d{1,4})`,
].map((form) => new RegExp(`^${form}${clock}$`));

function wholeNumber(text: string, hasEra: boolean): number | undefined {
  if (/^\d+(?:[.,]0{1,2})?$/.test(text)) return parseInt(text, 10);
  if (/^\d{1,3}(?:,\d{3})+\.0{1,2}$|^\d{1,3}(?:\.\d{3})+,0{1,2}$/.test(text))
    return Number(text.replace(/[.,]0{1,2}$|\D/g, ''));
  // A spreadsheet can show the year 570 as 570.000, so that form needs an era to count as thousands.
  if (/^\d+\.000$/.test(text) && !hasEra) return undefined;
  return /^[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined;
}

function yearOfDate(text: string, hasEra: boolean): number | undefined {
  // 1969-07 is a month, but 1910-11 could be two years.
  const [, whole, part] = /^(\d{4})-(0[1-9]|1[0-2])$/.exec(text) ?? [];
  if (whole) return Number(part) <= Number(whole) % 100 ? Number(whole) : undefined;
  const digits = dates.map((form) => form.exec(text.replace(weekday, ''))?.[1]).find(Boolean);
  // "20 July 69" does not say which century.
  return digits && (digits.length > 2 || hasEra) ? Number(digits) : undefined;
}

/**
 * The year that a text names, negative for BC; or undefined where it would take a guess.
 *
 *     parseYear('c. 4,500 B.C.E.'); // -4500
 *     parseYear('20 July 1969'); // 1969
 */
export function parseYear(written: string): number | undefined {
  if (written.length > 60 || !/\p{N}/u.test(written)) return undefined;
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u200b-\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[‐-―−]/g, '-')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(roughly, '');
  const eras = erasIn(text);
  const bare = text.replace(era, '').replace(/ +/g, ' ').trim().replace(yearWord, '');
  const [, sign, rest] = /^([-+]?) ?(.*)$/.exec(bare) ?? [];
  const hasEra = eras.length > 0;
  if (eras.length > 1 || (hasEra && sign)) return undefined;
  const size = wholeNumber(rest, hasEra) ?? yearOfDate(rest, hasEra);
  if (!size || size > timelineLimits.year) return undefined;
  return sign === '-' || eras[0] === 'BC' ? -size : size;
}
