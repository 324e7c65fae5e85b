import type { Command } from 'commander';
import { sizeInPixels, withExamples } from '../options.ts';
import { withPictureOptions } from '../picture.ts';
import { addPythonOptions } from '../python/options.ts';
import { withSandbox } from '../python/sandbox.ts';
import type { TurtleOptions } from '../python/turtle.ts';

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
  command.action(async (files: string[], options: TurtleOptions) => {
    await withSandbox(async (sandbox) => {
      // Python starts while the rest of the command loads. If it cannot, the first run says so.
      sandbox.ready().catch(() => undefined);
      await (await import('../python/turtle.ts')).drawTurtles(files, sandbox, options);
    });
  });
}
