// Evidence on paper: a film is a strip of frames, and a line is an anchor.
import { countOf } from '@tortile/engine';
import type { Evidence, FeedbackCheck, Figure, Film } from '@tortile/marking';
import { isTelling, signOf, summaryOf, tellingCases, textsOf } from '../evidence/shown.ts';
import { html, type Html } from './html.ts';

/** Gives a figure's address. */
export type Painter = (figure: Figure) => string | undefined;

const mostFrames = 8;
const mostCases = 6;

function stripOf({ frames }: Film): Figure[] {
  const step = Math.ceil(frames.length / mostFrames);
  return frames.filter((_, index) => (frames.length - 1 - index) % step === 0).map(({ figure }) => figure);
}

function strip(paint: Painter, figures: readonly Figure[]): Html | false {
  const each = figures.map((figure) => {
    const { view, fault, caption, isFaulty } = figure;
    const alt = fault ? 'The drawing, with its fault in red' : 'The drawing';
    return html`<figure style="--shape: ${view.width / view.height}">
      <img src="${paint(figure)}" width="${view.width}" height="${view.height}" alt="${alt}" />
      <figcaption class="muted small">${caption}${isFaulty && html` <b class="bad">✗ has a fault</b>`}</figcaption>
    </figure>`;
  });
  return each.length > 0 && html`<div class="figures" style="--height: ${each.length > 2 ? 190 : 300}px">${each}</div>`;
}

export function pictures(paint: Painter, { figures = [], film }: Evidence): Html {
  return html`${strip(paint, figures)}${film && strip(paint, stripOf(film))}`;
}

export function linkTo(line: number | undefined): Html | false {
  return line !== undefined && line > 0 && html`<a href="#line-${line}">Line ${line}</a>`;
}

function evidence(paint: Painter, of: Evidence): Html {
  const rows = textsOf(of).map(
    ([name, text]) =>
      html`<dt class="muted small">${name}</dt>
        <dd><pre dir="auto">${text}</pre></dd>`,
  );
  return html`${rows.length > 0 && html`<dl>${rows}</dl>`}${pictures(paint, of)}`;
}

/** A check that passed is a line, with its evidence folded away. Any other is a card. */
export function check(paint: Painter, { title, verdict }: FeedbackCheck): Html {
  const { sign, word, tone } = signOf(verdict.passed);
  const [cases, summary] = [tellingCases(verdict), summaryOf(verdict)];
  const items = cases.slice(0, mostCases).map((each) => {
    const own = signOf(each.passed);
    const line = html`<p><b class="${own.tone}">${own.sign}</b> ${each.detail} ${linkTo(each.line)}</p>`;
    return html`${each.detail !== summary && line}${evidence(paint, each)}`;
  });
  const rest = cases.length - items.length;
  const more = rest > 0 && html`<p class="muted small">And ${countOf(rest, 'more case')} like these.</p>`;
  const body = html`${evidence(paint, verdict)}${items}${more}`;
  if (!verdict.passed)
    return html`<article class="check panel stack" data-tone="${tone}">
      <h3><span class="${tone}">${sign} ${word}:</span> ${title}</h3>
      ${summary && html`<p>${summary} ${cases.length === 0 && linkTo(verdict.line)}</p>`}${body}
    </article>`;
  const line = html`<b><span class="good">✓</span> ${title}.</b> <span class="muted">${verdict.detail}</span>`;
  if (!isTelling(verdict)) return html`<p>${line}</p>`;
  return html`<details>
    <summary>${line}</summary>
    <div class="stack">${body}</div>
  </details>`;
}
