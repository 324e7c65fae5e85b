/** The largest programs and traces that the studio holds. */
export const studioLimits = {
  /** Characters in one text file. */
  characters: 1_000_000,
  /** Text files, and pictures, in one program. */
  files: 50,
  /** Bytes in one picture. */
  pictureBytes: 5_000_000,
  /** Lines carried out that a trace records, and changes to the picture. The program goes on past them. */
  steps: 250_000,
  changes: 1_500_000,
} as const;
