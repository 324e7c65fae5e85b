import { contains, type Point } from '@tortile/core';
import { type Drawing, type Program, type Sandbox, textsOf } from '@tortile/python';
import { LeftOpen } from '../check.ts';
import { faultIn } from '../checks/expects.ts';
import { perform, type Steps } from '../checks/perform.ts';
import { objectIn, reprOf } from '../checks/values.ts';
import { sketchOf } from '../measure/look.ts';
import { Lanes } from '../run/lanes.ts';
import { RunningSubject } from '../run/subject.ts';

/** What the model did, as a check could expect it. */
export interface Expectable {
  /** Its window, if that has anything in it or takes keys. */
  readonly drawing?: Drawing;
  readonly hasPicture?: boolean;
  /** A Python literal. */
  readonly returns?: string;
  readonly prints?: string;
  readonly shows: readonly string[];
  /** Why nothing can be expected of it. */
  readonly fault?: string;
}

/** A click as a script's step. A button is named by its words, since a student's may be anywhere. */
export function clickStep({ widgets = [] }: Drawing, pixel: Point): string {
  const { text = '', control } = widgets.findLast((widget) => contains(widget.clip ?? widget, pixel)) ?? {};
  const isButton = ['button', 'checkbox', 'radio'].includes(control?.role ?? '');
  const isNamed = /^[^;"']+$/.test(text.trim()) && widgets.filter((widget) => widget.text === text).length === 1;
  return isButton && isNamed ? `press ${text.trim().replace(/\s+/g, ' ')}` : `click ${pixel.x},${pixel.y}`;
}

/** The time for all the runs of one rehearsal. */
const seconds = 3600;

/** Plays the model just as a check will play a student's program, so that what the teacher sees is what is expected. */
export class Rehearsal {
  private readonly lanes: Lanes;
  private readonly subject: RunningSubject;

  constructor(sandbox: Sandbox, model: Program, python?: 2 | 3) {
    this.lanes = new Lanes({ sandbox, seconds, inUse: 0 }, model);
    this.subject = new RunningSubject(this.lanes, model, { defines: [], files: {} }, { python });
  }

  /** Does some steps, from the start. */
  async play(steps: Steps): Promise<Expectable> {
    try {
      const came = await perform(this.subject, steps);
      const { returned, output, drawing, dialogs } = came;
      const hasPicture = sketchOf(drawing.items).length > 0;
      const isLiteral = returned !== undefined && !objectIn(returned);
      const isTelling = returned !== null || (!hasPicture && output.trim() === '' && steps.do === undefined);
      const texts = [...textsOf(drawing), ...dialogs.map(({ message }) => message)];
      return {
        drawing: hasPicture || drawing.widgets || (drawing.id !== undefined && !steps.call) ? drawing : undefined,
        hasPicture,
        returns: isLiteral && isTelling ? reprOf(returned) : undefined,
        prints: output.trim() || undefined,
        shows: [...new Set(texts.map((text) => text.trim()))].filter((text) => text !== ''),
        fault: faultIn(came, this.subject)?.detail,
      };
    } catch (error) {
      if (error instanceof LeftOpen) return { shows: [], fault: error.message };
      throw error;
    }
  }

  /** Gives its place in the sandbox back. */
  close(): Promise<void> {
    return this.lanes.close();
  }
}
