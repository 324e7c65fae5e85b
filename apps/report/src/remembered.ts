/** The browser's storage, unless it refuses, as in a sandboxed frame. */
export function storageOf(kind: 'localStorage' | 'sessionStorage'): Storage | undefined {
  try {
    return window[kind];
  } catch {
    return undefined;
  }
}

/** A small preference. Nothing is lost if the browser will not keep it. */
export class Remembered {
  private readonly storage: Storage | undefined;
  private readonly key: string;

  constructor(kind: 'localStorage' | 'sessionStorage', name: string) {
    this.storage = storageOf(kind);
    this.key = `tortile-report:${name}`;
  }

  get value(): string {
    return this.storage?.getItem(this.key) ?? '';
  }

  set value(text: string) {
    try {
      this.storage?.setItem(this.key, text);
    } catch {
      // The storage is full.
    }
  }
}
