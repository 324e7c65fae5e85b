import type { LiveEvent, LiveOptions, LiveRun } from '../live.ts';
import { defaultLimits, type RunResult } from '../run.ts';
import type { LiveCommand } from '../runtime/messages.ts';
import { Execution } from './execution.ts';
import type { Connection } from './connection.ts';
import type { PackedProgram } from './program.ts';
import { limitsOf, openSession } from './session.ts';
import { stepReader } from './steps.ts';
import { inBestVersion } from './version.ts';

/** How long a program has to hear `stop`. One in a loop that never waits cannot, and its worker is ended. */
const stoppingMs = 250;

/** How long a program that failed is tried for, unseen, to learn whether it is Python 2. */
const trialSeconds = 1;

/** Starts a live run on a connection of its own. */
export function startLive(connection: Connection, program: PackedProgram, options: LiveOptions): LiveRun {
  const { onEvents, ...rest } = options;
  const limits = limitsOf(options, { ...defaultLimits, seconds: Infinity });
  const answers = [...(options.answers ?? [])];
  /** What still holds if the program starts, or starts again. */
  const standing = new Map<string, LiveCommand>();
  let running: Execution | undefined;
  let onStop = (): void => undefined;
  const stopping = new Promise<void>((resolve) => (onStop = resolve));

  async function runAs(python: 2 | 3): Promise<RunResult> {
    const execution = new Execution(connection, program, { ...rest, answers, python, limits, isLive: true });
    if (program.fault) return execution.unreported(program.fault);
    await Promise.race([connection.ready(), stopping]);
    if (standing.has('stop')) return execution.unreported(null);
    const readStep = stepReader();
    execution.onEvents = (events) =>
      onEvents(
        events
          .map((event) => (event.type === 'step' ? readStep(event) : (event as LiveEvent)))
          .filter((event) => event !== undefined),
      );
    running = execution;
    const result = execution.run();
    for (const command of standing.values()) connection.send(command);
    return result.finally(() => (running = undefined));
  }

  async function run(): Promise<RunResult> {
    if (options.python) return runAs(options.python);
    const three = await runAs(3);
    if (!three.started) return inBestVersion(async (python) => (python === 3 ? three : runAs(2)));
    if (!three.error || three.stopped || standing.has('stop')) return three;
    const trial = openSession(connection, program, { seconds: Infinity });
    const { python } = await trial.run({ ...rest, answers, limits: { ...limits, seconds: trialSeconds } });
    if (python === 3 || standing.has('stop')) return three;
    onEvents([{ type: 'restart' }]);
    return runAs(2);
  }

  function tell(command: LiveCommand): void {
    if (['hurry', 'pause', 'stop'].includes(command.type)) standing.set(command.type, command);
    if (running) connection.send(command);
  }

  return {
    result: run(),
    send: tell,
    answer(text) {
      if (text !== null) answers.push(text);
      tell({ type: 'answer', text });
    },
    hurry: () => tell({ type: 'hurry' }),
    pause: (isPaused) => tell({ type: 'pause', isPaused }),
    stop() {
      tell({ type: 'stop' });
      onStop();
      if (running) setTimeout(() => running?.abandon(null), stoppingMs);
    },
  };
}
