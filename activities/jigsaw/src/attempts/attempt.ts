/** The four pieces, by their letters. */
export const pieceLetters = ['A', 'B', 'C', 'D'] as const;
export const squares = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
/** The four squares of the template, and the box. */
export const attemptPlaces = [...squares, 'box'] as const;

/** Piece A to Piece D. */
export type PieceLetter = (typeof pieceLetters)[number];
export type Square = (typeof squares)[number];
/** A square of the template, or the box. */
export type AttemptPlace = (typeof attemptPlaces)[number];

/** One entry of an attempt. A missing piece is drawn as a broken image. */
export interface Placement {
  readonly piece: PieceLetter;
  readonly place: AttemptPlace;
  readonly missing: boolean;
}

/** Placements in drawing order: later ones cover earlier ones. */
export type Attempt = readonly Placement[];

/** The square that each letter belongs in, and takes its shape and artwork from. */
export type Lettering = Readonly<Record<PieceLetter, Square>>;

/** The places as the course writes them. */
export const placeNames: Readonly<Record<AttemptPlace, string>> = {
  'top-left': 'Top left',
  'top-right': 'Top right',
  'bottom-left': 'Bottom left',
  'bottom-right': 'Bottom right',
  box: 'In box',
};

/** The course's own letters: B and D above, A and C below. */
export const builtInLettering: Lettering = { A: 'bottom-left', B: 'top-left', C: 'bottom-right', D: 'top-right' };

/** The attempt that solves the puzzle: by the built-in letters, unless others are given. */
export function solutionOf(lettering: Lettering = builtInLettering): Attempt {
  return pieceLetters.map((piece) => ({ piece, place: lettering[piece], missing: false }));
}

/** The lettering that a student's `solution` gives, if it puts four pieces in four squares with none missing. */
export function letteringOf(solution: Attempt): Lettering | undefined {
  const isComplete =
    solution.length === 4 &&
    pieceLetters.every((letter) => solution.some(({ piece, missing }) => piece === letter && !missing)) &&
    squares.every((square) => solution.some(({ place }) => place === square));
  return isComplete ? (Object.fromEntries(solution.map(({ piece, place }) => [piece, place])) as Lettering) : undefined;
}

/** Whether a set's name is `solution`, perhaps after its student's. */
export function isSolution(name: string): boolean {
  return /(?:^|: )solution$/i.test(name.trim());
}

/** A place in a sentence: "at the top left", "in the box". */
export function whereIs(place: AttemptPlace): string {
  return place === 'box' ? 'in the box' : `at the ${place.replace('-', ' ')}`;
}

/** An attempt as the Python list that the course uses, one placement a line. */
export function formatAttempt(attempt: Attempt): string {
  const entries = attempt.map(
    ({ piece, place, missing }) => `['Piece ${piece}', '${placeNames[place]}'${missing ? ", 'X'" : ''}]`,
  );
  return `[${entries.join(',\n ')}]`;
}
