/** A Python module, or a file of data that the program reads. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** A picture for `bgpic` or `addshape`, or any other file that is not text. */
export interface BinaryFile {
  readonly name: string;
  readonly base64: string;
}

/** What the studio saves and shares. */
export interface PythonDocument {
  readonly name: string;
  /** The first is the one that is run. */
  readonly files: readonly TextFile[];
  readonly pictures: readonly BinaryFile[];
  /** Seeds `random`. With null, each run has a seed of its own. */
  readonly seed: number | null;
  /** What it is written for: a built-in assignment's name, or a `Handout` of `@tortile/marking`, which checks its shape. */
  readonly assignment?: string | object;
}
