/** The sizes that a puzzle must keep within. */
export const jigsawLimits = {
  /** The fewest and the most pieces in a game. */
  fewestPieces: 4,
  pieces: 5000,
  /** The most that `cutPuzzle` makes. */
  cutPieces: 10_000,
  /** The most trays, and the most letters in the name of one. */
  trays: 6,
  trayName: 20,
  /** The largest photo file that is read. */
  photoBytes: 50_000_000,
} as const;
