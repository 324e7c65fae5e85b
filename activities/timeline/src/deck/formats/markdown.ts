import type { Problem } from '@tortile/core';
import type { Row } from '@tortile/read';
import { type DeckTable, hasYear, rowOf, textsOf, withoutMarkdown } from '../table.ts';

const isRule = (line: string): boolean => line.includes('|') && line.includes('-') && /^[\s|:+-]+$/.test(line);

function cellsOf(line: string): string[] {
  const inside = line.trim().replace(/^\||(?<!\\)\|$/g, '');
  return inside.split(/(?<!\\)\|/, 200).map((cell) => withoutMarkdown(cell).replace(/<br ?\/?>/gi, ' '));
}

/** Reads the tables of a Markdown page, if it has one. The first heading above them is the title. */
export function tableOfMarkdown(text: string): DeckTable | undefined {
  const lines = text.split('\n');
  const rule = lines.findIndex(
    (line, index) => isRule(line) && lines[index - 1]?.includes('|') && !isRule(lines[index - 1]),
  );
  if (rule < 0) return undefined;
  const rows: Row[] = [];
  const notes: Problem[] = [];
  let headings: string[] | undefined;
  for (const [index, line] of lines.entries()) {
    if (isRule(line)) continue;
    if (!line.includes('|') || index < rule - 1) {
      if (index > rule && !line.startsWith('#') && /\d{3}|\bBC/.test(line))
        notes.push({ line: index + 1, message: 'this line is not in the table, so it was left out.' });
      continue;
    }
    const row = rowOf(cellsOf(line), index + 1);
    if (isRule(lines[index + 1] ?? '') && !hasYear(row)) headings ??= textsOf(row);
    else if (row.some((cell) => cell.text !== '')) rows.push(row);
  }
  const title = lines.slice(0, rule - 1).find((line) => /^#+ /.test(line)) ?? '';
  return { title: withoutMarkdown(title.replace(/^#+ /, '')).trim(), headings: headings ?? [], rows, notes };
}
