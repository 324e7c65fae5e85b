// The marker's page of one student.
import {
  type Criterion,
  type Decision,
  describeFlag,
  flagsOf,
  fullMarks,
  type MarkedStudent,
  type Rubric,
  type Score,
  scoreOf,
  versionOf,
} from '@tortile/marking';
import { checkList } from './check-list.ts';
import { html, type Html } from './html.ts';
import { appendix, type Medium, overview, sourceListing } from './sections.ts';

/** The box of a mark that waits for the marker is empty. */
function markRow({ suggested, open, marks, waiting }: Score, { id, title, marks: most, bonus, note }: Criterion): Html {
  const isOpen = open[id] > 0;
  const hint =
    suggested[id] === null
      ? 'by eye'
      : isOpen
        ? `${suggested[id]} so far, ${open[id]} open`
        : `suggested ${suggested[id]}`;
  return html`<label class="mark">
    <span>${title} <small>${bonus && 'bonus, '}${hint}</small>${note && html`<small>${note}</small>`}</span>
    <input
      name="mark:${id}"
      inputmode="decimal"
      autocomplete="off"
      placeholder="${!isOpen && suggested[id]}"
      value="${!waiting.includes(id) && marks[id]}"
    />
    <span class="quiet">/ ${most}</span>
  </label>`;
}

export function totalText(rubric: Rubric, student: MarkedStudent, decision: Decision | undefined): string {
  const { total, waiting } = scoreOf(rubric, student, decision);
  return `${waiting.length === 0 ? 'Total' : 'So far'} ${total} / ${fullMarks(rubric)}`;
}

export function studentPage(
  medium: Medium,
  rubric: Rubric,
  student: MarkedStudent,
  decision: Decision | undefined,
): Html {
  const { name, number, late, file } = student;
  const score = scoreOf(rubric, student, decision);
  // The list of checks has the others.
  const flags = flagsOf(rubric, student, decision)
    .filter(({ kind }) => kind !== 'failed' && kind !== 'open')
    .map(describeFlag);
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
        ${rubric.criteria.map((criterion) => markRow(score, criterion))}
        <p class="failed refusal" role="alert"></p>
        <output class="sum">${totalText(rubric, student, decision)}</output>
        <label class="remark">Comment <textarea name="comment" rows="3" dir="auto">${comment}</textarea></label>
        <button type="button" data-download="one">Download this feedback</button>
        <p class="quiet keys">
          <kbd>Enter</kbd> next mark by eye · <kbd>Ctrl</kbd>+<kbd>Enter</kbd> next student · <kbd>←</kbd>
          <kbd>→</kbd> browse · <kbd>Esc</kbd> class
        </p>
      </form>
      <div class="rest">
        ${checkList(medium, rubric, student)} ${sourceListing(medium, student)} ${appendix(medium, student)}
      </div>
    </div>`;
}

/** The decision after one field is edited, or why the text is refused. An empty mark goes back to the suggestion. */
export function withEdit(
  rubric: Rubric,
  student: MarkedStudent,
  decision: Decision | undefined,
  field: string,
  text: string,
): Decision | string {
  const next = { marks: { ...decision?.marks }, comment: decision?.comment ?? '', version: versionOf(student) };
  const criterion = rubric.criteria.find(({ id }) => field === `mark:${id}`);
  if (!criterion) return { ...next, comment: text };
  const { id, title, marks: most } = criterion;
  const typed = text.trim().replace(',', '.');
  if (typed === '') delete next.marks[id];
  else if (/^(?:\d+\.?\d*|\.\d+)$/.test(typed) && Number(typed) <= most) next.marks[id] = Number(typed);
  else return `${title} takes a mark from 0 to ${most}.`;
  return next;
}
