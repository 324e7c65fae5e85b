// The parts of one student's page. The marker's view, the feedback and a student's own check all show them.
import { countOf } from '@tortile/engine';
import { type CheckId, checkIds, checks, criteria, type Figure, type Marking } from '@tortile/jigsaw/marking';
import { html, type Html } from './html.ts';

/** How a page shows pictures and lines of source. */
export interface Medium {
  /** The attributes that give an `<img>` its picture. */
  sourceOf(marking: Marking, figure: Figure): Html;
  /** A way to a line of the submission. */
  linkTo(line: number, label: string): Html;
}

const mostLines = 5000;

export function image(medium: Medium, marking: Marking, figure: Figure, alt: string = figure.caption): Html {
  const { width, height } = figure.view;
  return html`<img ${medium.sourceOf(marking, figure)} width="${width}" height="${height}" alt="${alt}" />`;
}

function figures(
  medium: Medium,
  marking: Marking,
  all: readonly Figure[],
  isFaulty?: (index: number) => boolean,
): Html {
  const each = all.map((figure, index) => {
    const alt = figure.fault ? 'The drawing, with its fault in red' : 'The drawing';
    return html`<figure class="${figure.view.width > 1.5 * figure.view.height ? 'wide' : ''}">
      ${image(medium, marking, figure, alt)}
      <figcaption>${figure.caption}${isFaulty?.(index) && html` <b class="failed">✗ has a fault</b>`}</figcaption>
    </figure>`;
  });
  return html`<div class="figures">${each}</div>`;
}

/** The solved picture, beside the four pieces. */
export function overview(medium: Medium, marking: Marking): Html {
  const { solved, pieces } = marking;
  if (!solved && pieces.length === 0) return html``;
  return html`<section class="overview" aria-label="The picture and its pieces">
    ${solved && figures(medium, marking, [solved])} ${figures(medium, marking, pieces)}
  </section>`;
}

function countsTowards(id: CheckId): string {
  const { criterion } = checks[id];
  return criterion ? criteria[criterion].title : 'Costs no marks';
}

function failedCheck(medium: Medium, marking: Marking, id: CheckId): Html {
  const { detail, line, figures: shown = [] } = marking.checks[id];
  return html`<article class="check" data-check="${id}">
    <h4><span class="failed">✗ Failed:</span> ${checks[id].title} <small>${countsTowards(id)}</small></h4>
    <p>${detail} ${line !== undefined && medium.linkTo(line, `Go to line ${line}`)}</p>
    ${shown.length > 0 && figures(medium, marking, shown)}
  </article>`;
}

/** Checks that one cause stopped are told together. */
function unmadeChecks({ checks: results }: Marking): Html[] {
  const unmade = checkIds.filter((id) => results[id].passed === null);
  return [...new Set(unmade.map((id) => results[id].detail))].map((detail) => {
    const ids = unmade.filter((id) => results[id].detail === detail);
    return html`<article class="check unmade">
      <h4>${countOf(ids.length, 'check')} could not be made</h4>
      <p>${detail.replace('Not checked. ', '')}</p>
      ${ids.length < checkIds.length && html`<p class="quiet">${ids.map((id) => checks[id].title).join(' · ')}</p>`}
    </article>`;
  });
}

/** Every check: the failed ones first, each with its fault drawn. */
export function checkList(medium: Medium, marking: Marking): Html {
  const idsWhere = (passed: boolean): CheckId[] => checkIds.filter((id) => marking.checks[id].passed === passed);
  const passed = idsWhere(true).map(
    (id) =>
      html`<li>
        <span class="passed">✓</span
        ><span><b>${checks[id].title}.</b> <span class="quiet">${marking.checks[id].detail}</span></span>
      </li>`,
  );
  return html`<section>
    <h3>
      Checks
      <small
        >${passed.length} of ${checkIds.length} passed${marking.python && `, under Python ${marking.python}`}</small
      >
    </h3>
    ${idsWhere(false).map((id) => failedCheck(medium, marking, id))} ${unmadeChecks(marking)}
    ${marking.warnings.map((warning) => html`<p class="note"><b>Note:</b> ${warning}</p>`)}
    ${
      passed.length > 0 &&
      html`<ul class="passes" aria-label="Passed">
        ${passed}
      </ul>`
    }
  </section>`;
}

export function attemptList(medium: Medium, marking: Marking): Html {
  const { sets } = marking;
  if (sets.length === 0) return html``;
  const all = sets.map(({ figure }) => figure);
  return html`<section class="attempts">
    <h3>Attempts <small>as the program draws them</small></h3>
    ${figures(medium, marking, all, (index) => sets[index].isFaulty)}
  </section>`;
}

export function sourceListing(medium: Medium, { main, source, uncommented }: Marking): Html {
  if (source === '') return html``;
  const lines = source.replace(/\n$/, '').split('\n');
  const isBare = (line: number): boolean => uncommented.some(({ from, to }) => line >= from && line <= to);
  const listing = lines.slice(0, mostLines).map((text, index) => {
    const kinds = [isBare(index + 1) && 'bare', text.trimStart().startsWith('#') && 'comment']
      .filter(Boolean)
      .join(' ');
    return html`<li id="line-${index + 1}" class="${kinds}">${text.slice(0, 1000)}</li>`;
  });
  const stretches = uncommented
    .slice(0, 12)
    .map(({ from, to }) => html` ${medium.linkTo(from, `lines ${from}–${to}`)}`);
  return html`<section>
    <h3>
      Source
      <small
        >${main}, ${countOf(lines.length, 'line')}${lines.length > mostLines && ', of which 5,000 are shown'}</small
      >
    </h3>
    ${stretches.length > 0 && html`<p class="note"><b>Long stretches of drawing with no comment:</b>${stretches}</p>`}
    <div class="source" tabindex="0" role="group" aria-label="The source">
      <ol>
        ${listing}
      </ol>
    </div>
  </section>`;
}
