import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '@tortile/core';

// eslint-disable-next-line no-control-regex
const colourCode = /\x1b\[[\d;]*m/g;

const binaryKinds: readonly (readonly [signature: string, advice: string])[] = [
  ['PK\x03\x04', 'a zip archive or an Office document, not text. Unzip it, or save it as CSV or plain text'],
  ['\xd0\xcf\x11\xe0', 'an Office document, not text. Save it as CSV or plain text'],
  ['%PDF-', 'a PDF, not text. Copy its text into a plain text file'],
  ['{\\rtf', 'rich text (RTF). Save it as plain text'],
  ['\x89PNG', 'a picture, not text'],
  ['\xff\xd8\xff', 'a picture, not text'],
];

/** Refuses input that is larger than a limit, as in `refuseOver(file.size, 10_000_000, 'an attempt file')`. */
export function refuseOver(
  bytes: number,
  limit: number,
  what: string,
  advice: string = 'Split it, or remove what is not needed.',
): void {
  if (bytes > limit) throw new InputError(`${what} may be at most ${limit / 1e6} MB, and this is larger. ${advice}`);
}

/** UTF-16 with no byte order mark, which encoding detectors miss in a short file. */
function sixteenBitOrder(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.subarray(0, 400);
  const zeros = (parity: number): number => start.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (zeros(1) > start.length / 4 && zeros(0) < zeros(1) / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 && zeros(1) < zeros(0) / 4 ? 'utf-16be' : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const kind = binaryKinds.find(([signature]) => start.startsWith(signature));
  if (kind) throw new InputError(`this is ${kind[1]}.`);
  const encoding = getBOMEncoding(bytes) ?? sixteenBitOrder(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes).replace(/^ï»¿/, '');
  }
}

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252, with no byte order mark, accents composed and `\n` ending
 * each line. A string is tidied in the same way. Anything that is not text is refused.
 */
export function decodeText(input: Uint8Array | string): string {
  let text = (typeof input === 'string' ? input : decodeBytes(input)).replaceAll('\ufeff', '');
  let end = text.length;
  // DOS tools end a file with Ctrl-Z, and some pad it with zeros.
  while (end > 0 && '\0\x1a'.includes(text[end - 1])) end--;
  text = text.slice(0, end);
  if (text.includes('\0')) throw new InputError('this is not a text file. Save it as plain text, in UTF-8.');
  // Text copied from a terminal may keep its colour codes.
  text = text.replace(colourCode, '');
  return text.replace(/\r{1,2}\n|\r/g, '\n').normalize();
}
