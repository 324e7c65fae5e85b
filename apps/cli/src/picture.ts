import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError, missingCharacters, pixelSize, type Scene } from '@tortile/core';
import { loadFonts } from '@tortile/core/fonts';
import type { PngOptions } from '@tortile/render-png';
import type { SvgOptions } from '@tortile/render-svg';
import { type Command, Option } from 'commander';
import { positiveNumber } from './options.ts';
import { writeOutput } from './output.ts';
import { warn } from './terminal.ts';

/** Those of a still picture. */
export const formats = ['png', 'svg', 'json'] as const;

/** What a picture can be written as. `json` is the scene itself. */
export type Format = (typeof formats)[number];

/** The flags that `withPictureOptions` adds. */
export interface PictureOptions<Known extends string = Format> {
  readonly output?: string;
  readonly format?: Known;
  readonly scale?: number;
  readonly editableText?: boolean;
  readonly workLimit?: number;
  readonly json?: boolean;
}

/** Adds `-o`, `--format`, `--scale`, `--editable-text` and `--work-limit`. */
export function withPictureOptions(
  command: Command,
  need: 'required' | 'optional',
  known: readonly string[] = formats,
): Command {
  const output = new Option(
    '-o, --output <file>',
    `where to write the picture: ${known.map((name) => `.${name}`).join(', ')} (the scene), or - for stdout`,
  );
  return command
    .addOption(output.makeOptionMandatory(need === 'required'))
    .addOption(new Option('--format <format>', 'the format, where the name does not give it').choices(known))
    .option('--scale <number>', 'multiply the pixels', positiveNumber)
    .option('--editable-text', 'write the text of an SVG as text, not outlines')
    .option('--work-limit <seconds>', 'refuse a PNG that is reckoned to take longer (default: 6)', positiveNumber);
}

const either = (words: readonly string[]): string => `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;

/** Which of some formats the flags ask for. */
export function formatAmong<Known extends string>(
  known: readonly Known[],
  { output = '-', format, json }: PictureOptions<Known>,
): Known {
  if (output === '-' && json) throw new InputError('--json and "-o -" both need stdout. Write the picture to a file.');
  const named = known.find((name) => extname(output).toLowerCase() === `.${name}`);
  if (named && format && named !== format)
    throw new InputError(`"${output}" does not match --format ${format}. Change one of them.`);
  const chosen = named ?? format;
  if (chosen && known.includes(chosen)) return chosen;
  if (output === '-') throw new InputError(`"-o -" needs a format. Add --format ${either(known)}.`);
  throw new InputError(
    `cannot tell the format of "${output}". End the name with ${either(known.map((name) => `.${name}`))}.`,
  );
}

/** The format that the flags ask for. Call it before long work, so that a bad name is refused at once. */
export function formatOf(options: PictureOptions): Format {
  return formatAmong(formats, options);
}

/** The flags as they apply to a contact sheet. Its name gives its format, unless it goes to stdout. */
export function forSheet(options: PictureOptions<string>, sheet: string): PictureOptions {
  return { ...options, output: sheet, format: formats.find((known) => sheet === '-' && known === options.format) };
}

const warnedOf = new Set<string>();

/** What a person is told of characters that the bundled font lacks. */
export function missingGlyphsWarning(missing: readonly string[]): string {
  const listed = `${missing.slice(0, 12).join(' ')}${missing.length > 12 ? ' …' : ''}`;
  const hasEmoji = /\p{EPres}|\ufe0f/u.test(missing.join());
  const advice = hasEmoji ? ' With no colour emoji font, a PNG shows an emoji as a boxed question mark.' : '';
  return `the bundled font lacks ${listed}. A system font draws them, if there is one.${advice}`;
}

/** Warns of the characters that a scene's font lacks, once for each. */
export function warnOfMissingGlyphs(scene: Scene): void {
  const missing = missingCharacters(scene).filter((character) => !warnedOf.has(character));
  for (const character of missing) warnedOf.add(character);
  if (missing.length > 0) warn(missingGlyphsWarning(missing));
}

/** A scene in a format. Only the renderer that is needed is loaded. */
export async function encodePicture(
  scene: Scene,
  format: Format,
  options: SvgOptions & PngOptions = {},
): Promise<Uint8Array | string> {
  pixelSize(scene, options.scale);
  // Ctrl-C is handled between turns of the event loop, and a batch of SVG files would otherwise never end a turn.
  await setImmediate();
  if (format === 'json') return (await import('@tortile/core/json')).sceneToJson(scene);
  await loadFonts(scene);
  warnOfMissingGlyphs(scene);
  if (format === 'svg') return (await import('@tortile/render-svg')).renderSvg(scene, options);
  return (await import('@tortile/render-png')).renderPng(scene, options);
}

/** Writes an encoded picture. Only text goes to a terminal. */
export function writeEncoded(output: string, format: string, content: Uint8Array | string): void {
  if (typeof content !== 'string' && output === '-' && process.stdout.isTTY) {
    throw new InputError(
      `a ${format.toUpperCase()} cannot be shown in a terminal. Pipe it somewhere, or give -o a file name.`,
    );
  }
  writeOutput(output, content);
}

/** Writes a scene as the flags ask. Without `-o` it does nothing. */
export async function writePicture(scene: Scene, options: PictureOptions & SvgOptions & PngOptions): Promise<void> {
  if (options.output === undefined) return;
  const format = formatOf(options);
  writeEncoded(options.output, format, await encodePicture(scene, format, options));
}
