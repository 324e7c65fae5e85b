import type { Command } from 'commander';
import { defineCheck } from '../jigsaw/check.ts';
import { defineCut } from '../jigsaw/cut.ts';
import { defineMark } from '../jigsaw/mark.ts';
import { defineRender } from '../jigsaw/render.ts';
import { withExamples } from '../options.ts';

export function define(command: Command): void {
  command.description(
    "Marks, draws and checks jigsaw attempts, and cuts puzzles. Only mark and render --run run a student's Python.",
  );
  withExamples(command, [
    'jigsaw mark submissions.zip -o marks/',
    'jigsaw render -o solution.png',
    'jigsaw check submissions/',
    'jigsaw cut --rows 4 --cols 6 -o cut.svg',
  ]);
  defineMark(command.command('mark'));
  defineRender(command.command('render'));
  defineCheck(command.command('check'));
  defineCut(command.command('cut'));
}
