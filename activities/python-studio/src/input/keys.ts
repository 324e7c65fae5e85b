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
    Alt: 'Alt_L',
    CapsLock: 'Caps_Lock',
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

const arrows = ['Left', 'Up', 'Down', 'Right'];
const mostGuessed = 12;
/** What `cmu_112_graphics` calls keys. */
const otherNames = new Map([
  ['Space', 'space'],
  ['Enter', 'Return'],
]);

/** The keys that a handler of any key seems to test for: those that the program names in quotes. */
function keysNamedIn(source: string): string[] {
  const named = source.matchAll(/["'](Left|Up|Down|Right|[sS]pace|Return|Enter|Escape|BackSpace)["']/g);
  const tests = source.match(/(?:key|keysym|char)\b[^\n]*?(?:==|\bin\b)[^\n:]*/gi) ?? [];
  const letters = tests.flatMap((test) => [...test.matchAll(/["']([a-z\d])["']/g)]);
  return [...new Set([...named, ...letters].map(([, name]) => otherNames.get(name) ?? name))].slice(0, mostGuessed);
}

/** The keys to offer as buttons, arrows first, given those that a program listens for and the text of its files. */
export function keypadKeys(heard: readonly string[], source: string): string[] {
  const keys = new Set(heard.flatMap((key) => (key === '' ? keysNamedIn(source) : key)));
  const others = [...keys].filter((key) => !arrows.includes(key));
  // Programs bind both "a" and "A", for the sake of Caps Lock.
  const isCapital = (key: string): boolean => key !== key.toLowerCase() && keys.has(key.toLowerCase());
  return [...arrows.filter((key) => keys.has(key)), ...others.filter((key) => !isCapital(key))];
}
