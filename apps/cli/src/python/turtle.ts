import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { InputError, pixelSize, type Size } from '@tortile/core';
import { Canvas, defaultWindow, drawingScene, type RunOptions, type Sandbox } from '@tortile/python';
import { quote } from '@tortile/read';
import { terminalLine, terminalText } from '@tortile/read/escape';
import { displayName } from '../input.ts';
import { encodePicture, formatOf, writePicture } from '../picture.ts';
import type { BatchOptions } from './draw-programs.ts';
import { type PythonOptions, runOptionsOf } from './options.ts';
import { drawResult } from './picture.ts';
import { type Files, programBeside, readExtraFiles } from './programs.ts';
import { reportRun, runJson } from './report.ts';
import { isCollection, isFolder } from '../submissions.ts';
import { printJson, tell, warn } from '../terminal.ts';

/** The flags of `tortile turtle`. */
export interface TurtleOptions extends BatchOptions, PythonOptions {
  readonly size?: Size;
}

function checkOptions(options: TurtleOptions, isBatch: boolean): void {
  const { output, sheet, format, json } = options;
  pixelSize(options.size ?? defaultWindow, options.scale);
  if (sheet !== undefined) formatOf({ output: sheet, format: sheet === '-' ? format : undefined, json });
  if (output === undefined) return;
  if (sheet !== undefined && resolve(sheet) === resolve(output)) {
    throw new InputError('-o and --sheet have the same name. Change one of them.');
  }
  if (!isBatch) return void formatOf(options);
  if (!isFolder(output) && (output === '-' || /^\.(?:png|svg|json)$/i.test(extname(output)) || existsSync(output))) {
    throw new InputError(
      `several pictures need a folder, and ${quote(output)} is not one. For one picture of them all, use --sheet.`,
    );
  }
}

/** Draws a tiny PNG, so that the renderer's native code is loaded by the time that there is a real one. */
async function warmUpRenderer(): Promise<void> {
  const items = [
    { type: 'polygon', coords: [0, 0, 2, 0, 0, 2], fill: '#ffffff', outline: '#000000', width: 1 },
  ] as const;
  const drawing = { ...new Canvas({ ...defaultWindow, width: 8, height: 8 }).drawing(), items };
  await encodePicture(drawingScene(drawing), 'png');
}

async function drawProgram(
  file: string,
  sandbox: Sandbox,
  run: RunOptions,
  extra: Files,
  options: TurtleOptions,
): Promise<void> {
  const program = await programBeside(file, extra);
  program.warnings.forEach(warn);
  const running = sandbox.run(program, run);
  // The renderer loads while Python does. If it cannot, that is reported when the picture is written.
  if (options.output !== undefined && formatOf(options) === 'png') warmUpRenderer().catch(() => undefined);
  const result = await running;
  sandbox.close();

  const name = displayName(file);
  if (!options.json) (options.output === '-' ? process.stderr : process.stdout).write(terminalText(result.output));
  if (result.error && /[^\n]$/.test(result.output.slice(-1)) && !options.json) tell('');
  reportRun(result, (own) => (own === program.main ? name : join(dirname(file), own)));
  if (result.started && options.output !== undefined)
    await drawResult(
      result,
      name,
      ({ drawing }) => drawingScene(drawing, options),
      (scene) => writePicture(scene, options),
    );
  if (options.json) printJson(runJson(result));
  else if (result.python === 2 && !options.python) tell(`${terminalLine(name)}: read as Python 2.`);
}

/** Does the work of `tortile turtle`. */
export async function drawTurtles(files: string[], sandbox: Sandbox, options: TurtleOptions): Promise<void> {
  const namesFolder = options.output !== undefined && (/[\\/]$/.test(options.output) || isFolder(options.output));
  const isBatch = files.length > 1 || files.some(isCollection) || namesFolder || options.sheet !== undefined;
  checkOptions(options, isBatch);
  const run = { ...runOptionsOf(options), size: options.size };
  if (!isBatch) return drawProgram(files[0], sandbox, run, await readExtraFiles(options.with), options);
  await (await import('./draw-programs.ts')).drawPrograms(files, sandbox, run, options);
}
