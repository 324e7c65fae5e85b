import { InputError } from '@tortile/core';
import type { Row } from './table.ts';

/** One sheet of a workbook. A cell's line is its row number, and its column counts from 1 for A. */
export interface Sheet {
  readonly name: string;
  readonly rows: Row[];
}

const mostUnpackedBytes = 50_000_000;
const mostCells = 5_000_000;

/** Whether a file is an Excel workbook (.xlsx): a zip archive that lists a workbook among its files. */
export function isSpreadsheet(bytes: Uint8Array): boolean {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || bytes[2] !== 3) return false;
  const name = [...'xl/workbook.xml'].map((letter) => letter.charCodeAt(0));
  return bytes.some((byte, at) => byte === name[0] && name.every((code, index) => bytes[at + index] === code));
}

/** The cells in the smallest grid that holds a sheet. The reader fills in all of them, however few are in use. */
function gridSize(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters, digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/gi)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** The parts of a workbook that hold its cells, unpacked within the limits and packed again without compression. */
async function withinLimits(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const { strFromU8, unzipSync, zipSync } = await import('fflate');
  const advice = 'Copy the rows that you need to a new workbook, or save them as CSV.';
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      const isNeeded = /\.xml(?:\.rels)?$/.test(name);
      if (isNeeded && (size += originalSize) > mostUnpackedBytes)
        throw new InputError(`this workbook unpacks past the limit of 50 MB. ${advice}`);
      return isNeeded;
    },
  });
  if (Object.values(parts).reduce((cells, part) => cells + gridSize(strFromU8(part)), 0) > mostCells)
    throw new InputError(`this workbook's sheets span more than 5,000,000 cells. ${advice}`);
  return zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

function textOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().split('T')[0];
  return value === null ? '' : (value as string | number | boolean).toString().normalize().trim();
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  return data.flatMap((values, index) => {
    const filled = values.slice(0, values.findLastIndex((value) => textOf(value) !== '') + 1);
    return filled.length > 0
      ? [filled.map((value, at) => ({ text: textOf(value), line: index + 1, column: at + 1 }))]
      : [];
  });
}

/** The sheets of an .xlsx file, as `readTable` would give them. A date reads as `1969-07-20`. Its reader loads on demand. */
export async function readSpreadsheet(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  try {
    const sheets = await readWorkbook((await withinLimits(bytes)).buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('this workbook is damaged or cut off. Save it again, as .xlsx or as CSV.');
  }
}
