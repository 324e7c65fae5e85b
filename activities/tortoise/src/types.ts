/** What the studio saves and shares. */
export interface TortoiseDocument {
  readonly name: string;
  readonly source: string;
  /** Decides what `random` gives. */
  readonly seed: string;
}

/** A classic program, and how many of its lines have been run. */
export interface TortoiseClassicDocument {
  readonly source: string;
  readonly line: number;
}

/** Set while the arrows and Enter choose a box, and do not run the program. */
export interface TortoiseClassicUi {
  readonly isChoosingBox: true;
}
