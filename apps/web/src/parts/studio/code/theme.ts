import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** A hue, taken far enough towards the ink to be read as small text. */
const inked = (hue: string): string => `color-mix(in srgb, var(--${hue}) 62%, var(--ink))`;
const wash = (name: string, percent: number): string => `color-mix(in srgb, var(--${name}) ${percent}%, transparent)`;

/** The editor in the page's colours, which follow the theme by themselves. */
export const theme: Extension = EditorView.theme({
  '&': { position: 'absolute !important', inset: '0', borderRadius: 'inherit' },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55', borderRadius: 'inherit' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '38px', padding: '0 9px 0 6px' },
  '.cm-breakpoint': {
    background: 'var(--bad)',
    color: 'var(--on-accent)',
    clipPath: 'polygon(0 6%, 78% 6%, 100% 50%, 78% 94%, 0 94%)',
  },
  '.cm-current': { background: wash('accent', 13), boxShadow: 'inset 3px 0 var(--accent)' },
  '.cm-pointed': { background: wash('highlight', 20), outline: '1px dashed var(--muted)', outlineOffset: '-1px' },
  '.cm-role-keyword': { color: inked('purple'), fontWeight: 'bold' },
  '.cm-role-command': { color: 'var(--accent)', fontWeight: 'bold' },
  '.cm-role-procedure': { color: inked('blue'), fontWeight: 'bold' },
  '.cm-role-function': { color: inked('pink') },
  '.cm-role-number': { color: inked('red') },
  '.cm-role-text': { color: 'var(--good)' },
  '.cm-role-comment': { color: 'var(--muted)', fontStyle: 'italic' },
  '.cm-swatch': { position: 'relative', paddingLeft: '1.2em' },
  '.cm-swatch::before': {
    content: '""',
    position: 'absolute',
    top: 'calc(50% - 0.425em)',
    left: '0',
    boxSizing: 'border-box',
    width: '0.85em',
    height: '0.85em',
    border: '1px solid var(--muted)',
    borderRadius: '3px',
    background: 'var(--swatch)',
  },
  '.cm-lintRange-error': {
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--bad)',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '3px',
  },
  '.cm-tooltip': {
    border: '1px solid var(--line)',
    borderRadius: '8px',
    background: 'var(--surface)',
    boxShadow: 'var(--floating)',
  },
  '.cm-guide': { maxWidth: '320px', padding: '4px 8px' },
  '&.cm-focused .cm-matchingBracket': { background: wash('accent', 22) },
  '.cm-tooltip-lint': { maxWidth: '360px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)', borderRadius: '7px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 8px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-completionMatchedText': { textDecoration: 'none', fontWeight: 'bold' },
});
