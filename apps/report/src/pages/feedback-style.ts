export const feedbackStyle: string = `
body { max-width: 900px; overflow-wrap: anywhere; }
main.stack { gap: 28px; }
h2 { display: flex; justify-content: space-between; gap: 16px; }
h2 span:last-child, td { white-space: nowrap; }
h3 { font-size: 1rem; }
a { color: var(--accent); font-weight: 700; }
pre { margin: 0; font: 0.85rem / 1.5 var(--mono); white-space: pre-wrap; }
table { width: 100%; border-collapse: collapse; }
th { padding: 3px 24px 3px 0; font-weight: inherit; text-align: left; }
td { text-align: right; }
.sum { border-top: 1px solid var(--line); font-size: 1.2rem; font-weight: 700; }
.panel { padding: 14px 16px; border: 1px solid var(--line); border-radius: 12px; background: var(--surface); }
.summary { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); align-items: start; gap: 16px 40px; }
.note { padding: 8px 12px; border-left: 4px solid var(--highlight); border-radius: 8px; background: color-mix(in srgb, var(--highlight) 14%, var(--surface)); }
.words { white-space: pre-wrap; }
.check { gap: 8px; border-left: 4px solid var(--highlight); break-inside: avoid; }
.check[data-tone=bad] { border-left-color: var(--bad); }
summary { cursor: pointer; }
details > .stack { gap: 8px; margin: 8px 0 0 16px; }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 2px 12px; margin: 0; padding: 6px 10px; border-radius: 8px; background: var(--page); }
dd { margin: 0; }
.figures { display: flex; flex-wrap: wrap; gap: 10px; }
figure { flex: calc(10 * var(--shape)) 1 max(96px, var(--shape) * min(130px, 28vw)); max-width: min(100%, max(96px, var(--shape) * var(--height))); }
img { display: block; width: 100%; height: auto; border: 1px solid var(--line); border-radius: 8px; }
.source { max-height: 80vh; padding: 8px 0; overflow: auto; }
.source ol { margin: 0; padding: 0 12px 0 4em; font: 0.82rem / 1.55 var(--mono); }
.source li { padding-left: 6px; white-space: pre-wrap; tab-size: 4; }
.source li::marker { color: var(--muted); }
.source .note { margin: 4px 0; font: 0.95rem / 1.4 ui-rounded, system-ui, sans-serif; }
.source :target { outline: 2px solid var(--highlight); }
@media print { .source { max-height: none; } }
`;
