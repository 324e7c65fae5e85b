import { listOf } from '@tortile/engine';
import {
  type BankComment,
  type ClassState,
  type ClassStudent,
  type Feedback,
  type FeedbackCheck,
  type FeedbackCriterion,
  feedbackOf,
  type Figure,
  pause,
} from '@tortile/marking';
import { addressOf, loadFontsOf } from '../evidence/address.ts';
import { linesOf, mostLines, overviewOf } from '../evidence/shown.ts';
import { check, linkTo, type Painter, pictures } from './feedback-evidence.ts';
import { feedbackStyle } from './feedback-style.ts';
import { html, type Html } from './html.ts';
import { page } from './page.ts';

function markOf({ mark, most, isWaiting }: FeedbackCriterion): string {
  return mark === null ? 'not marked yet' : `${mark} / ${most}${isWaiting ? ', so far' : ''}`;
}

function banked({ text, deduction }: BankComment): Html {
  return html`<p class="note"><span dir="auto">${text}</span>${deduction > 0 && html` <b>−${deduction}</b>`}</p>`;
}

function summary(feedback: Feedback): Html {
  const { criteria, comments, comment, notes, deducted, penalty, total, most, isComplete } = feedback;
  const row = (title: string, mark: string, kind: string = ''): Html =>
    html`<tr class="${kind}">
      <th scope="row">${title}</th>
      <td>${mark}</td>
    </tr>`;
  const words = [
    ...(comment.trim() ? [html`<p class="words" dir="auto">${comment}</p>`] : []),
    ...comments.map(banked),
    ...notes.map(
      ({ line, text }) =>
        html`<p class="note">
          ${linkTo(line) || 'On an earlier version:'} <span class="words" dir="auto">${text}</span>
        </p>`,
    ),
  ];
  return html`<section class="summary panel">
    <h2 class="spoken">Marks</h2>
    <table>
      ${criteria.map((each) => row(`${each.title}${each.bonus ? ' (bonus)' : ''}`, markOf(each)))}
      ${deducted > 0 && row('From the comments', `−${deducted}`)} ${penalty > 0 && row('Late', `−${penalty}`)}
      ${row(isComplete ? 'Total' : 'So far', `${total} / ${most}`, 'sum')}
    </table>
    ${
      words.length > 0 &&
      html`<div class="stack">
        <h3>From your marker</h3>
        ${words}
      </div>`
    }
  </section>`;
}

/** Where one cause has left several checks open, it is told once. */
function checkList(paint: Painter, checks: readonly FeedbackCheck[]): Html[] {
  const isBare = ({ verdict }: FeedbackCheck): boolean =>
    verdict.passed === null && verdict.cause !== 'doubt' && !verdict.figures;
  const open = checks.filter(isBare);
  const causes = [...new Set(open.map(({ verdict }) => verdict.detail))].map((detail) => {
    const titles = open.filter(({ verdict }) => verdict.detail === detail).map(({ title }) => title);
    return html`<p class="note"><b>Not judged:</b> ${titles.join(' · ')}. ${detail}</p>`;
  });
  const [passes, faults] = [true, false].map((isPass) =>
    checks
      .filter((each) => !isBare(each) && (each.verdict.passed === true) === isPass)
      .map((each) => check(paint, each)),
  );
  return [...faults, ...causes, ...passes];
}

function criterionPart(paint: Painter, criterion: FeedbackCriterion): Html | false {
  const { title, remark, comments, checks } = criterion;
  if (!remark && comments.length + checks.length === 0) return false;
  return html`<section class="stack">
    <h2><span>${title}</span> <span>${markOf(criterion)}</span></h2>
    ${remark && html`<p class="muted">${remark}</p>`} ${comments.map(banked)} ${checkList(paint, checks)}
  </section>`;
}

function sourcePart({ work: { main, source }, notes }: Feedback): Html | false {
  const lines = linesOf(source).slice(0, mostLines);
  const items = lines.map((text, index) => {
    const own = notes.filter(({ line }) => line === index + 1).map((note) => html`<p class="note">${note.text}</p>`);
    return html`<li id="line-${index + 1}">${text.slice(0, 1000)}${own}</li>`;
  });
  if (items.length === 0) return false;
  return html`<section class="stack">
    <h2>${main}</h2>
    <div class="source panel" tabindex="0" role="group" aria-label="The source">
      <ol>
        ${items}
      </ol>
    </div>
  </section>`;
}

function bodyOf(feedback: Feedback, paint: Painter): Html {
  const { title, name, number, partners, isLate, criteria, flags, exhibits, work } = feedback;
  const about = [
    `Feedback on ${title}`,
    number,
    partners.length > 0 && `with ${listOf(partners)}`,
    isLate && 'sent late',
  ];
  const { figures, others } = overviewOf({ exhibits, cover: work.cover });
  const shown = others.map(
    (each) =>
      html`<section class="stack">
        <h2>${each.title}</h2>
        ${pictures(paint, each)}${each.text !== undefined && html`<pre class="panel" dir="auto">${each.text}</pre>`}
      </section>`,
  );
  const warnings = work.warnings.map((warning) => html`<p class="note">${warning}</p>`);
  return html`<main class="stack">
    <header>
      <h1>${name}</h1>
      <p class="muted">${about.filter(Boolean).join(' · ')}</p>
    </header>
    ${summary(feedback)} ${pictures(paint, { figures })} ${shown} ${criteria.map((each) => criterionPart(paint, each))}
    ${
      flags.length + warnings.length > 0 &&
      html`<section class="stack">
        <h2>Notes that cost no marks</h2>
        ${checkList(paint, flags)}${warnings}
      </section>`
    }
    ${sourcePart(feedback)}
  </main>`;
}

/** One student's feedback: a single file, with no script and nothing of any other student. */
export async function feedbackPage(state: Pick<ClassState, 'rubric'>, student: ClassStudent): Promise<string> {
  const feedback = feedbackOf(state, student);
  // A first pass only finds the pictures, whose fonts must be loaded before they are drawn.
  const figures: Figure[] = [];
  bodyOf(feedback, (figure) => void figures.push(figure));
  await loadFontsOf(feedback.work, figures);
  const addresses = new Map<Figure, string | undefined>();
  for (const figure of new Set(figures)) {
    await pause();
    addresses.set(figure, addressOf(feedback.work, figure));
  }
  const body = bodyOf(feedback, (figure) => addresses.get(figure));
  return page(`${feedback.title} feedback: ${feedback.name}`, feedbackStyle, body);
}
