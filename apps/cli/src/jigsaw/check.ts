import { describeProblem, InputError, type Problem } from '@tortile/core';
import { countOf } from '@tortile/engine';
import { type Attempt, checkAttempt, chooseSet, type Verdict } from '@tortile/jigsaw';
import { terminalLine, writeCsv } from '@tortile/read';
import { type Command, Option } from 'commander';
import { withExamples } from '../options.ts';
import { writeOutput } from '../output.ts';
import { print, printJson, reportFailure, warn } from '../terminal.ts';
import { readSubmissions } from './submissions.ts';

interface CheckOptions {
  readonly set?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly output?: string;
}

interface Checked extends Verdict {
  readonly file: string;
  readonly name: string;
  readonly placements: Attempt;
}

/** `name` is the set that the error spoils, where it is not the whole file. */
type Failure = Problem & { readonly name?: string };

interface Findings {
  readonly attempts: Checked[];
  readonly errors: Failure[];
  readonly warnings: Problem[];
}

function reportOf({ attempts, errors }: Findings): string[] {
  if (attempts.length === 0) return [];
  const lines = attempts.flatMap(({ file, name, solved, problems }, index) => [
    ...(file === attempts[index - 1]?.file ? [] : [terminalLine(file)]),
    `  ${terminalLine(name)}: ${solved ? 'solved' : 'not solved'}`,
    ...problems.map((problem) => `    ${problem}`),
  ]);
  const solved = attempts.filter((attempt) => attempt.solved).length;
  return [
    ...lines,
    'This judged the lists only, and ran no code. To judge what a program draws, use "jigsaw mark".',
    `${countOf(attempts.length, 'attempt')}, ${solved} solved${errors.length > 0 ? `; ${countOf(errors.length, 'error')}` : ''}.`,
  ];
}

/** The sentences of the problems that share a key. */
function sentencesBy(problems: readonly Failure[], keyOf: (problem: Failure) => string): Map<string, string> {
  const sentences = new Map<string, string>();
  for (const problem of problems) {
    const key = keyOf(problem);
    sentences.set(key, `${sentences.get(key) ?? ''} ${describeProblem({ ...problem, file: undefined })}`.trim());
  }
  return sentences;
}

function rowsOf({ attempts, errors, warnings }: Findings): string[][] {
  const warned = sentencesBy(warnings, ({ file = '' }) => file);
  const spoiled = sentencesBy(errors, ({ file = '', name = '' }) => JSON.stringify([file, name]));
  const rows = [
    ...attempts.map(({ file, name, solved, problems }) => [file, name, `${solved}`, problems.join(' '), '']),
    ...[...spoiled].map(([key, error]) => [...(JSON.parse(key) as string[]), '', '', error]),
  ];
  const header = ['file', 'name', 'solved', 'problems', 'error', 'warnings'];
  return [header, ...rows.map((row) => [...row, warned.get(row[0]) ?? ''])];
}

function formatOf({ output = '-', json, csv }: CheckOptions): string {
  const asked = json ? 'json' : csv ? 'csv' : undefined;
  const named = /\.(json|csv)$/i.exec(output)?.[1].toLowerCase();
  if (asked && named && asked !== named)
    throw new InputError(`"${output}" does not match --${asked}. Change one of them.`);
  return asked ?? named ?? 'text';
}

function write(findings: Findings, format: string, output: string): void {
  if (format === 'csv') return writeOutput(output, writeCsv(rowsOf(findings), { bom: output !== '-' }));
  if (output === '-')
    return format === 'json' ? printJson(findings) : reportOf(findings).forEach((line) => print(line));
  writeOutput(output, `${format === 'json' ? JSON.stringify(findings) : reportOf(findings).join('\n')}\n`);
}

async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  const format = formatOf(options);
  const findings: Findings = { attempts: [], errors: [], warnings: [] };
  const fail = (error: InputError, name?: string): void => {
    findings.errors.push(...error.problems.map((problem) => ({ file: problem.file, name, ...problem })));
    reportFailure(error);
  };
  const note = (warning: Problem): void => {
    findings.warnings.push(warning);
    warn(warning);
  };
  for (const submission of await readSubmissions(paths, { fail, warn: note })) {
    const { file } = submission;
    try {
      const sets = options.set === undefined ? submission.sets : [chooseSet(submission, options.set)];
      for (const { name, placements, errors, lettering = submission.lettering } of sets) {
        if (errors.length > 0) fail(new InputError(errors).inFile(file), name);
        else findings.attempts.push({ file, name, ...checkAttempt(placements, lettering, name), placements });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fail(error.inFile(file));
    }
  }
  write(findings, format, options.output ?? '-');
}

export function defineCheck(command: Command): void {
  command
    .summary('say what is wrong with each attempt')
    .description(
      'Says what is misplaced, missing, absent, repeated or covered in each attempt. It judges the lists only, and ' +
        "does not run the student's code. An unsolved attempt is still exit 0.",
    )
    .argument('<file...>', 'a .py file, JSON, CSV or plain lines; a folder or a zip of them; or - for stdin')
    .option('--set <name>', 'check only this set of each file')
    .addOption(new Option('--json', 'print one JSON value').conflicts('csv'))
    .option('--csv', 'print a row for each attempt')
    .option('-o, --output <file>', 'write to a file: a .csv that Excel reads rightly, .json, or else the report');
  withExamples(command, ['jigsaw check jigsaw.py', 'jigsaw check submissions.zip --set solution -o solutions.csv']);
  command.action(check);
}
