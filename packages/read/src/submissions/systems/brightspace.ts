import { groupsOf, type Label, type System } from './system.ts';

const folder =
  /^(?<id>\d+)-\d+ - (?<name>.+?) - (?<date>(?:(?! - ).)*\b20\d\d\b(?:(?! - ).)*\d\d(?:\s?[ap]\.?m\.?)?)(?: - (?<own>.+))?$/is;
const clock = /\s(?<hour>\d{1,2})\D{0,3}(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?$/i;
/** How each month's name starts, in English, French, Spanish, Portuguese, Dutch and German. */
const months = [
  /^(?:jan|ene)/,
  /^f[eé][bv]/,
  /^(?:ma?[aä]r|mrt)/,
  /^a[pvb]r/,
  /^m[ae][iy]/,
  /^jui?n/,
  /^jui?l/,
  /^(?:aug|ao[uû]|ago)/,
  /^se[pt]/,
  /^o[cku]t/,
  /^nov/,
  /^d[eéi][cz]/,
];

/** `Sep 24, 2024 926 PM` or `24 September 2024 2126`, as `2024-09-24T21:26`. */
function timeOf(text: string): string | undefined {
  const { hour, minute, half } = groupsOf(clock, text) ?? {};
  const date = text.replace(clock, '').toLowerCase();
  const month = months.findIndex((start) => date.match(/\p{L}+/gu)?.some((word) => start.test(word))) + 1;
  const [year, day] = [/\b\d{4}\b/, /\b\d{1,2}\b/].map((pattern) => pattern.exec(date)?.[0]);
  if (!hour || !year || !day || month === 0) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const two = (number: number | string): string => String(number).padStart(2, '0');
  return `${year}-${two(month)}-${two(day)}T${two(hours)}:${minute}`;
}

function labelOf(text: string): Label | undefined {
  const { id, name = '', date = '', own } = groupsOf(folder, text) ?? {};
  if (id === undefined) return undefined;
  const handedIn = timeOf(date);
  return { id, name, isAnonymous: /^Anonymous User \d+$/.test(name), handedIn, upload: handedIn ?? date, own };
}

export const brightspace: System = { name: 'Brightspace', labelOf };
