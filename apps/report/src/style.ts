import { type Theme, themes } from '@tortile/engine';

const variablesOf = ({
  name,
  page,
  surface,
  sunken,
  line,
  shadow,
  ink,
  muted,
  accent,
  onAccent,
  good,
  bad,
  highlight,
}: Theme): string =>
  Object.entries({
    page,
    surface,
    sunken,
    line,
    shadow,
    ink,
    muted,
    accent,
    'on-accent': onAccent,
    good,
    bad,
    highlight,
  })
    .map(([key, colour]) => `--${key}: ${colour};`)
    .join(' ') + ` color-scheme: ${name};`;

/** What the web app gives a report, for a page that stands alone. */
export const pageStyle: string = `
:root { ${variablesOf(themes.light)} background: var(--page); color: var(--ink); font: 100% / 1.4 ui-rounded, system-ui, sans-serif; }
@media screen and (prefers-color-scheme: dark) { :root { ${variablesOf(themes.dark)} } }
* { box-sizing: border-box; }
body { max-width: 1400px; margin: 0 auto; padding: 16px; }
h1, h2, h3, p, figure { margin: 0; }
h1 { font-size: 1.6rem; overflow-wrap: anywhere; }
button, input, textarea { min-height: 40px; padding: 6px 12px; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); color: inherit; font: inherit; }
input, textarea { border-color: var(--muted); }
button { box-shadow: 0 2px 0 var(--shadow); font-weight: 700; cursor: pointer; }
button:enabled:hover { border-color: var(--accent); }
button:disabled { opacity: 0.45; box-shadow: none; cursor: default; }
button[aria-pressed=true] { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
kbd { padding: 0 0.3em; border: 1px solid var(--line); border-radius: 5px; font: inherit; font-weight: 700; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 1px; }
.report.top { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 4px 16px; margin-bottom: 12px; }
.top .note { flex-basis: 100%; }
main.feedback { max-width: 900px; margin: 0 auto; }
`;

export const reportStyle: string = `
.report { container-type: inline-size; scroll-margin-top: 200px; }
.report small { color: var(--muted); font-size: 0.85rem; font-weight: 400; }
.report p.quiet, .report span.quiet { color: var(--muted); font-size: 0.875rem; }
.report .passed { color: var(--good); }
.report .failed { color: var(--bad); }
.report .unseen { position: absolute; clip-path: inset(50%); }
.report h2:focus { outline: none; }
.report h3 { font-size: 1.15rem; }
.report h4 { margin: 0; }
.report h4 small { margin-left: 6px; white-space: nowrap; }
.report section, .report.feedback, .report .first, .report .rest { display: flex; flex-direction: column; gap: 10px; min-width: 0; }
.report.feedback, .report .rest { gap: 24px; }
.report p { overflow-wrap: anywhere; }
.report .link { min-height: 24px; padding: 0 2px; border: 0; background: none; box-shadow: none; color: var(--accent); font-weight: 700; text-decoration: underline; }
.report .bar, .report .filters, .report .downloads, .report .steps { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.report .bar { gap: 10px 14px; margin-bottom: 16px; }
.report .bar input { flex: 1 1 10em; max-width: 18em; min-width: 0; }
.report .downloads, .report .steps { margin-left: auto; }
.report .who { flex: 1 1 12em; min-width: 0; overflow-wrap: anywhere; }
.report .note { padding: 8px 12px; border-left: 4px solid var(--highlight); border-radius: 8px; background: var(--surface); }
.report .note:empty, .report .refusal:empty { display: none; }

.report .wall { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(250px, 42cqw), 1fr)); gap: 14px; margin: 0; padding: 0; list-style: none; }
.report .tile { display: flex; flex-direction: column; align-items: stretch; justify-content: start; gap: 3px; width: 100%; height: 100%; padding: 0 0 10px; overflow: hidden; border-radius: 14px; font-weight: 400; text-align: left; }
.report .picture { display: grid; place-items: center; aspect-ratio: 1; margin-bottom: 6px; background: var(--sunken); color: var(--muted); }
.report .picture img { width: 100%; height: auto; aspect-ratio: 1; object-fit: contain; }
.report .line, .report .chips { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 6px; padding: 0 10px; }
.report .name { min-width: 0; overflow-wrap: anywhere; }
.report .total { font-size: 1.15rem; font-weight: 700; white-space: nowrap; }
.report .chips { justify-content: start; gap: 4px; margin-top: 3px; }
.report .chip { padding: 1px 8px; border: 1px solid; border-radius: 99px; font-size: 0.8rem; font-weight: 700; vertical-align: middle; }
.report .flag { border-color: var(--highlight); background: var(--highlight); color: #22303a; }

.report .student { display: grid; grid-template: 'first marks' auto 'rest marks' 1fr / minmax(0, 1fr) 300px; gap: 24px; align-items: start; }
.report .first { grid-area: first; }
.report .rest { grid-area: rest; }
.report .student:not(:has(.first > *)) { row-gap: 0; }
.report .marks, .report .verdict, .report .check { padding: 14px 16px; border: 1px solid var(--line); border-radius: 12px; background: var(--surface); }
.report .marks { position: sticky; top: 12px; grid-area: marks; display: flex; flex-direction: column; gap: 8px; }
.report .mark { display: grid; grid-template-columns: 1fr 4.2em minmax(1.6em, auto); align-items: center; gap: 6px; font-weight: 700; line-height: 1.15; }
.report .mark small { display: block; }
.report .mark input { min-width: 0; text-align: right; }
.report .mark input[placeholder='']:placeholder-shown { border-color: var(--highlight); box-shadow: 0 0 0 2px var(--highlight); }
.report .mark input[aria-invalid=true] { border-color: var(--bad); outline-color: var(--bad); }
.report .sum { font-size: 1.2rem; font-weight: 700; text-align: right; }
.report .remark { display: grid; gap: 4px; font-weight: 700; }
.report textarea { width: 100%; font-weight: 400; resize: vertical; }
.report .keys { line-height: 1.7; }
@media (hover: none) { .report .keys { display: none; } }

.report .figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(190px, 40%), 1fr)); gap: 10px; align-content: start; }
.report .figures img { display: block; width: 100%; height: auto; border-radius: 8px; background: var(--sunken); }
.report .figures img[data-picture] { color: transparent; }
.report:not(main) .figures img { cursor: zoom-in; }
.report figcaption { padding-top: 2px; color: var(--muted); font-size: 0.85rem; }
.report .check .figures { grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)); }
.report .check .figures:has(figure:nth-child(3)):not(:has(.wide)) { grid-template-columns: repeat(4, 1fr); }
.report .check .case .figures, .report .check .film .figures { grid-template-columns: repeat(auto-fill, minmax(min(190px, 40%), 1fr)); }
.report .figures .enlarged { grid-column: 1 / -1; }
.report .figures .enlarged img { max-height: 85vh; object-fit: contain; cursor: zoom-out; }
.report .overview { display: grid; grid-template-columns: 1fr 1fr; }
.report .overview .figures { grid-template-columns: 1fr 1fr; }
.report .overview figure:only-child { grid-column: 1 / -1; }
.report .check { display: grid; gap: 8px; border-left: 4px solid var(--bad); break-inside: avoid; }
.report .unmade { border-left-color: var(--highlight); }
.report .passes { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)); gap: 6px 20px; margin: 4px 0 0; padding: 0; list-style: none; }
.report .passes li { display: flex; gap: 8px; }
.report .passes .quiet { display: block; }
.report .passes li > div { flex: 1; min-width: 0; }
.report .passes li:has(details[open]) { grid-column: 1 / -1; }
.report summary { min-height: 24px; color: var(--accent); font-size: 0.875rem; font-weight: 700; cursor: pointer; }
.report .check > p:empty { display: none; }
.report .case { display: grid; gap: 8px; padding-block: 8px; border-top: 1px solid var(--line); }
.report .evidence { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 4px 12px; margin: 0; }
.report .evidence dt { color: var(--muted); font-size: 0.85rem; }
.report .evidence dd { margin: 0; }
.report pre { margin: 0; font: 0.85rem / 1.5 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.report pre.text { padding: 12px 16px; border: 1px solid var(--line); border-radius: 12px; background: var(--surface); }

.report .source { position: relative; max-height: 70vh; overflow: auto; border: 1px solid var(--line); border-radius: 12px; background: var(--surface); }
.report .source ol { width: max-content; min-width: 100%; margin: 0; padding: 8px 12px 8px 4.5em; font: 0.82rem / 1.5 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; }
.report .source li { padding-left: 6px; border-left: 4px solid transparent; white-space: pre; }
.report .source li::marker { color: var(--muted); }
.report .source .comment { color: var(--good); }
.report .source .bare { border-color: var(--highlight); }
.report .source .here, .report .source :target { background: color-mix(in srgb, var(--highlight) 30%, transparent); }

.report .verdict { flex-flow: row wrap; gap: 16px 40px; }
.report .verdict table { border-collapse: collapse; }
.report .verdict th { padding: 2px 32px 2px 0; font-weight: inherit; text-align: left; }
.report .verdict td { padding: 2px 0; text-align: right; }
.report .verdict .sum { border-top: 1px solid var(--line); }
.report .verdict div { flex: 1 1 16em; }
.report .verdict .comment { white-space: pre-wrap; }

@container (max-width: 760px) {
  .report .student { grid-template: 'first' 'marks' 'rest' / minmax(0, 1fr); }
  .report .student:not(:has(.first > *)) { row-gap: 16px; }
  .report .marks { position: static; }
  .report .check .figures:has(figure:nth-child(3)):not(:has(.wide)) { grid-template-columns: 1fr 1fr; }
}
@container (max-width: 520px) {
  .report .overview { grid-template-columns: 1fr; }
  .report .overview .figures { grid-template-columns: repeat(4, 1fr); gap: 6px; }
  .report .downloads, .report .steps { flex: 1 1 100%; flex-wrap: nowrap; justify-content: space-between; }
  .report .downloads button { flex: 1; padding-inline: 6px; font-size: 0.875rem; }
  .report .bar input { max-width: none; }
  .report .total { font-size: 1rem; }
}
@media print { .report .source { max-height: none; } }
`;
