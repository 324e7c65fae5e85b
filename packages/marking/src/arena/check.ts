// `use: player/tic-tac-toe`: a student's player meets a target, with marks in proportion.
import { InputError } from '@tortile/core';
import { type ArenaReport, type Contest, countOf, hashText, type MakeContest, moveCount } from '@tortile/engine';
import { wholeSchema } from '@tortile/engine';
import * as v from 'valibot';
import { type BuiltInCheck, type CheckSet, describeFault, type Finding, LeftOpen, lineOfFault } from '../check.ts';
import { leftOpen, type Subject } from '../check.ts';
import { PythonPlayer, pythonText } from './python-player.ts';
import { type Draw, runTrial, secretSeed, type Trial } from './trial.ts';

/** After so long on the clock a check is left open, which costs no marks. */
const mostMs = 120_000;
// oxlint-disable-next-line no-restricted-properties -- The clock decides no verdict.
const now = (): number => Date.now();

const percentage = v.pipe(
  v.custom<string>(
    (text) => typeof text === 'string' && /^(100|\d{1,2}(\.\d+)?) ?%$/.test(text),
    'give a percentage from 0% to 100%, such as 60%.',
  ),
  v.transform((text) => parseFloat(text) / 100),
);

const optionsSchema = v.strictObject({
  wins: v.optional(percentage),
  losesAtMost: v.optional(percentage),
  averages: v.optional(v.number()),
  level: v.optional(v.string()),
  rows: v.optional(wholeSchema(1, 100)),
  cols: v.optional(wholeSchema(1, 100)),
  games: v.optional(wholeSchema(2, 10_000)),
  moveSeconds: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(60))),
});

type Options = v.InferOutput<typeof optionsSchema>;

interface Prepared {
  readonly options: Options;
  readonly contest: Contest;
  readonly draw: Draw;
  /** The figure that earns nothing. */
  readonly floor: number;
}

const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

/** What the options ask for: how to read it from a report, which way is better, and how to say it. */
function targetOf(
  { wins, losesAtMost, averages = 0 }: Options,
  measure?: Contest['measure'],
): { value: number; sign: number; of(report: ArenaReport): number; say(value: number): string } {
  if (wins !== undefined)
    return { value: wins, sign: 1, of: ({ winRate = 0 }) => winRate, say: (share) => `wins ${percent(share)}` };
  if (losesAtMost !== undefined)
    return {
      value: losesAtMost,
      sign: -1,
      of: ({ lossRate = 0 }) => lossRate,
      say: (share) => `loses ${percent(share)}`,
    };
  return {
    value: averages,
    sign: measure?.better === 'lower' ? -1 : 1,
    of: ({ mean = 0 }) => mean,
    say: (mean) => `averages ${Number(mean.toFixed(2))}${measure ? ` ${measure.unit}` : ''}`,
  };
}

async function prepare(make: MakeContest, options: Options, model: Subject): Promise<Prepared> {
  if ([options.wins, options.losesAtMost, options.averages].filter((each) => each !== undefined).length !== 1)
    throw new InputError('give one target: wins, losesAtMost or averages.');
  const contest = make(options);
  if (options.averages !== undefined && !contest.measure)
    throw new InputError('this game has nothing to average. Give wins or losesAtMost.');
  // The whole class gets the same deals, each time that it is marked, and only the teacher has the model.
  const seed = model.source.trim() ? [0, 1].map((lane) => hashText(model.source, lane)).join() : secretSeed();
  const draw = { games: options.games ?? Math.min(contest.games, 200), seed };
  const target = targetOf(options, contest.measure);
  const floor = target.of((await runTrial(contest, draw, () => contest.atRandom())).report);
  if (target.sign * (target.value - floor) <= 0)
    throw new InputError(`random play ${target.say(floor)}, which meets this target. Ask for more.`);
  return { options, contest, draw, floor };
}

function findingOf({ options, contest, floor }: Prepared, trial: Trial, main: string): Finding {
  const target = targetOf(options, contest.measure);
  const figure = target.of(trial.report);
  const share = Math.max(0, (figure - floor) / (target.value - floor));
  const passed = target.sign * (figure - target.value) >= -1e-9;
  const { number, session, forfeit } = trial.faults[0]?.game ?? {};
  const fault = forfeit && ` A fault lost ${countOf(trial.forfeits, 'game')}. ${describeFault(forfeit.error, main)}`;
  const position =
    forfeit &&
    session &&
    `\nThe first fault was in game ${number}, after ${countOf(moveCount(session), 'move')}: ${pythonText(forfeit.view).slice(0, 2000)}`;
  return {
    passed,
    ...(!passed && { share }),
    detail: `It ${target.say(figure)} in ${trial.report.games} games, where random play ${target.say(floor)}.${fault ?? ''}`,
    did: contest.description,
    expected: `It ${target.say(target.value)}, or better.`,
    came: `It ${target.say(figure)}.${position ?? ''}`,
    line: forfeit && lineOfFault(forfeit.error, main),
  };
}

async function run(subject: Subject, prepared: Prepared): Promise<Finding> {
  const { program } = subject;
  const player = new PythonPlayer((options, work) => subject.driveAnother(program, options, work), {
    main: program.main,
    seconds: prepared.options.moveSeconds,
  });
  const until = now() + mostMs;
  try {
    const trial = await runTrial(
      prepared.contest,
      prepared.draw,
      () => player,
      ({ number }) => {
        if (now() > until && number < prepared.draw.games)
          throw new LeftOpen('slow', `It had played only ${countOf(number, 'game')} after two minutes.`);
      },
    );
    if (trial.unplayed === 0) return findingOf(prepared, trial, program.main);
    const { detail, came, line } = findingOf(prepared, trial, program.main);
    const why = `It kept running out of time, so ${countOf(trial.unplayed, 'game')} could not be played.`;
    return { ...leftOpen('slow', `${why} ${detail}`), came, line };
  } finally {
    await player.close();
  }
}

function titleOf(options: Options): string {
  const { value, say } = targetOf(options);
  return `The player ${say(value)} or better${options.level ? `, at the level "${options.level}"` : ''}`;
}

/** A check for each game, by its name. A game loads only if an assignment uses it. */
export function playerChecks(contests: Readonly<Record<string, () => Promise<MakeContest>>>): CheckSet {
  const checks = Object.entries(contests).map(([name, load]): [string, BuiltInCheck<Options, Prepared>] => [
    name,
    {
      title: titleOf,
      options: optionsSchema,
      prepare: async (options, model) => prepare(await load(), options, model),
      run,
    },
  ]);
  return { checks: Object.fromEntries(checks), failsTemplate: true };
}
