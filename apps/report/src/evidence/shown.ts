// What is shown of a student's work. The marker's view and the feedback choose alike.
import { countOf } from '@tortile/engine';
import type { Case, Evidence, Exhibit, Figure, Marking, Verdict } from '@tortile/marking';

export const mostLines = 5000;

export function hasPictures({ figures, film }: Evidence): boolean {
  return Boolean(figures?.length || film?.frames.length);
}

export function hasEvidence(evidence: Evidence): boolean {
  return hasPictures(evidence) || textsOf(evidence).length > 0;
}

export function textsOf({ did, expected, came }: Evidence): [name: string, text: string][] {
  const texts = Object.entries({ Did: did, Expected: expected, Came: came });
  return texts.flatMap(([name, text]) => (text === undefined ? [] : [[name, text || '(nothing)']]));
}

/** The cases that explain a verdict: those that went wrong, or else those that have something to show. */
export function tellingCases({ cases = [] }: Verdict): Case[] {
  const wrong = cases.filter(({ passed }) => !passed);
  return wrong.length > 0 ? wrong : cases.filter(hasEvidence);
}

export function isTelling(verdict: Verdict): boolean {
  return [verdict, ...(verdict.cases ?? [])].some(hasEvidence);
}

/** The line above a verdict's cases, which give their own details. */
export function summaryOf({ cases = [], detail }: Verdict): string {
  const right = cases.filter(({ passed }) => passed).length;
  if (right === cases.length) return detail;
  return cases.length > 1 ? `${right} of ${countOf(cases.length, 'case')} ${right === 1 ? 'passes' : 'pass'}.` : '';
}

export function signOf(passed: boolean | null): { sign: string; word: string; tone: string } {
  if (passed === null) return { sign: '?', word: 'Open', tone: 'muted' };
  return passed ? { sign: '✓', word: 'Passed', tone: 'good' } : { sign: '✗', word: 'Failed', tone: 'bad' };
}

/** What comes before the checks: the pictures side by side, and then each exhibit that needs room of its own. */
export function overviewOf({ exhibits, cover }: Pick<Marking, 'exhibits' | 'cover'>): {
  figures: Figure[];
  others: Exhibit[];
} {
  const top = exhibits.filter(({ place }) => place === 'top');
  const others = top.filter(({ film, text }) => film || text !== undefined);
  const figures = top.flatMap((each) => (others.includes(each) ? [] : (each.figures ?? [])));
  return { figures: cover && !top.some(hasPictures) ? [cover] : figures, others };
}

export function linesOf(source: string): string[] {
  return source === '' ? [] : source.replace(/\n$/, '').split('\n');
}
