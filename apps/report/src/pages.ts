// Whole pages, as text. Nothing here needs a DOM.
import {
  type ClassRecord,
  type ClassState,
  type ClassStudent,
  type Decision,
  fullMarks,
  type MarkedStudent,
  type Rubric,
  scoreOf,
} from '@tortile/marking';
import { jsonInHtml } from '@tortile/read/escape';
import { html, Html } from './html.ts';
import { addressOf } from './address.ts';
import { checkList } from './check-list.ts';
import { type Medium, overview, sourceListing } from './sections.ts';
import { pageStyle, reportStyle } from './style.ts';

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
export function feedbackPage({ rubric }: ClassState, student: ClassStudent): string {
  return pageFor(rubric, student.marked, { marks: student.given, comment: student.comment, version: '' });
}

export function pageFor(rubric: Rubric, student: MarkedStudent, decision?: Decision): string {
  const { marks, total, waiting } = scoreOf(rubric, student, decision);
  const rows = rubric.criteria.map(({ id, title, marks: most, bonus }) => {
    const mark = `${marks[id]} / ${most}${waiting.includes(id) ? ', so far' : ''}`;
    return html`<tr>
      <th scope="row">${title}${bonus && ' (bonus)'}</th>
      <td>${marks[id] === null ? 'not marked yet' : mark}</td>
    </tr>`;
  });
  const body = html`<main class="report feedback">
    <header>
      <h1>${student.name}</h1>
      <p class="quiet">
        Feedback on ${rubric.title}${student.number && ` · ${student.number}`}${student.late && ' · sent late'}
      </p>
    </header>
    <section class="verdict">
      <h2 class="unseen">Marks</h2>
      <table>
        ${rows}
        <tr class="sum">
          <th scope="row">${waiting.length === 0 ? 'Total' : 'So far'}</th>
          <td>${total} / ${fullMarks(rubric)}</td>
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
    ${overview(paper, student)} ${checkList(paper, rubric, student)} ${sourceListing(paper, student)}
  </main>`;
  return page(`${rubric.title} feedback: ${student.name}`, body);
}

/** The command's `index.html`. `script` is standalone.ts, bundled. */
export function classPage(data: ClassRecord, script: string): string {
  const scripts = new Html(
    `<script type="application/json" id="class">${jsonInHtml(data)}</script><script>${script}</script>`,
  );
  const body = html`<main></main>
    <noscript>This page needs JavaScript. The marks are also in marks.csv.</noscript>${scripts}`;
  return page(`Marks: ${data.title}`, body, "'unsafe-inline'");
}
