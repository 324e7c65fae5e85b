/** Starts every key that Tortile keeps in `localStorage`. */
export const keyPrefix: string = 'tortile:';

/** A small preference that outlives the page, and follows changes in other tabs. Replace `value` whole. */
export class Remembered<Value> {
  private readonly key: string;
  private readonly check: (stored: unknown) => Value;
  private current: Value;

  /** `check` turns whatever is stored, or undefined, into a value. If it throws, it is asked again with undefined. */
  constructor(name: string, check: (stored: unknown) => Value) {
    this.key = keyPrefix + name;
    this.check = check;
    this.current = $state.raw(this.read());
    const self = new WeakRef(this);
    addEventListener('storage', ({ key }) => self.deref()?.follow(key));
  }

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // With storage blocked or full, the value lasts as long as the page. The autosave gives the warning.
    }
  }

  /** Reads the stored value again if its key is the one that changed. */
  follow(key: string | null): void {
    if (key === this.key) this.current = this.read();
  }

  private read(): Value {
    try {
      return this.check(JSON.parse(localStorage.getItem(this.key) ?? 'null') ?? undefined);
    } catch {
      return this.check(undefined);
    }
  }
}

/** A check for `Remembered` that takes one of a few values, and the first by default. */
export function oneOf<const Value>(...values: readonly Value[]): (stored: unknown) => Value {
  return (stored) => values.find((value) => value === stored) ?? values[0];
}

/** Every preference by name, as the JSON that is stored. */
export function allPreferences(): Record<string, string> {
  const own = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(keyPrefix));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(keyPrefix.length), value]));
}
