import { type Theme, themes } from '@tortile/engine';
import { html, Html } from './html.ts';

const colours = [
  'page',
  'surface',
  'sunken',
  'line',
  'shadow',
  'ink',
  'muted',
  'accent',
  'good',
  'bad',
  'highlight',
] as const;

function variablesOf(theme: Theme): string {
  const variables = colours.map((name) => `--${name}: ${theme[name]};`).join(' ');
  return `${variables} --on-accent: ${theme.onAccent}; color-scheme: ${theme.name};`;
}

const plainStyle = `
:root { ${variablesOf(themes.light)} --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; background: var(--page); color: var(--ink); accent-color: var(--accent); font: 100% / 1.4 ui-rounded, system-ui, sans-serif; }
@media screen and (prefers-color-scheme: dark) { :root { ${variablesOf(themes.dark)} } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 12px 16px 24px; }
h1, h2, h3, p, figure { margin: 0; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; }
h2 { font-size: 1.25rem; }
.stack { display: flex; flex-direction: column; gap: 12px; }
.muted { color: var(--muted); }
.small { font-size: 0.875rem; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
`;

/** A page that asks nothing of the network. `scripts` is what its policy allows of them. */
export function page(title: string, style: string, body: Html, scripts: string = "'none'"): string {
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${scripts}`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>${title}</title>
        ${new Html(`<style>${plainStyle}${style}</style>`)}
      </head>
      <body>
        ${body}
      </body>
    </html>`.markup;
}
