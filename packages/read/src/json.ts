import { InputError } from '@tortile/core';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { decodeText } from './decode.ts';
import { withoutFences } from './fences.ts';
import { createLocator } from './locate.ts';

const advice: Readonly<Record<string, string>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  CloseBraceExpected: 'a closing } is missing; the file may be cut off',
  CloseBracketExpected: 'a closing ] is missing; the file may be cut off',
  UnexpectedEndOfString: 'a closing quote is missing; the file may be cut off',
  PropertyNameExpected: 'a name in double quotes should be here',
  ValueExpected: 'a value should be here',
  EndOfFileExpected: 'there is more after the end of the value',
};

/** Parses JSON in any usual encoding. Comments and trailing commas are allowed, and an error has its line and column. */
export function readJson(input: Uint8Array | string): unknown {
  const text = withoutFences(decodeText(input));
  if (text.trim() === '') throw new InputError('the file is empty; it should hold JSON.');
  try {
    return JSON.parse(text);
  } catch {
    return readLooseJson(text);
  }
}

function readLooseJson(text: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new InputError('this is not valid JSON: its brackets are nested too deeply to read.');
  }
  if (errors.length === 0) return value;
  const known = advice[printParseErrorCode(errors[0].error)] ?? 'check the quotes, commas and brackets here';
  const endsEarly = errors[0].offset >= text.trimEnd().length && !known.endsWith('cut off');
  const fault = endsEarly ? `${known}; the file may be cut off` : known;
  throw new InputError({ ...createLocator(text)(errors[0].offset), message: `this is not valid JSON: ${fault}.` });
}
