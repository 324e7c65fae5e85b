// Does what one call of a teacher's check asks: starts, plays and measures the student's program and the model.
import { InputError } from '@tortile/core';
import { type DriveOptions, type Moment, readScript, sourceOf, textsOf } from '@tortile/python';
import { describeFault, lineOfFault, type Materials, type Subject } from '../check.ts';
import { onlyOfCall, seeded } from '../checks/perform.ts';
import { Conversation, type Turn } from '../run/conversation.ts';
import { canonicalColour, type Measurement, Pictures } from './pictures.ts';

interface Request extends Measurement {
  readonly verb: 'start' | 'look' | 'do' | 'call' | 'answer' | 'choose' | 'source' | 'colour' | 'measure';
  readonly program: 'student' | 'model';
  readonly start: 'program' | 'definitions';
  readonly answers: readonly string[];
  readonly seed: number | null;
  readonly run: number;
  readonly script: string;
  readonly code: string;
  readonly text: string;
  readonly among: number;
  readonly picks: readonly number[];
  readonly name: string;
}

interface Run {
  readonly isModel: boolean;
  readonly options: DriveOptions;
  /** What has been asked of it. */
  readonly history: { readonly key: string; readonly turn: Turn }[];
  conversation?: Conversation;
  isOver?: boolean;
}

const mostRemembered = 2000;

/** The model does the same for every student, so it is asked each thing once. */
const modelsMoments = new WeakMap<Materials, Map<string, Moment>>();

export class CheckHost {
  readonly pictures: Pictures = new Pictures();
  /** What has been done to the student's program. */
  readonly did: string[] = [];
  /** The student's last error. */
  fault: { readonly line?: number; readonly isOvertime: boolean } | undefined;
  private readonly subject: Subject;
  private readonly runs: Run[] = [];

  constructor(subject: Subject) {
    this.subject = subject;
  }

  async reply(text: string): Promise<string> {
    try {
      return JSON.stringify(await this.handle(JSON.parse(text) as Request));
    } catch (error) {
      if (error instanceof InputError) return JSON.stringify({ refused: error.problems[0].message });
      throw error;
    }
  }

  async close(): Promise<void> {
    for (const run of this.runs) await run.conversation?.close();
  }

  private async handle(request: Request): Promise<object> {
    const { verb, script, code, text, among, picks } = request;
    if (verb === 'colour') return { value: canonicalColour(request.name) };
    if (verb === 'measure') return { value: this.pictures.measure(request) };
    if (verb === 'source') return { value: request.program === 'student' ? this.subject.source : this.modelsSource() };
    if (verb === 'start') return { value: await this.start(request) };
    const run = this.runs[request.run];
    if (run.isOver) throw new InputError('this run is over, since the check has started its program again.');
    if (verb === 'do') readScript(script);
    if (verb === 'choose' && !picks.every((pick) => Number.isInteger(pick) && pick >= 0 && pick < among))
      throw new InputError(`a choice among ${among} things needs whole numbers from 0 to ${among - 1}.`);
    const isFirstCall = run.options.start === 'definitions' && run.history.length === 1;
    const turns: Record<typeof verb, Turn> = {
      look: (driver) => driver.moment,
      do: (driver) => driver.do(script),
      call: (driver) => driver.call(isFirstCall ? seeded(code, run.options.seed) : code),
      answer: (driver) => driver.answer(text),
      choose: (driver) => (driver.choose(among, picks), driver.moment),
    };
    const moment = await this.take(run, JSON.stringify({ ...request, run: 0 }), turns[verb]);
    if (verb === 'choose') return {};
    const step = { look: '', do: script, call: code, answer: `answer ${text}` }[verb];
    if (!run.isModel && step !== '') this.did.push(step);
    const isLoaded = verb === 'look' && run.options.start === 'definitions';
    // What a file does at its top level is not the call's doing.
    return this.report(
      run,
      isLoaded && moment.state !== 'stopped' ? { ...moment, output: '', errors: [] } : moment,
      step,
      isFirstCall,
    );
  }

  private report(run: Run, moment: Moment, step: string, isOnlyOfCall: boolean): object {
    const { state, output, returned, errors } = moment;
    const drawing = isOnlyOfCall ? onlyOfCall(moment.drawing) : moment.drawing;
    const caption = `${run.isModel ? 'The model: ' : ''}${step === '' ? 'At the start' : step}`.slice(0, 80);
    const picture = this.pictures.add({ caption, drawing, isModels: run.isModel });
    const error = errors.at(0);
    if (error?.type === 'ScriptError' && run.isModel) throw new InputError(error.message);
    if (error && run.isModel) throw new InputError(`the model fails. ${describeFault(error)}`);
    if (error) {
      const { main } = this.subject.program;
      this.fault = { line: lineOfFault(error, main), isOvertime: state === 'stopped' };
      return { raised: describeFault(error, main) };
    }
    const texts = textsOf(drawing);
    return { value: { returned, output, picture, texts, isAsking: state === 'asking', hasEnded: state === 'ended' } };
  }

  /** A program has one session, so its earlier run ends first. */
  private async start({ program, start, answers, seed }: Request): Promise<number> {
    const isModel = program === 'model';
    if (isModel) this.modelsSource();
    if (seed !== null && !Number.isSafeInteger(seed)) throw new InputError('the seed must be a whole number.');
    for (const run of this.runs.filter((each) => each.isModel === isModel)) {
      run.isOver = true;
      await run.conversation?.close();
    }
    return this.runs.push({ isModel, options: { start, answers, seed: seed ?? undefined }, history: [] }) - 1;
  }

  private async take(run: Run, key: string, turn: Turn): Promise<Moment> {
    const { subject } = this;
    const { assignment } = subject;
    const before = [...run.history];
    run.history.push({ key, turn });
    if (!run.isModel || !assignment.model)
      return (run.conversation ??= new Conversation((work) => subject.drive(run.options, work))).take(turn);
    const remembered = modelsMoments.get(assignment) ?? new Map<string, Moment>();
    modelsMoments.set(assignment, remembered);
    const path = JSON.stringify([run.options, ...run.history.map((each) => each.key)]);
    const known = run.conversation ? undefined : remembered.get(path);
    if (known) return known;
    if (!run.conversation) {
      const { model } = assignment;
      run.conversation = new Conversation((work) => subject.driveAnother(model, run.options, work));
      for (const earlier of before) await run.conversation.take(earlier.turn);
    }
    const moment = await run.conversation.take(turn);
    if (remembered.size < mostRemembered) remembered.set(path, moment);
    return moment;
  }

  private modelsSource(): string {
    const { model } = this.subject.assignment;
    if (!model) throw new InputError('the assignment has no model. Add "model: solution.py".');
    return sourceOf(model.files[model.main]);
  }
}
