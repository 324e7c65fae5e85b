import { type Command, Option } from 'commander';
import { sizeInPixels, withExamples } from '../options.ts';
import { withPictureOptions } from '../picture.ts';
import { addPythonOptions, collect, runFormats } from '../python/options.ts';
import type { RunFlags } from '../python/run.ts';
import { withSandbox } from '../python/sandbox.ts';

const steps = `
Steps, separated by ; or new lines:
  wait MS                let that much of the program's time pass
  tick [N]               run its timers until one draws, or let one sleep pass
  key K [N]              press a key, such as Left, space or a; also down K, up K
  type TEXT              type into whatever has the focus
  click X,Y[,BUTTON]     click a pixel of the picture; also move X,Y, drag X,Y X,Y
  press TEXT             click the widget or the canvas text that says it
  close                  close the newest window
  snap                   keep a picture, for --sheet`;

export function define(command: Command): void {
  command
    .description(
      'Runs Python turtle and tkinter programs in a sandbox, and draws or films the newest window of each. It needs no Python and no display.\n\n' +
        'Nothing waits: time passes on a virtual clock, and keys and clicks come from --do. ' +
        'With several files, a folder or a zip, -o names a folder.',
    )
    .argument('<file...>', 'a Python 2 or 3 program, or - for stdin; or several, a folder or a zip of them')
    .option('--do <steps>', 'play the program with these steps; repeat for more', collect)
    .addOption(new Option('--script <file>', 'play it with the steps in this file').conflicts('do'));
  withPictureOptions(command, 'optional', runFormats)
    .option('--sheet <file>', "draw the programs, or one program's snaps, on one labelled sheet")
    .option('--size <size>', 'the window of a turtle program that sets up none (default: 960x900)', sizeInPixels)
    .option('--fit', 'scale and centre the drawing to fill the picture');
  addPythonOptions(command)
    .option('--json', 'print {python, width, height, items, output, stopped, error, warnings, dialogs, windows, …}')
    .addHelpText('after', steps);
  withExamples(command, [
    'run house.py -o house.png',
    'run spiral.py -o spiral.gif --fit --input 5 --input red',
    'run tetris.py --do "tick 3; key Left 2; snap; key space; snap" -o tetris.gif --sheet snaps.png',
    'run form.py --do "type 21; press Convert" --json',
    'run class.zip -o pictures/ --sheet class.png',
  ]);
  command.action(async (files: string[], options: RunFlags) => {
    await withSandbox(async (sandbox) => {
      // Python starts while the rest of the command loads. If it cannot, the first run says so.
      sandbox.ready().catch(() => undefined);
      await (await import('../python/run.ts')).runPrograms(files, sandbox, options);
    });
  });
}
