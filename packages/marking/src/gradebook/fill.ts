import { InputError } from '@tortile/core';
import { quote, writeCsv } from '@tortile/read';
import { fullMarks, roundMark } from '../marks/rubric.ts';
import type { ClassState } from '../record/state.ts';
import { type Exported, type Line, readExported } from './exported.ts';
import { moodleComment, noteOnBonuses } from './moodle.ts';
import { byOwnToken, type Export, exportOf, gradeOf, idIn, noteOn, type Row, rowsOf, type System } from './rows.ts';

/** "Lee, Ann" and "Ann Lee" are one name. */
function wordsOf(name: string): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/[\s,]+/);
  return words.filter(Boolean).sort().join(' ');
}

/** By the system's id. Someone who has none is found by a number or a name, if it is nobody else's on either side. */
function match({ system, lines }: Exported, rows: readonly Row[]): Map<Row, Line> {
  const matches = new Map<Row, Line>();
  const taken = new Set<Line>();
  const by = (
    ofRow: (row: Row) => string | undefined,
    ofLine: (line: Line) => string | undefined,
    isId = false,
  ): void => {
    const ownLines = byOwnToken(lines, ofLine);
    for (const [token, row] of byOwnToken(rows, ofRow)) {
      const line = ownLines.get(token);
      if (!line || taken.has(line) || matches.has(row) || (!isId && idIn(system, row) !== undefined)) continue;
      matches.set(row, line);
      taken.add(line);
    }
  };
  by(
    (row) => idIn(system, row),
    ({ id }) => id,
    true,
  );
  for (const place of [0, 1])
    by(
      ({ number }) => number?.toLowerCase(),
      ({ numbers }) => numbers.at(place)?.toLowerCase(),
    );
  by(
    ({ name }) => wordsOf(name),
    ({ name }) => wordsOf(name),
  );
  return matches;
}

/**
 * Fills in a gradebook that Canvas or Moodle exported, and leaves every other cell as it is. Marks are scaled to what the
 * assignment is out of there. Throws a `ColumnNeeded` if no column has the assignment's title.
 */
export function fillGradebook(
  state: ClassState,
  content: Uint8Array | string,
  { column }: { readonly column?: string } = {},
): Export & { readonly system: System } {
  const exported = readExported(content, state.rubric.title, column);
  const { system, table, lines, gradeColumn, commentColumn } = exported;
  const rows = rowsOf(state);
  const matches = match(exported, rows);
  if (matches.size === 0)
    throw new InputError('nobody in this file is in the class. Export it from the assignment that the work came from.');
  const full = fullMarks(state.rubric);
  const filled = [...matches].filter(([{ student }]) => gradeOf(student) !== undefined);
  for (const [{ student }, { cells, most, name }] of filled) {
    if (most === undefined && full > 0) {
      const cell = system === 'canvas' ? 'its Points Possible' : `the maximum grade of ${quote(name)}`;
      throw new InputError(
        `${cell} is not a number above 0, so the marks cannot be scaled to it. Export the file again.`,
      );
    }
    const outOf = most ?? 0;
    const grade = roundMark(full > 0 ? (student.score.total * outOf) / full : 0);
    cells[gradeColumn] = { text: String(system === 'moodle' ? Math.min(outOf, grade) : grade) };
    const comment = moodleComment(student);
    if (commentColumn !== undefined && comment !== '') cells[commentColumn] = { text: comment };
  }
  const other = filled.find(([, { most = full }]) => most !== full)?.[1].most;
  const matched = [...matches.keys()];
  const found = new Set(matches.values());
  const notes = [
    ...(other
      ? [`${quote(table[0][gradeColumn].text)} is out of ${other}, so the marks are scaled from ${full}.`]
      : []),
    ...(system === 'moodle' ? noteOnBonuses(matched, full) : []),
    ...noteOn(
      'These were found by their name or number, so look at their rows',
      matched.filter((row) => !idIn(system, row)),
    ),
    ...noteOn(
      'These have no mark yet, and are left as they were',
      matched.filter(({ student }) => gradeOf(student) === undefined),
    ),
    ...noteOn(
      'These are marked, and are not in the file',
      rows.filter((row) => !matches.has(row)),
    ),
    ...noteOn(
      'These have no work in the class, and are left as they were',
      lines.filter((line) => !found.has(line)),
    ),
  ];
  return { ...exportOf(state, `${system}.csv`, writeCsv(table, { bom: true }), notes), system };
}
