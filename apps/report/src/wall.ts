import { countOf } from '@tortile/engine';
import {
  checkIds,
  type Decision,
  finalMarks,
  flagsOf,
  fullMarks,
  isComplete,
  type MarkedStudent,
  totalOf,
} from '@tortile/jigsaw/marking';
import type { DecisionOf } from './downloads.ts';
import { html, type Html } from './html.ts';
import { image, type Medium } from './sections.ts';

/** The ways to narrow the wall. */
export const filters = {
  all: { title: 'Everyone', keeps: (): boolean => true },
  unmarked: { title: 'To mark', keeps: (student, decision): boolean => !isComplete(finalMarks(student, decision)) },
  flagged: { title: 'Flagged', keeps: (student, decision): boolean => flagsOf(student, decision).length > 0 },
} satisfies Record<string, { title: string; keeps(student: MarkedStudent, decision?: Decision): boolean }>;

export type Filter = keyof typeof filters;

export function tile(medium: Medium, student: MarkedStudent, decision: Decision | undefined): Html {
  const { key, name, number, late, solved, pieces, checks, python } = student;
  const marks = finalMarks(student, decision);
  const failed = checkIds.filter((id) => checks[id].passed === false).length;
  const flags = flagsOf(student, decision).length;
  const picture = solved ?? pieces.at(0);
  const absence = python === null ? 'No program' : checks.size.passed === null ? 'Could not be drawn' : 'Draws nothing';
  return html`<li data-key="${key}">
    <button type="button" class="tile" data-open="${key}">
      <span class="picture">${picture ? image(medium, student, picture, '') : absence}</span>
      <span class="line"
        ><b class="name">${name}</b> <span class="total">${totalOf(marks)}<small> / ${fullMarks}</small></span></span
      >
      <span class="line quiet"
        ><span>${number ?? 'No number'}</span>
        ${isComplete(marks) ? html`<b class="passed">✓ Marked</b>` : html`<span>so far</span>`}</span
      >
      <span class="chips">
        ${checkIds.every((id) => checks[id].passed) && html`<span class="chip passed">All checks pass</span>`}
        ${failed > 0 && html`<span class="chip failed">${countOf(failed, 'check')} failed</span>`}
        ${flags > 0 && html`<span class="chip flag">${countOf(flags, 'flag')}</span>`}
        ${late && html`<span class="chip flag">Late</span>`}
      </span>
    </button>
  </li>`;
}

export function filterButtons(students: readonly MarkedStudent[], decisionOf: DecisionOf, chosen: Filter): Html {
  const buttons = Object.entries(filters).map(([id, { title, keeps }]) => {
    const count = students.filter((student) => keeps(student, decisionOf(student.key))).length;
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
