import { type ClassRecord, settingOf } from '@tortile/marking';
import { embed } from './embedded.ts';
import { html, Html } from './html.ts';
import { page } from './page.ts';

/** The plain controls, which the web app has of its own. */
const style = `
body { max-width: 1400px; }
button, input, select, textarea { color: inherit; font: inherit; }
:where(button, input:not([type=checkbox], [type=range]), select, textarea) { min-width: 0; min-height: 40px; padding: 6px 10px; border: 1px solid var(--muted); border-radius: 10px; background: var(--surface); }
button { display: inline-flex; align-items: center; justify-content: center; gap: 6px; padding: 0 14px; border-color: var(--line); box-shadow: 0 2px 0 var(--shadow); color: var(--ink); font-weight: 700; cursor: pointer; }
@media (hover: hover) { button:enabled:hover { border-color: var(--accent); } }
button:disabled { opacity: 0.45; box-shadow: none; cursor: default; }
button.quiet { border-color: transparent; background: none; box-shadow: none; }
button:is(.primary, [aria-pressed=true]) { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
kbd { padding: 0 0.4em; border: 1px solid var(--line); border-radius: 6px; font: inherit; font-weight: 700; }
summary { font-weight: 700; cursor: pointer; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 1px; }
::placeholder { color: var(--muted); }
[aria-invalid=true] { border-color: var(--bad); }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.field { display: flex; flex-direction: column; gap: 4px; }
.field > span:first-child { color: var(--muted); font-size: 0.875rem; font-weight: 700; }
`;

/** The command's `index.html`. `script` is standalone.ts, bundled. */
export function classPage(record: ClassRecord, script: string): string {
  // After the start of a comment, a browser may miss the script's end.
  const scripts = new Html(`${embed(record)}<script>${script.replaceAll('<!--', '\\x3c!--')}</script>`);
  const body = html`<main></main>
    <noscript>This page needs JavaScript. The marks are also in marks.csv.</noscript>${scripts}`;
  return page(`Marks: ${record.title ?? settingOf(record).rubric.title}`, style, body, "'unsafe-inline'");
}
