/** Controls, line separators, and the marks that override the direction of text, such as U+202E. */
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** As JSON would spell it, so that JSON still means the same after escaping. */
const spell = (character: string): string =>
  character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text that cannot move the cursor, change colours or reverse itself in a terminal. Newlines and tabs stay. */
export function terminalText(text: string): string {
  return text.replace(unsafe, (character) => (character === '\n' || character === '\t' ? character : spell(character)));
}

/** As `terminalText`, and on one line. Use it for a name inside a report, so that the name cannot forge a line. */
export function terminalLine(text: string): string {
  return text.replaceAll('\t', ' ').replace(unsafe, spell);
}
