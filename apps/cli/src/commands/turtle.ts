import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { InputError, pixelSize, type Size } from '@tortile/core';
import { defaultWindow, drawingScene, type RunOptions, type Sandbox } from '@tortile/python';
import { quote } from '@tortile/read';
import { terminalLine, terminalText } from '@tortile/read/escape';
import type { Command } from 'commander';
import { displayName } from '../input.ts';
import { sizeInPixels, withExamples } from '../options.ts';
import { formatOf, withPictureOptions, writePicture } from '../picture.ts';
import type { BatchOptions } from '../python/batch.ts';
import { addPythonOptions, type PythonOptions, runOptionsOf } from '../python/options.ts';
import { type Files, programBeside, readExtraFiles } from '../python/programs.ts';
import { reportRun, runJson } from '../python/report.ts';
import { withSandbox } from '../python/sandbox.ts';
import { isCollection, isFolder } from '../submissions.ts';
import { printJson, tell, warn } from '../terminal.ts';

interface Options extends BatchOptions, PythonOptions {
  readonly size?: Size;
}

function checkOptions(options: Options, isBatch: boolean): void {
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

async function drawProgram(
  file: string,
  sandbox: Sandbox,
  run: RunOptions,
  extra: Files,
  options: Options,
): Promise<void> {
  const program = await programBeside(file, extra);
  program.warnings.forEach(warn);
  const running = sandbox.run(program, run);
  // The renderer loads while Python does. If it cannot, that is reported when the picture is written.
  if (options.output !== undefined && formatOf(options) === 'png') import('@tortile/render-png').catch(() => undefined);
  const result = await running;
  sandbox.close();

  const name = displayName(file);
  if (!options.json) (options.output === '-' ? process.stderr : process.stdout).write(terminalText(result.output));
  if (result.error && /[^\n]$/.test(result.output.slice(-1)) && !options.json) tell('');
  reportRun(result, (own) => (own === program.main ? name : join(dirname(file), own)));
  if (result.started) await writePicture(drawingScene(result.drawing, options), options);
  if (options.json) printJson(runJson(result));
  else if (result.python === 2 && !options.python) tell(`${terminalLine(name)}: read as Python 2.`);
}

export function define(command: Command): void {
  command
    .description(
      'Runs Python turtle programs in a sandbox, and draws the window of each at its end. It needs no Python and no display.\n\n' +
        'Nothing waits: sleep and the main loop return at once, and no key, click or timer handler fires. ' +
        'With several files, a folder or a zip, -o names a folder.',
    )
    .argument('<file...>', 'a Python 2 or 3 program, or - for stdin; or several, a folder or a zip of them');
  withPictureOptions(command, 'optional')
    .option('--sheet <file>', 'draw the programs on one labelled contact sheet')
    .option('--size <size>', 'the window of a program that sets up none (default: 960x900)', sizeInPixels)
    .option('--fit', 'scale and centre the drawing to fill the picture');
  addPythonOptions(command).option('--json', 'print {python, width, height, items, output, stopped, error}');
  withExamples(command, [
    'turtle house.py -o house.png',
    'turtle spiral.py -o spiral.svg --fit --input 5 --input red',
    'turtle class.zip -o pictures/ --sheet class.png',
  ]);
  command.action(async (files: string[], options: Options) => {
    const namesFolder = options.output !== undefined && (/[\\/]$/.test(options.output) || isFolder(options.output));
    const isBatch = files.length > 1 || files.some(isCollection) || namesFolder || options.sheet !== undefined;
    checkOptions(options, isBatch);
    const run = { ...runOptionsOf(options), size: options.size };
    const extra = await readExtraFiles(options.with);
    await withSandbox(async (sandbox) => {
      if (!isBatch) return drawProgram(files[0], sandbox, run, extra, options);
      await (await import('../python/batch.ts')).drawPrograms(files, sandbox, run, extra, options);
    });
  });
}
