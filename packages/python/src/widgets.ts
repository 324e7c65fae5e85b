// A widget, as a window shows it. Python lays it out and paints it, so nothing here knows one kind from another.
import * as v from 'valibot';
import { colourSchema, itemSchema } from './items.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const place = v.pipe(v.number(), v.minValue(-1e12), v.maxValue(1e12));
const length = v.pipe(count, v.maxValue(1e12));
const box = { x: place, y: place, width: length, height: length };

/** What a screen reader or a phone's keyboard needs to know of a widget that can be used. */
const control = v.object({
  role: v.picklist(['button', 'checkbox', 'radio', 'textbox', 'slider', 'listbox', 'menu', 'progressbar', 'scrollbar']),
  isDisabled: v.optional(v.boolean()),
  hasFocus: v.optional(v.boolean()),
  isChecked: v.optional(v.boolean()),
  /** Of a text box. One that hides what is typed has only its marks as its `text`. */
  isMultiline: v.optional(v.boolean()),
  isReadOnly: v.optional(v.boolean()),
  isSecret: v.optional(v.boolean()),
  /** Counted in the code points of its `text`. They are equal at the caret. */
  selection: v.optional(v.object({ from: count, to: count })),
  /** Of a slider or a progress bar. */
  range: v.optional(v.object({ value: place, least: place, most: place })),
  /** The rows of a list or the entries of a menu that show, each with its box in the widget. */
  choices: v.optional(v.array(v.object({ text: v.string(), isSelected: v.boolean(), ...box }))),
});

const shell = v.object({
  id: count,
  /** Its class in Tk, such as `Button`, `TLabel` or `Canvas`. */
  kind: v.string(),
  /** In the window's pixels. */
  ...box,
  /** The part of it that shows, if its parents cut it off. */
  clip: v.optional(v.object(box)),
  background: v.optional(colourSchema),
  /** What is painted on it, in its own pixels, over its background and a canvas's items. */
  face: v.array(itemSchema),
  /** What it says, or what has been typed in it. */
  text: v.optional(v.string()),
  control: v.optional(control),
  /** Of a canvas: its point that is at the widget's top left corner. */
  origin: v.optional(v.object({ x: place, y: place })),
  /** The line of the program that made it, and its file unless that is the main one. */
  line: v.optional(count),
  file: v.optional(v.string()),
  /** A canvas's items, bottom first. A window's event has none, and nor has the canvas whose items are its drawing's. */
  items: v.optional(v.array(itemSchema)),
});

/** A part of a window. */
export type Widget = Readonly<v.InferOutput<typeof shell>>;

/** Checks a widget. */
export const widgetSchema: v.GenericSchema<Widget> = shell;
