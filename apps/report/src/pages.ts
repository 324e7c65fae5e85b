// Whole pages, as text. Nothing here needs a DOM.
import {
  criteria,
  criterionIds,
  type Decision,
  finalMarks,
  fullMarks,
  isComplete,
  type MarkedStudent,
  totalOf,
} from '@tortile/jigsaw/marking';
import { jsonInHtml } from '@tortile/read/escape';
import { html, Html } from './html.ts';
import { addressOf } from './address.ts';
import { checkList, type Medium, overview, sourceListing } from './sections.ts';
import { pageStyle, reportStyle } from './style.ts';

/** What `index.html` holds. */
export interface ClassData {
  readonly title: string;
  readonly students: readonly MarkedStudent[];
  /** How many there are in the class. It is more than `students` has if the command was stopped. */
  readonly total: number;
}

const paper: Medium = {
  sourceOf: (marking, figure) => html`src="${addressOf(marking, figure)}"`,
  linkTo: (line, label) => html`<a class="link" href="#line-${line}">${label}</a>`,
};

function page(title: string, body: Html, scripts: string = "'none'"): string {
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${scripts}`;
  const style = new Html(`<style id="report-style">${pageStyle}${reportStyle}</style>`);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>${title}</title>
        ${style}
      </head>
      <body>
        ${body}
      </body>
    </html>`.markup;
}

/** One student's feedback: a single file, with no script and nothing of any other student. */
export function feedbackPage(student: MarkedStudent, decision?: Decision): string {
  const marks = finalMarks(student, decision);
  const rows = criterionIds.map(
    (id) =>
      html`<tr>
        <th scope="row">${criteria[id].title}</th>
        <td>${marks[id] === null ? 'not marked yet' : `${marks[id]} / ${criteria[id].most}`}</td>
      </tr>`,
  );
  const body = html`<main class="report feedback">
    <header>
      <h1>${student.name}</h1>
      <p class="quiet">
        Feedback on the jigsaw${student.number && ` · ${student.number}`}${student.late && ' · sent late'}
      </p>
    </header>
    <section class="verdict">
      <h2 class="unseen">Marks</h2>
      <table>
        ${rows}
        <tr class="sum">
          <th scope="row">${isComplete(marks) ? 'Total' : 'So far'}</th>
          <td>${totalOf(marks)} / ${fullMarks}</td>
        </tr>
      </table>
      ${
        decision?.comment.trim() &&
        html`<div>
          <h3>From your marker</h3>
          <p class="comment" dir="auto">${decision.comment}</p>
        </div>`
      }
    </section>
    ${overview(paper, student)} ${checkList(paper, student)} ${sourceListing(paper, student)}
  </main>`;
  return page(`Jigsaw feedback: ${student.name}`, body);
}

/** The command's `index.html`. `script` is standalone.ts, bundled. */
export function classPage(data: ClassData, script: string): string {
  const scripts = new Html(
    `<script type="application/json" id="class">${jsonInHtml(data)}</script><script>${script}</script>`,
  );
  const body = html`<main></main>
    <noscript>This page needs JavaScript. The marks are also in marks.csv.</noscript>${scripts}`;
  return page(`Marks: ${data.title}`, body, "'unsafe-inline'");
}
