/** Text without what a keyboard makes hard to type alike: capitals, accents, curly quotes and the sign ×. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'"`‘’ʼ“”]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replaceAll('×', 'x');
}

/** Whether some text has every word of a search. */
export function matchesSearch(text: string, search: string): boolean {
  const searched = plain(text);
  return plain(search)
    .split(/\s/)
    .every((word) => searched.includes(word));
}
