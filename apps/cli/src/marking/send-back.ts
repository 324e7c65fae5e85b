// The files that `mark --for` writes.
import { join } from 'node:path';
import { InputError } from '@tortile/core';
import {
  autolabOutput,
  canvasGradebook,
  type ClassState,
  type ClassStudent,
  ColumnNeeded,
  type Export,
  feedbackZip,
  fillGradebook,
  gradescopeResults,
  junitReport,
  moodleWorksheet,
  mostGradebookBytes,
  type System,
} from '@tortile/marking';
import { terminalLine, terminalText } from '@tortile/read';
import { feedbackPage } from '@tortile/report/pages';
import { readInput } from '../input.ts';
import { writeOutput } from '../output.ts';
import { print, tell, warn } from '../terminal.ts';
import type { MarkFlags } from './options.ts';

/** Refuses flags that cannot work together, before anything is run. */
export function checkSendingBack({ for: system, output, json, gradebook, column }: MarkFlags): void {
  if (system === 'autolab' && json) throw new InputError('Autolab reads the last line printed, so leave out --json.');
  const asked = gradebook === undefined ? system !== 'autolab' && system && `--for ${system}` : '--gradebook';
  if (asked && output === undefined) throw new InputError(`${asked} writes files. Give -o a folder, such as marks/.`);
  if (gradebook !== undefined && system !== undefined && system !== 'canvas' && system !== 'moodle')
    throw new InputError('--gradebook is for Canvas and Moodle. Leave out one of it and --for.');
  if (column !== undefined && gradebook === undefined)
    throw new InputError('--column names a column of an exported gradebook. Give that with --gradebook.');
}

function fill(
  state: ClassState,
  file: string,
  { for: asked, column }: MarkFlags,
): Promise<Export & { system: System }> {
  return readInput(file, { what: 'a gradebook', mostBytes: mostGradebookBytes }, (bytes) => {
    try {
      const filled = fillGradebook(state, bytes, { column });
      if ((asked ?? filled.system) === filled.system) return filled;
      throw new InputError(`this is not from ${asked}. Use --for ${filled.system}, or give another file.`);
    } catch (error) {
      throw error instanceof ColumnNeeded
        ? new InputError(`${error.problems[0].message} Name it with --column.`)
        : error;
    }
  });
}

/** `students` are those whom this run was given. A gradebook has the whole class. */
export async function sendBack(state: ClassState, students: readonly ClassStudent[], flags: MarkFlags): Promise<void> {
  const write = (name: string, content: string | Uint8Array): void => {
    writeOutput(join(flags.output ?? '', name), content);
    tell(`Wrote ${terminalLine(join(flags.output ?? '', name))}.`);
  };
  const filled = flags.gradebook === undefined ? undefined : await fill(state, flags.gradebook, flags);
  const system = filled?.system ?? flags.for;
  if (system === 'autolab') print(terminalText(autolabOutput(state.rubric, students[0])));
  else if (system === 'junit') write('junit.xml', junitReport(state.rubric, students));
  else if (system === 'gradescope')
    write('results.json', `${JSON.stringify(gradescopeResults(state.rubric, students[0]), null, 2)}\n`);
  else if (system !== undefined) {
    const gradebook = filled ?? (system === 'canvas' ? canvasGradebook(state) : moodleWorksheet(state));
    const feedback = await feedbackZip(state, system, (student) => feedbackPage(state, student));
    write(`${system}.csv`, gradebook.content);
    write(`${system}-feedback.zip`, feedback.content);
    for (const note of new Set([...gradebook.notes, ...feedback.notes])) warn(note);
  }
}
