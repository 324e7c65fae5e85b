import { readTable } from '@tortile/read';
import type { DeckTable } from '../table.ts';

const setting = /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column|if matches):(.*)$/gim;
const separators = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

/** Reads Anki's "Notes in Plain Text", if the text starts with its settings. */
export function tableOfAnki(text: string): DeckTable | undefined {
  if (text.trimStart().search(setting) !== 0) return undefined;
  const settings = new Map([...text.matchAll(setting)].map(([, key, value]) => [key.toLowerCase(), value]));
  const separator = settings.get('separator') ?? '';
  const delimiter = separators.get(separator.trim().toLowerCase()) ?? /^[\t,;|: ]/.exec(separator)?.[0];
  const [named = []] = readTable(settings.get('columns') ?? '', { delimiter });
  const headings = named.map((cell) => cell.text);
  for (const name of ['guid', 'notetype', 'deck', 'tags']) {
    const place = Number(settings.get(`${name} column`));
    if (Number.isInteger(place) && place >= 1 && place <= 200) headings[place - 1] = name;
  }
  const rows = readTable(text.replace(/^#.*/gm, ''), { delimiter });
  return {
    title: (settings.get('deck') ?? rows[0]?.[headings.indexOf('deck')]?.text ?? '').trim(),
    headings: Array.from(headings, (heading) => heading ?? ''),
    rows,
    notes: [],
    isHtml: settings.get('html')?.trim() === 'true',
  };
}
