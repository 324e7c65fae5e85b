import { countOf } from '@tortile/engine';
import {
  type Case,
  checksOf,
  type Evidence,
  type ListedCheck,
  type Marking,
  type Rubric,
  scoreOf,
  type Verdict,
} from '@tortile/marking';
import { html, type Html } from './html.ts';
import { figures, filmStrip, type Medium } from './sections.ts';

interface Row extends ListedCheck {
  readonly verdict: Verdict;
}

const mostCases = 6;

function hasEvidence({ did, expected, came, figures: all, film }: Evidence): boolean {
  return [did, expected, came, all, film].some((part) => part !== undefined);
}

function evidence(medium: Medium, marking: Marking, { did, expected, came, figures: all, film }: Evidence): Html {
  const texts = Object.entries({ Did: did, Expected: expected, Came: came }).filter(([, text]) => text !== undefined);
  const rows = texts.map(
    ([name, text]) =>
      html`<dt>${name}</dt>
        <dd><pre dir="auto">${text}</pre></dd>`,
  );
  return html`${rows.length > 0 && html`<dl class="evidence">${rows}</dl>`} ${all && figures(medium, marking, all)}
  ${film && filmStrip(medium, marking, film)}`;
}

function sentence(medium: Medium, { detail, line }: Case): Html {
  return html`${detail} ${line !== undefined && medium.linkTo(line, `Go to line ${line}`)}`;
}

function caseList(medium: Medium, marking: Marking, cases: readonly Case[]): Html {
  const items = cases.slice(0, mostCases).map((each) => {
    const [kind, sign] = each.passed ? ['passed', '✓'] : each.passed === false ? ['failed', '✗'] : ['quiet', 'Open:'];
    return html`<div class="case">
      <p><b class="${kind}">${sign}</b> ${sentence(medium, each)}</p>
      ${evidence(medium, marking, each)}
    </div>`;
  });
  const rest = cases.length - mostCases;
  return html`${items}${rest > 0 && html`<p class="quiet">And ${countOf(rest, 'more case')} like these.</p>`}`;
}

/** A check that failed, or that is open and has something to show. */
function card(medium: Medium, marking: Marking, { id, title, criterion, verdict }: Row): Html {
  const { passed, cases } = verdict;
  const wrong = cases?.filter((each) => !each.passed) ?? [];
  const count = cases && cases.length > 1 && `${cases.length - wrong.length} of ${cases.length} cases pass.`;
  const label = passed === null ? html`<span>Open:</span>` : html`<span class="failed">✗ Failed:</span>`;
  return html`<article class="check ${passed === null && 'unmade'}" data-check="${id}">
    <h4>${label} ${title} <small>${criterion?.title ?? 'Costs no marks'}</small></h4>
    <p>${wrong.length > 0 ? count : sentence(medium, verdict)}</p>
    ${evidence(medium, marking, verdict)} ${caseList(medium, marking, wrong)}
  </article>`;
}

/** Checks that one cause left open are told together. */
function openChecks(rows: readonly Row[], all: number): Html[] {
  return [...new Set(rows.map(({ verdict }) => verdict.detail))].map((detail) => {
    const titles = rows.filter(({ verdict }) => verdict.detail === detail).map(({ title }) => title);
    return html`<article class="check unmade">
      <h4>${countOf(titles.length, 'check')} left to the marker</h4>
      <p>${detail}</p>
      ${titles.length < all && html`<p class="quiet">${titles.join(' · ')}</p>`}
    </article>`;
  });
}

function pass(medium: Medium, marking: Marking, { title, verdict }: Row): Html {
  const cases = verdict.cases?.filter(hasEvidence) ?? [];
  const shown = html`<details>
    <summary>Evidence</summary>
    ${evidence(medium, marking, verdict)} ${caseList(medium, marking, cases)}
  </details>`;
  return html`<li>
    <span class="passed">✓</span>
    <div>
      <b>${title}.</b> <span class="quiet">${verdict.detail}</span>
      ${(hasEvidence(verdict) || cases.length > 0) && shown}
    </div>
  </li>`;
}

/** Every check: the failed ones first, each with its evidence. */
export function checkList(medium: Medium, rubric: Rubric, marking: Marking): Html {
  const { checks } = scoreOf(rubric, marking);
  const rows = checksOf(rubric).map((check): Row => ({ ...check, verdict: checks[check.id] }));
  const rowsWhere = (passed: boolean | null): Row[] => rows.filter(({ verdict }) => verdict.passed === passed);
  const shows = ({ verdict }: Row): boolean => [verdict, ...(verdict.cases ?? [])].some(hasEvidence);
  const passes = rowsWhere(true).map((row) => pass(medium, marking, row));
  const notes = marking.warnings.map((warning) => html`<p class="note"><b>Note:</b> ${warning}</p>`);
  if (rows.length === 0) return html`${notes.length > 0 && html`<section>${notes}</section>`}`;
  return html`<section>
    <h3>
      Checks
      <small>${passes.length} of ${rows.length} passed${marking.python && `, under Python ${marking.python}`}</small>
    </h3>
    ${[...rowsWhere(false), ...rowsWhere(null).filter(shows)].map((row) => card(medium, marking, row))}
    ${openChecks(
      rowsWhere(null).filter((row) => !shows(row)),
      rows.length,
    )}
    ${notes}
    ${
      passes.length > 0 &&
      html`<ul class="passes" aria-label="Passed">
        ${passes}
      </ul>`
    }
  </section>`;
}
