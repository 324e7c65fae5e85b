/** A heading's words, in lower case and without accents or what is in brackets. A sentence names nothing, and has none. */
function wordsOf(heading: string): string[] {
  const plain = heading
    .slice(0, 200)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    // Korean's syllables are put together again.
    .normalize()
    .replace(/\(.*/, '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const words = plain.toLowerCase().match(/[a-z]+|[а-яі]+|[\p{sc=Han}\p{sc=Hira}\p{sc=Hang}]+/gu) ?? [];
  return words.length > 4 ? [] : words;
}

const anyOf = (list: string): ((words: readonly string[]) => boolean) => {
  const known = new RegExp(`^(?:${list.split(' ').join('|')})$`);
  return (words) => words.some((word) => known.test(word));
};

const year = anyOf('years? yr jahr annee an+o jaar rok ar год рік 年 年份 年代 西暦 연도 년도');
const date = anyOf('dates? when datum fecha data wann time дата 日期 日付 날짜');
const start = anyOf('start started from begin began beginning');
const end = anyOf('end ended to until finish finished');
const notYear = anyOf(
  'group grade class level form school term lesson taught id no number count rank points? score page views age ' +
    'duration length added created modified updated edited accessed retrieved timestamp due',
);

const partOfDate = anyOf('month day hour minute');

const event = anyOf('events? headline ereignis evenement evento gebeurtenis событие подія 事件 出来事 사건');
const name = anyOf('title name label what card front titel titre titulo invention milestone question');
const description = anyOf('description text summary details?');
const notEvent = anyOf(
  'type notetype category kind class group topic theme tags? deck id guid key code url link source media image ' +
    'credit caption background location place country region lang author student pupil teacher era period notes? comments?',
);

/** How surely a heading names the year of an event: above 0 if it does, and below 0 if it names something else. */
export function yearRank(heading: string): number {
  const words = wordsOf(heading);
  if (notYear(words) || (partOfDate(words) && !year(words))) return -1;
  const rank = year(words) ? 4 : date(words) ? 3 : start(words) && words.length === 1 ? 2 : 0;
  if (rank > 0 && end(words)) return 1;
  return rank > 0 && start(words) ? rank + 0.5 : rank;
}

/** The ranks of headings that name an event. A title is likelier than a description. */
export const eventRanks = { event: 3, name: 2, description: 1 } as const;

/** How surely a heading names the event itself: above 0 if it does, and below 0 if it names something else. */
export function eventRank(heading: string): number {
  const words = wordsOf(heading);
  if (notEvent(words)) return -1;
  if (description(words) && !words.includes('headline')) return eventRanks.description;
  return event(words) ? eventRanks.event : name(words) ? eventRanks.name : 0;
}

/** Whether a heading speaks of years or dates at all, as "Year group" does. */
export function mentionsYear(heading: string): boolean {
  const words = wordsOf(heading);
  return year(words) || (date(words) && !partOfDate(words)) || yearRank(heading) > 0 || words.join() === 'century';
}

/** Whether a heading says that its numbers are not calendar years, as "Years ago" and "Century" do. */
export function countsOtherwise(heading: string): boolean {
  const otherCount = /\b(?:ago|before present|bp|[mk]ya|century|centuries|hijri)\b|назад|^век$|年前|世[纪紀]|세기/i;
  return otherCount.test(heading) && !/\bor\b/i.test(heading);
}
