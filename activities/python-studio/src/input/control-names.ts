import type { Widget } from '@tortile/python';

const plainNames = {
  button: 'Button',
  checkbox: 'Tick box',
  radio: 'Choice',
  textbox: 'Text',
  slider: 'Slider',
  listbox: 'List',
  menu: 'Menu',
  progressbar: 'Progress',
  scrollbar: 'Scroll bar',
};

/** A label further off than this many pixels belongs to something else. */
const reach = { across: 200, down: 30 };

/** How far a label is to the left of a control or above it, or `Infinity` if it is neither. One beside it is nearer. */
function gapBetween(label: Widget, { x, y, width, height }: Widget): number {
  const [left, above] = [x - label.x - label.width, y - label.y - label.height];
  if (left >= 0 && left < reach.across && above < 0 && label.y < y + height) return left;
  if (above >= 0 && above < reach.down && left < 0 && label.x < x + width) return reach.across + above;
  return Infinity;
}

/** What a screen reader calls a control. Tk ties no label to a field, so it is the one that the eye would take. */
export function controlName(widget: Widget, widgets: readonly Widget[]): string {
  const role = widget.control?.role ?? 'button';
  if (role === 'button' || role === 'checkbox' || role === 'radio') return widget.text?.trim() || plainNames[role];
  let [name, least] = [plainNames[role], Infinity];
  for (const label of role === 'menu' || role === 'scrollbar' ? [] : widgets) {
    const text = label.control || /frame/i.test(label.kind) ? undefined : label.text?.trim();
    const gap = gapBetween(label, widget);
    if (!text || gap >= least) continue;
    name = text;
    least = gap;
  }
  return name;
}
