import { bundledFont } from '@tortile/core';
import type { Theme } from '@tortile/engine';

const rules = (): string => `
.tortile{display:flex;flex-direction:column;box-sizing:border-box;width:100%;height:100%;overflow:hidden;border-radius:12px;
  background:var(--tortile-page);color:var(--tortile-ink);font:15px/1.25 "${bundledFont.family}",system-ui,sans-serif}
.tortile:has([data-board]:focus-visible){outline:2px solid var(--tortile-accent)}
.tortile [hidden]{display:none}
.tortile p{margin:0}
.tortile-stage{position:relative;flex:1 1 560px;min-height:0}
.tortile-stage>div{position:absolute;inset:0}
.tortile-cover{z-index:1;display:grid;place-content:center;
  background:color-mix(in srgb,var(--tortile-page) 72%,transparent);-webkit-backdrop-filter:blur(14px);backdrop-filter:blur(14px)}
.tortile-stage:has(+.tortile-story){flex-basis:280px}
.tortile-story{flex:1 1 280px;min-height:0;padding:8px 14px;overflow:auto;white-space:pre-line}
.tortile-story p{margin:0 0 8px}
.tortile-fields{display:grid;gap:6px;margin:0;padding:8px 12px}
.tortile-fields label{display:flex;align-items:center;gap:8px;font-weight:700;white-space:nowrap}
.tortile-bar{display:flex;flex-wrap:wrap;align-items:center;justify-content:center;gap:4px 12px;padding:6px 12px 8px;
  background:var(--tortile-sunken)}
.tortile-status{display:grid;flex:1 1 280px;align-content:center;height:3.6em;overflow:auto}
.tortile-status strong{font-weight:700}
.tortile-status small{color:var(--tortile-muted);font-size:13px}
.tortile-clock{font-weight:700;font-variant-numeric:tabular-nums}
.tortile-buttons{display:flex;flex-wrap:wrap;justify-content:center;gap:5px}
.tortile :is(button,input,textarea){box-sizing:border-box;min-height:40px;margin:0;padding:0 11px;border:1px solid var(--tortile-line);
  border-radius:10px;background:var(--tortile-surface);color:inherit;font:inherit;outline-offset:-2px}
.tortile :is(input,textarea){flex:1;min-width:0;padding:8px 10px;font-size:16px;font-weight:400}
.tortile textarea{font-family:ui-monospace,monospace;white-space:pre}
.tortile button{flex:none;font-weight:700;cursor:pointer;touch-action:manipulation}
.tortile button[aria-disabled]{opacity:.45;cursor:default}
.tortile button:is([aria-pressed=true],[data-primary]){border-color:transparent;background:var(--tortile-accent);color:var(--tortile-onAccent)}
`;

const styled = new WeakSet<Node>();

/** Adds the styles to the document or shadow root that an element is in, once. */
export function addStyles(element: Element): void {
  const found = element.getRootNode();
  const root = found instanceof ShadowRoot ? found : document;
  if (styled.has(root)) return;
  styled.add(root);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules());
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

export function applyTheme({ style }: HTMLElement, theme: Theme): void {
  style.colorScheme = theme.name;
  for (const name of ['page', 'surface', 'sunken', 'line', 'ink', 'muted', 'accent', 'onAccent'] as const) {
    style.setProperty(`--tortile-${name}`, theme[name]);
  }
}
