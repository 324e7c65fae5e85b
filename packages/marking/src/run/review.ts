import type { Marking } from '../marks/results.ts';
import { checksOf } from '../marks/rubric.ts';
import { casesOf, scoreOf } from '../marks/score.ts';
import type { Marker } from './marker.ts';

/** A check that does not tell good work from none. */
export interface Weakness {
  readonly kind: 'modelFails' | 'modelIsOpen' | 'templatePasses';
  readonly check: string;
  /** Which of the check's cases, from 1, unless it is all of them. */
  readonly cases?: readonly number[];
  readonly detail: string;
}

/** What an assignment makes of its own model and template. */
export interface Review {
  readonly model?: Marking;
  readonly template?: Marking;
  readonly weaknesses: readonly Weakness[];
}

/** Marks an assignment's model and its empty template, and says where the model fails or the template passes. */
export async function reviewAssignment(marker: Marker): Promise<Review> {
  const { rubric, model: answer, template: starter, templateName: main = 'template.py' } = marker.assignment;
  await marker.ready();
  const [model, template] = await Promise.all([
    answer && marker.mark(answer),
    starter === undefined ? undefined : marker.mark({ main, files: { [main]: starter } }),
  ]);
  const [ofModel, ofTemplate] = [model, template].map((marking) => marking && scoreOf(rubric, marking).checks);
  const weaknesses = checksOf(rubric).flatMap(({ id: check, criterion }): Weakness[] => {
    const found: Weakness[] = [];
    const own = ofModel?.[check];
    if (own && !own.passed && own.cause !== 'needs')
      found.push({ kind: own.passed === false ? 'modelFails' : 'modelIsOpen', check, detail: own.detail });
    const cases = criterion && ofTemplate ? casesOf(template?.checks[check] ?? ofTemplate[check]) : [];
    const passed = cases.flatMap((each, index) => (each.passed ? index + 1 : []));
    if (passed.length > 0) {
      const { did, detail } = cases[passed[0] - 1];
      found.push({
        kind: 'templatePasses',
        check,
        ...(passed.length < cases.length && { cases: passed }),
        detail: did ?? detail,
      });
    }
    return found;
  });
  return { model, template, weaknesses };
}
