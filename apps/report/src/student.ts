// The marker's page of one student.
import {
  criteria,
  type Criterion,
  criterionIds,
  type Decision,
  finalMarks,
  flagsOf,
  fullMarks,
  isComplete,
  type MarkedStudent,
  totalOf,
  versionOf,
} from '@tortile/jigsaw/marking';
import { html, type Html } from './html.ts';
import { attemptList, checkList, type Medium, overview, sourceListing } from './sections.ts';

function markRow(student: MarkedStudent, decision: Decision | undefined, id: Criterion): Html {
  const { title, most } = criteria[id];
  const suggested = student.marks[id];
  return html`<label class="mark">
    <span>${title} <small>${suggested === null ? 'by eye' : `suggested ${suggested}`}</small></span>
    <input
      name="${id}"
      inputmode="decimal"
      autocomplete="off"
      placeholder="${suggested}"
      value="${finalMarks(student, decision)[id]}"
    />
    <span class="quiet">/ ${most}</span>
  </label>`;
}

export function totalText(student: MarkedStudent, decision: Decision | undefined): string {
  const marks = finalMarks(student, decision);
  return `${isComplete(marks) ? 'Total' : 'So far'} ${totalOf(marks)} / ${fullMarks}`;
}

export function studentPage(medium: Medium, student: MarkedStudent, decision: Decision | undefined): Html {
  const { name, number, late, file } = student;
  const flags = flagsOf(student, decision).filter((flag) => !/^[\w ,]+: /.test(flag) || student.flags.includes(flag));
  // A textarea drops one newline at its start.
  const comment = `\n${decision?.comment ?? ''}`;
  return html`<div class="bar">
      <button type="button" data-go="class">← Class</button>
      <div class="who">
        <h2 tabindex="-1">${name} ${late && html`<span class="chip flag">Late</span>`}</h2>
        <p class="quiet">${number && `${number} · `}${file}</p>
      </div>
      <span class="steps">
        <button type="button" data-go="previous">Previous</button>
        <span class="quiet position"></span>
        <button type="button" data-go="next">Next</button>
      </span>
    </div>
    <div class="student">
      <div class="first">
        ${flags.map((flag) => html`<p class="note"><b>Flag:</b> ${flag}</p>`)} ${overview(medium, student)}
      </div>
      <form class="marks" aria-label="Marks">
        ${criterionIds.map((id) => markRow(student, decision, id))}
        <p class="failed refusal" role="alert"></p>
        <output class="sum">${totalText(student, decision)}</output>
        <label class="remark">Comment <textarea name="comment" rows="3" dir="auto">${comment}</textarea></label>
        <button type="button" data-download="one">Download this feedback</button>
        <p class="quiet keys">
          <kbd>Enter</kbd> next mark by eye · <kbd>Ctrl</kbd>+<kbd>Enter</kbd> next student · <kbd>←</kbd>
          <kbd>→</kbd> browse · <kbd>Esc</kbd> class
        </p>
      </form>
      <div class="rest">
        ${checkList(medium, student)} ${sourceListing(medium, student)} ${attemptList(medium, student)}
      </div>
    </div>`;
}

/** The decision after one field is edited, or why the text is refused. An empty mark goes back to the suggestion. */
export function withEdit(
  student: MarkedStudent,
  decision: Decision | undefined,
  field: string,
  text: string,
): Decision | string {
  const next = { marks: { ...decision?.marks }, comment: decision?.comment ?? '', version: versionOf(student) };
  const id = criterionIds.find((criterion) => criterion === field);
  if (!id) return { ...next, comment: text };
  const { title, most } = criteria[id];
  const typed = text.trim().replace(',', '.');
  if (typed === '') delete next.marks[id];
  else if (/^(?:\d+\.?\d*|\.\d+)$/.test(typed) && Number(typed) <= most) next.marks[id] = Number(typed);
  else return `${title} takes a mark from 0 to ${most}.`;
  return next;
}
