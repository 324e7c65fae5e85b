// The parts of one student's page. The marker's view, the feedback and a student's own check all show them.
import { countOf } from '@tortile/engine';
import type { Exhibit, Figure, Film, Marking } from '@tortile/marking';
import { html, type Html } from './html.ts';

/** How a page shows pictures and lines of source. */
export interface Medium {
  /** The attributes that give an `<img>` its picture. */
  sourceOf(marking: Marking, figure: Figure): Html;
  /** A way to a line of the submission. */
  linkTo(line: number, label: string): Html;
}

const mostLines = 5000;
const mostFrames = 8;

export function image(medium: Medium, marking: Marking, figure: Figure, alt: string = figure.caption): Html {
  const { width, height } = figure.view;
  return html`<img ${medium.sourceOf(marking, figure)} width="${width}" height="${height}" alt="${alt}" />`;
}

export function figures(medium: Medium, marking: Marking, all: readonly Figure[]): Html {
  const each = all.map((figure) => {
    const alt = figure.fault ? 'The drawing, with its fault in red' : 'The drawing';
    return html`<figure class="${figure.view.width > 1.5 * figure.view.height ? 'wide' : ''}">
      ${image(medium, marking, figure, alt)}
      <figcaption>${figure.caption}${figure.isFaulty && html` <b class="failed">✗ has a fault</b>`}</figcaption>
    </figure>`;
  });
  return html`<div class="figures">${each}</div>`;
}

/** A film as a strip of its frames. */
export function filmStrip(medium: Medium, marking: Marking, { caption, frames }: Film): Html {
  const step = Math.ceil(frames.length / mostFrames);
  const shown = frames.filter((_, index) => (frames.length - 1 - index) % step === 0).map(({ figure }) => figure);
  return html`<div class="film" role="group" aria-label="${caption}">${figures(medium, marking, shown)}</div>`;
}

function exhibit(medium: Medium, marking: Marking, { figures: all, film, text }: Exhibit): Html {
  return html`${all && figures(medium, marking, all)} ${film && filmStrip(medium, marking, film)}
  ${text !== undefined && html`<pre class="text" dir="auto">${text}</pre>`}`;
}

function titled(medium: Medium, marking: Marking, each: Exhibit): Html {
  return html`<section class="exhibit">
    <h3>${each.title}</h3>
    ${exhibit(medium, marking, each)}
  </section>`;
}

/** What comes before the checks. Exhibits that are only pictures stand side by side. */
export function overview(medium: Medium, marking: Marking): Html {
  const { exhibits, cover } = marking;
  const top = exhibits.filter(({ place }) => place === 'top');
  const isPictures = ({ film, text }: Exhibit): boolean => !film && text === undefined;
  const groups = top.filter(isPictures).map((each) => each.figures ?? []);
  if (cover && !top.some(({ figures: all, film }) => all?.length || film)) groups.push([cover]);
  const pictures = groups.map((group) => figures(medium, marking, group));
  return html`${groups.length > 0 && html`<section class="overview" aria-label="Pictures">${pictures}</section>`}
  ${top.filter((each) => !isPictures(each)).map((each) => titled(medium, marking, each))}`;
}

export function appendix(medium: Medium, marking: Marking): Html {
  return html`${marking.exhibits.filter(({ place }) => place === 'appendix').map((each) => titled(medium, marking, each))}`;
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
