// Short help for tkinter. Each row is the names of one function, what it takes, and what it does.

type Row = readonly [names: string, takes: string, does: string];

/** What the module has. */
export const tkinterRows: readonly Row[] = [
  ['Tk', '', 'Opens the main window.'],
  ['Canvas', 'parent, width, height, bg', 'Makes an area to draw on. (0, 0) is its top left, and y is down.'],
  ['Label', 'parent, text', 'Makes a piece of text.'],
  ['Button', 'parent, text, command', 'Makes a button. Give command a function, with no brackets after its name.'],
  ['Entry', 'parent, textvariable', 'Makes a box for a line of typing. Read it with get().'],
  ['Frame', 'parent', 'Makes a box that holds other widgets.'],
  ['Checkbutton', 'parent, text, variable', 'Makes a box to tick.'],
  ['Radiobutton', 'parent, text, variable, value', 'Makes one of several choices, which share a variable.'],
  ['Toplevel', 'parent', 'Opens another window.'],
  ['StringVar IntVar DoubleVar BooleanVar', 'value', 'Makes a value that widgets share. Use get() and set().'],
  ['PhotoImage', 'file', 'Loads a GIF or a PNG.'],
];

/** The methods of windows, widgets and variables. */
export const widgetRows: readonly Row[] = [
  ['pack', 'side, fill, padx, pady', 'Shows a widget, next to the one before.'],
  ['grid', 'row, column, sticky', 'Shows a widget in a cell of a table.'],
  ['place', 'x, y', 'Shows a widget at a point.'],
  ['config configure', 'option=value', 'Changes a widget’s options, such as its text.'],
  ['bind', 'event, function', 'Calls function(event) for a key such as "<Left>", or a click, "<Button-1>".'],
  ['after', 'milliseconds, function', 'Calls a function once, later.'],
  ['mainloop', '', 'Waits for keys, clicks and timers. Put it last.'],
  ['create_rectangle', 'left, top, right, bottom, fill', 'Draws a rectangle, and gives its id.'],
  ['create_oval', 'left, top, right, bottom, fill', 'Draws the oval that fits in a box, and gives its id.'],
  ['create_line', 'x1, y1, x2, y2, fill, width', 'Draws a line through points, and gives its id.'],
  ['create_polygon', 'x1, y1, x2, y2, x3, y3, fill', 'Draws a shape with these corners, and gives its id.'],
  ['create_text', 'x, y, text, font', 'Writes text around a point, and gives its id.'],
  ['create_image', 'x, y, image', 'Shows a picture around a point, and gives its id.'],
  ['move', 'item, across, down', 'Moves an item of a canvas, by its id or tag.'],
  ['coords', 'item, x1, y1, …', 'Gives an item’s points, or with numbers sets them.'],
  ['itemconfig', 'item, option=value', 'Changes an item’s options, such as its fill.'],
  ['find_overlapping', 'left, top, right, bottom', 'Gives the ids of the items that touch a box.'],
  ['delete', 'what', 'Removes a canvas’s item, or "all". In an Entry, delete(0, END) empties it.'],
  ['get', '', 'Gives what an Entry or a variable holds.'],
  ['set', 'value', 'Changes a variable, and the widgets that share it.'],
  ['insert', 'place, text', 'Puts text in an Entry, at a place such as 0 or END.'],
  ['title', 'text', 'Names a window.'],
  ['geometry', '"400x300"', 'Sets a window’s size.'],
  ['focus_set', '', 'Sends the keys to this widget.'],
  ['update', '', 'Shows what has been drawn, and handles waiting keys and clicks.'],
  ['destroy', '', 'Removes a widget, or closes a window.'],
];
