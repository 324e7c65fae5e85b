// Starts a student's Tortoise on a program, and words what is seen.
import { boxAround, grow } from '@tortile/core';
import {
  type Case,
  definitionLine,
  describeFault,
  LeftOpen,
  lineOfFault,
  type Picture,
  pictureOf,
  type Subject,
} from '@tortile/marking';
import type { Drawing, Driver, Item, Moment } from '@tortile/python';
import { type Stroke, strokesIn, uncovered } from './strokes.ts';

export type Verdict = Case<Picture>;

/** As in the course's own programs, the text starts with a line break. */
export function animate<T>(
  subject: Subject,
  lines: readonly string[],
  work: (driver: Driver, start: Moment) => Promise<T>,
): Promise<T> {
  return subject.drive({ start: 'definitions' }, async (driver) => {
    const [fault] = driver.moment.errors;
    const start = fault
      ? driver.moment
      : await driver.call(`runTortoiseAnimation(${JSON.stringify(`\n${lines.join('\n')}\n`)})`);
    if (start.errors[0]?.type === 'NameError' && start.errors[0].stack.length === 0)
      throw new LeftOpen('program', 'The starter’s runTortoiseAnimation is not there to be called.');
    return work(driver, start);
  });
}

/** The start, and the moment after each press of Enter. */
export async function stepThrough(driver: Driver, start: Moment, presses: number): Promise<Moment[]> {
  const moments = [start];
  while (moments.length <= presses) moments.push(await driver.do('key Return'));
  return moments;
}

/** The window once a whole program has run. An error at one Enter too many is another check's to find. */
export function runThrough(subject: Subject, lines: readonly string[]): Promise<{ start: Moment; end: Moment }> {
  return animate(subject, lines, async (driver, start) => {
    const moments = await stepThrough(driver, start, lines.length + 1);
    const [last, previous] = [moments[lines.length + 1], moments[lines.length]];
    const end = last.errors.length > 0 && previous.errors.length === 0 ? previous : last;
    return {
      start,
      end: { ...end, errors: moments.slice(0, moments.indexOf(end) + 1).flatMap(({ errors }) => errors) },
    };
  });
}

export interface Claim {
  readonly passed: boolean;
  readonly praise: string;
  readonly fault: string;
  readonly did: string;
  /** The function to look at first. */
  readonly at: string;
  readonly weight?: number;
  readonly figures?: readonly Picture[];
}

export function verdictOn(subject: Subject, { drawing, errors: [error] }: Moment, claim: Claim): Verdict {
  const { passed, did, weight, figures = [pictureOf('The window', drawing, { isFaulty: !passed })] } = claim;
  if (passed) return { passed, did, weight, figures, detail: claim.praise };
  const { main } = subject.program;
  const detail = error ? `${claim.fault} ${describeFault(error, main)}` : claim.fault;
  return {
    passed,
    did,
    weight,
    figures,
    detail,
    line: (error && lineOfFault(error, main)) ?? definitionLine(subject.source, claim.at),
  };
}

/** The picture that the rules give beside the student's, on which the strokes that differ are boxed. */
export function strokePictures(wanted: readonly Stroke[], drawing: Drawing, start: Drawing): Picture[] {
  const coordsOf = ({ from, to }: Stroke): number[] => [from.x, from.y, to.x, to.y];
  const drawn = wanted.map((stroke): Item => ({
    type: 'line',
    coords: coordsOf(stroke),
    colour: stroke.colour,
    width: stroke.width,
  }));
  const own = strokesIn(drawing, start);
  const differing = [...uncovered(wanted, own), ...uncovered(own, wanted)].slice(0, 6);
  const guides = differing.flatMap((stroke) => boxAround(coordsOf(stroke)) ?? []).map((box) => grow(box, 6));
  const came = pictureOf('What came', drawing, { guides, isFaulty: guides.length > 0 });
  return [{ caption: 'Expected', view: came.view, background: '#ffffff', drawn }, came];
}
