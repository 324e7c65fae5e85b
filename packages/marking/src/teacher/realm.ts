// The realm of the teacher's own Python. No student's code is ever in it.
import { InputError } from '@tortile/core';
import type { Moment, PythonValue } from '@tortile/python';
import type { Subject } from '../check.ts';
import { Conversation } from '../run/conversation.ts';
import { checkingSource } from './checking.generated.ts';

/** Answers what checking.py asks of the host. Both are JSON. */
export type Host = (request: string) => Promise<string>;

/** It starts the prompt of an `input` that is a request. */
const requestMark = '\0';

/** Text as a Python expression. JSON's escapes are all Python's too. */
export function literalOf(text: string): string {
  return JSON.stringify(text);
}

/** It starts when it is first needed, and does one thing at a time. */
export class TeachersRealm {
  private readonly subject: Subject;
  private conversation: Conversation | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(subject: Subject) {
    this.subject = subject;
    subject.whenDone(() => this.close());
  }

  /** Runs statements. The moment has all that they printed. */
  call(code: string, host?: Host): Promise<Moment> {
    const result = this.last.then(() => this.converse(code, host));
    this.last = result.catch(() => undefined);
    return result;
  }

  /** The value of an expression. An error in it is a mistake in the assignment, which `describe` words. */
  async evaluate(code: string, describe: (type: string, message: string) => string): Promise<PythonValue> {
    const { returned = null, errors } = await this.call(code);
    if (errors.length > 0) throw new InputError(describe(errors[0].type, errors[0].message));
    return returned;
  }

  private async converse(code: string, host: Host | undefined): Promise<Moment> {
    const conversation = (this.conversation ??= this.open());
    try {
      let moment = await conversation.take((driver) => driver.call(code));
      let { output } = moment;
      while (moment.state === 'asking') {
        const prompt = moment.question?.prompt ?? '';
        if (output.endsWith(prompt)) output = output.slice(0, output.length - prompt.length);
        const answer = host && prompt.startsWith(requestMark) ? await host(prompt.slice(1)) : null;
        moment = await conversation.take((driver) => driver.answer(answer));
        output += moment.output;
      }
      if (moment.state === 'stopped') await this.close();
      return { ...moment, output };
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  private open(): Conversation {
    const files = { ...this.subject.assignment.checksFiles, 'checking.py': checkingSource, '_realm.py': '' };
    const options = { python: 3, answers: [], limits: { output: 1e9 } } as const;
    return new Conversation((work) => this.subject.driveAnother({ main: '_realm.py', files }, options, work));
  }

  private async close(): Promise<void> {
    const { conversation } = this;
    this.conversation = undefined;
    await conversation?.close();
  }
}

/** For `subject.once`. */
export function teachersRealm(subject: Subject): TeachersRealm {
  return new TeachersRealm(subject);
}
