import { countOf } from '@tortile/engine';
import {
  type Decision,
  type DecisionOf,
  flagsOf,
  fullMarks,
  type MarkedStudent,
  type Rubric,
  scoreOf,
} from '@tortile/marking';
import { html, type Html } from './html.ts';
import { image, type Medium } from './sections.ts';

/** The ways to narrow the wall. */
export const filters = {
  all: { title: 'Everyone', keeps: (): boolean => true },
  unmarked: {
    title: 'To mark',
    keeps: (rubric, student, decision): boolean => scoreOf(rubric, student, decision).waiting.length > 0,
  },
  flagged: {
    title: 'Flagged',
    keeps: (rubric, student, decision): boolean => flagsOf(rubric, student, decision).length > 0,
  },
} satisfies Record<
  string,
  { title: string; keeps(rubric: Rubric, student: MarkedStudent, decision?: Decision): boolean }
>;

export type Filter = keyof typeof filters;

export function tile(medium: Medium, rubric: Rubric, student: MarkedStudent, decision: Decision | undefined): Html {
  const { key, name, number, late, cover: picture, python } = student;
  const { checks, total, waiting } = scoreOf(rubric, student, decision);
  const verdicts = Object.values(checks);
  const failed = verdicts.filter(({ passed }) => passed === false).length;
  const flags = flagsOf(rubric, student, decision).length;
  const absence = python === null ? 'No program' : 'No picture';
  return html`<li data-key="${key}">
    <button type="button" class="tile" data-open="${key}">
      <span class="picture">${picture ? image(medium, student, picture, '') : absence}</span>
      <span class="line"
        ><b class="name">${name}</b> <span class="total">${total}<small> / ${fullMarks(rubric)}</small></span></span
      >
      <span class="line quiet"
        ><span>${number ?? 'No number'}</span>
        ${waiting.length === 0 ? html`<b class="passed">✓ Marked</b>` : html`<span>so far</span>`}</span
      >
      <span class="chips">
        ${verdicts.length > 0 && verdicts.every(({ passed }) => passed) && html`<span class="chip passed">All checks pass</span>`}
        ${failed > 0 && html`<span class="chip failed">${countOf(failed, 'check')} failed</span>`}
        ${flags > 0 && html`<span class="chip flag">${countOf(flags, 'flag')}</span>`}
        ${late && html`<span class="chip flag">Late</span>`}
      </span>
    </button>
  </li>`;
}

export function filterButtons(
  rubric: Rubric,
  students: readonly MarkedStudent[],
  decisionOf: DecisionOf,
  chosen: Filter,
): Html {
  const buttons = Object.entries(filters).map(([id, { title, keeps }]) => {
    const count = students.filter((student) => keeps(rubric, student, decisionOf(student.key))).length;
    return html`<button type="button" data-filter="${id}" aria-pressed="${String(id === chosen)}">
      ${title} ${count}
    </button>`;
  });
  return html`${buttons}`;
}

export function wallFrame(): Html {
  return html`<h2 class="unseen">The class</h2>
    <div class="bar">
      <span class="filters" role="group" aria-label="Show"></span>
      <input type="search" name="search" placeholder="Find a student" aria-label="Find a student" />
      <span class="downloads">
        <button type="button" data-download="marks">Download marks (CSV)</button>
        <button type="button" data-download="feedback">Download feedback</button>
      </span>
    </div>
    <ul class="wall"></ul>
    <p class="quiet nobody" hidden>No student matches.</p>`;
}
