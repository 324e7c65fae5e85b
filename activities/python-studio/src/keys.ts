/** The names that Tk gives to keys, where a browser gives others. */
const tkNames: ReadonlyMap<string, string> = new Map([
  ...Object.entries({
    ArrowUp: 'Up',
    ArrowDown: 'Down',
    ArrowLeft: 'Left',
    ArrowRight: 'Right',
    Enter: 'Return',
    Backspace: 'BackSpace',
    PageUp: 'Prior',
    PageDown: 'Next',
    Shift: 'Shift_L',
    Control: 'Control_L',
    ' ': 'space',
  }),
  ...'+plus -minus =equal ,comma .period /slash *asterisk ;semicolon :colon ?question !exclam <less >greater [bracketleft ]bracketright'
    .split(' ')
    .map((pair) => [pair[0], pair.slice(1)] as const),
]);

/** What a program calls a key, given a browser's `event.key`. */
export function tkKeyName(key: string): string {
  return tkNames.get(key) ?? key;
}

/** What to print on a button that stands in for a key. */
export function keyCaption(name: string): string {
  const arrow = '↑↓←→'[['Up', 'Down', 'Left', 'Right'].indexOf(name)];
  const [key = name] = [...tkNames].find(([, tkName]) => tkName === name) ?? [];
  return arrow ?? (key === ' ' ? 'Space' : key);
}
