import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { InputError, pixelSize, type Size } from '@tortile/core';
import { loadFonts } from '@tortile/core/fonts';
import {
  Canvas,
  defaultWindow,
  drawingScene,
  type Program,
  readScript,
  type RunOptions,
  type Sandbox,
} from '@tortile/python';
import { decodeText, quote } from '@tortile/read';
import { terminalLine, terminalText } from '@tortile/read/escape';
import { displayName, readInput } from '../input.ts';
import { encodePicture, formatAmong, formatOf, forSheet, writeEncoded, writePicture } from '../picture.ts';
import { isCollection, isFolder } from '../submissions.ts';
import { printJson, tell, warn } from '../terminal.ts';
import type { BatchOptions } from './draw-programs.ts';
import { type PythonOptions, runFormats, runOptionsOf } from './options.ts';
import { drawResult, encodeRun } from './picture.ts';
import { programBeside, readExtraFiles } from './programs.ts';
import { reportDialogs, reportRun, runJson } from './report.ts';

/** The flags of `tortile run`. */
export interface RunFlags extends BatchOptions, PythonOptions {
  readonly size?: Size;
  readonly do?: readonly string[];
  readonly script?: string;
}

function checkOptions(options: RunFlags, isBatch: boolean): void {
  const { output, sheet } = options;
  pixelSize(options.size ?? defaultWindow, options.scale);
  if (sheet !== undefined) formatOf(forSheet(options, sheet));
  if (output === undefined) return;
  if (sheet !== undefined && resolve(sheet) === resolve(output)) {
    throw new InputError('-o and --sheet have the same name. Change one of them.');
  }
  const isFile = output === '-' || runFormats.some((format) => extname(output).toLowerCase() === `.${format}`);
  if (isBatch && !isFolder(output) && (isFile || existsSync(output))) {
    throw new InputError(
      `several pictures need a folder, and ${quote(output)} is not one. For one picture of them all, use --sheet.`,
    );
  }
}

/** The script that the flags give. A bad one is refused before anything runs. */
async function scriptOf(options: RunFlags, files: readonly string[]): Promise<string | undefined> {
  const checked = (script: string): string => {
    readScript(script);
    return script;
  };
  if (options.script === undefined) return options.do && checked(options.do.join('\n'));
  if (options.script === '-' && files.includes('-'))
    throw new InputError('the program and the script cannot both come from stdin. Put one of them in a file.');
  return readInput(options.script, { what: 'a script', mostBytes: 5_000_000 }, (bytes) => checked(decodeText(bytes)));
}

/** Draws a tiny PNG, so that the renderer and the likeliest font are loaded by the time that there is a real one. */
async function warmUpRenderer({ main, files }: Program): Promise<void> {
  const items = [
    { type: 'polygon', coords: [0, 0, 2, 0, 0, 2], fill: '#ffffff', outline: '#000000', width: 1 },
  ] as const;
  const drawing = { ...new Canvas({ ...defaultWindow, width: 8, height: 8 }).drawing(), items };
  await encodePicture(drawingScene(drawing), 'png');
  const source = Buffer.from(files[main]);
  if (source.includes('write(') || source.includes('text'))
    await loadFonts([{ family: 'sans', weight: source.includes('bold') ? 'bold' : 'regular' }]);
}

async function drawProgram(file: string, sandbox: Sandbox, run: RunOptions, options: RunFlags): Promise<void> {
  const { output, sheet, json } = options;
  const format = output === undefined ? undefined : formatAmong(runFormats, options);
  const program = await programBeside(file, await readExtraFiles(options.with));
  program.warnings.forEach(warn);
  const running = sandbox.run(program, { ...run, film: format === 'gif' });
  // The renderer loads while Python does. If it cannot, that is reported when the picture is written.
  if (format === 'png' || format === 'gif') warmUpRenderer(program).catch(() => undefined);
  const result = await running;
  sandbox.close();

  const name = displayName(file);
  if (!json) (output === '-' || sheet === '-' ? process.stderr : process.stdout).write(terminalText(result.output));
  if (result.error && /[^\n]$/.test(result.output.slice(-1)) && !json) tell('');
  reportRun(result, (own) => (own === program.main ? name : join(dirname(file), own)));
  if (!json) reportDialogs(result);
  if (result.started && output !== undefined && format)
    writeEncoded(output, format, await drawResult(result, name, (shown) => encodeRun(shown, format, options)));
  if (result.started && sheet !== undefined) {
    const { snapSheet } = await import('./snaps.ts');
    const steps = readScript(run.script ?? '');
    await drawResult(result, name, (shown) => writePicture(snapSheet(shown, steps, options), forSheet(options, sheet)));
  }
  if (json) printJson(runJson(result));
  else if (result.python === 2 && !options.python) tell(`${terminalLine(name)}: read as Python 2.`);
}

/** Does the work of `tortile run`. */
export async function runPrograms(files: string[], sandbox: Sandbox, options: RunFlags): Promise<void> {
  const { output, sheet, size } = options;
  const script = await scriptOf(options, files);
  const namesFolder = output !== undefined && (/[\\/]$/.test(output) || isFolder(output));
  const isSheetOfPrograms = sheet !== undefined && script === undefined;
  const isBatch = files.length > 1 || files.some(isCollection) || namesFolder || isSheetOfPrograms;
  checkOptions(options, isBatch);
  const run = { ...runOptionsOf(options), size, script };
  if (!isBatch) return drawProgram(files[0], sandbox, run, options);
  await (await import('./draw-programs.ts')).drawPrograms(files, sandbox, run, options);
}
