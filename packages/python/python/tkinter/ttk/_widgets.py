"""The methods of the themed widgets."""

from collections.abc import Callable
from typing import Any

from tkinter._base import node_of
from tkinter._buttons import Invoked
from tkinter._entries import Entry as ClassicEntry
from tkinter._lacking import lacking, refusal
from tkinter._menus import Menu, _setit
from tkinter._misc import Misc
from tkinter._panes import Paned
from tkinter._sliders import Scrollbar as ClassicScrollbar
from tkinter._widget import Widget as ClassicWidget
from tortile.display.errors import TclError
from tortile.display.tcl import integer, number, text_of
from tortile.loop.loop import loop
from tortile.themed import buttons, entries, frames, sliders
from tortile.themed.notebooks import TAB_OPTIONS, TNotebook
from tortile.themed.styles import STATES, is_in_states, read_states


@lacking("identify")
class Widget(ClassicWidget):
    """A widget with a style."""

    def state(self, statespec: object = None) -> tuple[str, ...]:
        """Sets states, and gives what would put them back. With no argument it gives those that are on."""
        node = self._node
        before = node.states()
        if statespec is None:
            return tuple(name for name in STATES if name in before)
        wanted = read_states(statespec)
        node.flags = {name for name in STATES if wanted.get(name, name in node.flags)}
        node.touch(may_resize=True)
        return tuple("!" * is_on + name for name, is_on in wanted.items() if is_on != (name in before))

    def instate(self, statespec: object, callback: Callable[..., object] | None = None, *args: Any, **kw: Any) -> Any:
        is_so = is_in_states(self._node.states(), statespec)
        return callback(*args, **kw) if is_so and callback else is_so


class Frame(Widget):
    _NODE = frames.TFrame


class Labelframe(Widget):
    _NODE = frames.TLabelframe


class Separator(Widget):
    _NODE = frames.TSeparator


class Sizegrip(Widget):
    _NODE = frames.TSizegrip


class Label(Widget):
    _NODE = buttons.TLabel


class Button(Widget, Invoked):
    _NODE = buttons.TButton


class Checkbutton(Widget, Invoked):
    _NODE = buttons.TCheckbutton


class Radiobutton(Widget, Invoked):
    _NODE = buttons.TRadiobutton


class Menubutton(Widget):
    _NODE = buttons.TMenubutton


class OptionMenu(Menubutton):
    """Sets a variable to one of some values. The first argument after the variable is only what it starts with."""

    def __init__(self, master: Any, variable: Any, default: object = None, *values: object, **options: Any) -> None:
        self._variable, self._callback = variable, options.pop("command", None)
        for name in set(options) - {"style", "direction", "name"}:
            raise TclError(f"unknown option -{name}")
        Menubutton.__init__(self, master, options, textvariable=variable)
        self._node.configure({"menu": Menu(self, tearoff=0)})
        self.set_menu(default, *values)

    def set_menu(self, default: object = None, *values: object) -> None:
        menu = self["menu"]
        menu.delete(0, "end")
        for value in values:
            command = self._callback and _setit(None, value, self._callback)
            menu.add_radiobutton(label=value, variable=self._variable, command=command)
        if default:
            self._variable.set(default)


class Entry(Widget, ClassicEntry):
    _NODE = entries.TEntry

    def validate(self) -> bool:
        return loop.perform(self._node.validating("forced", self._node.content))


class Settable(Entry):
    def set(self, value: object) -> None:
        loop.perform(self._node.writing(text_of(value)))


class Spinbox(Settable):
    _NODE = entries.TSpinbox


class Combobox(Settable):
    """An entry with a list to choose from."""

    _NODE = entries.TCombobox

    def current(self, newindex: object = None) -> int | None:
        if newindex is None:
            return self._node.current()
        choices = self._node.choices()
        if not 0 <= (at := len(choices) - 1 if newindex == "end" else integer(newindex)) < len(choices):
            raise TclError(f"Index {newindex} out of range")
        return Settable.set(self, choices[at])


@lacking("coords")
class Scale(Widget):
    _NODE = sliders.TScale

    def get(self, x: object = None, y: object = None) -> float:
        node = self._node
        return node.value if x is None else node.value_at(integer(y if node.axis() else x))

    def set(self, value: object) -> None:
        loop.perform(self._node.sliding(number(value)))


class Scrollbar(Widget, ClassicScrollbar):
    _NODE = sliders.TScrollbar


class Progressbar(Widget):
    _NODE = sliders.TProgressbar

    def step(self, amount: object = None) -> None:
        loop.perform(self._node.advancing(1 if amount is None else number(amount)))

    def start(self, interval: object = None) -> None:
        """Steps it every so many milliseconds, until `stop`."""
        node, ms = self._node, 50 if interval is None else integer(interval)

        def tick() -> None:
            node.timer = loop.after(ms, tick, node)
            loop.perform(node.advancing(1))

        if node.timer is None:
            tick()

    def stop(self) -> None:
        node = self._node
        if node.timer is not None:
            loop.timers.cancel(node.timer)
        node.timer = None
        loop.perform(node.advancing(-node.options["value"]))


@lacking("insert pane")
class Panedwindow(Widget, Paned):
    _NODE = frames.TPanedwindow

    def sashpos(self, index: object, newpos: object = None) -> int:
        return self._sash(index, newpos)


class Notebook(Widget):
    """Pages under tabs. A tab is given by its number, its page, or "current"."""

    _NODE = TNotebook

    def add(self, child: Any, **options: Any) -> None:
        page = node_of(child)
        is_hidden = self._node.pages.tabs.get(page, {}).get("state") == "hidden"
        self._node.put(page, None, ({"state": "normal"} if is_hidden else {}) | options)

    def insert(self, pos: object, child: Any, **options: Any) -> None:
        page = node_of(child) if isinstance(child, Misc) else self._node.page(child)
        self._node.put(page, Notebook.index(self, pos), options)

    def forget(self, tab_id: object) -> None:
        self._node.page(tab_id).unmanage()

    def hide(self, tab_id: object) -> None:
        Notebook.tab(self, tab_id, state="hidden")

    def index(self, tab_id: object) -> int:
        pages = self._node.pages.slaves()
        return len(pages) if tab_id == "end" else pages.index(self._node.page(tab_id))

    def select(self, tab_id: object = None) -> str:
        if tab_id is not None:
            self._node.select(self._node.page(tab_id))
        return self._node.current.path if self._node.current and tab_id is None else ""

    def tab(self, tab_id: object, option: str | None = None, **options: Any) -> Any:
        page = self._node.page(tab_id)
        if options:
            return self._node.put(page, None, options)
        tab = self._node.pages.tabs[page]
        return tab[TAB_OPTIONS.full_name(option)] if option else dict(tab)

    def tabs(self) -> tuple[str, ...]:
        return tuple(page.path for page in self._node.pages.slaves())

    def enable_traversal(self) -> None:
        """Control and Tab turn the pages."""
        node = self._node

        def turn(event: Any) -> str:
            if node.is_alive:
                node.turn(-1 if event.state & 1 else 1)
            return "break"

        self.winfo_toplevel().bind("<Control-Tab>", turn, add=True)


class LabeledScale(Frame):
    __init__ = refusal("ttk.LabeledScale")


LabelFrame, PanedWindow = Labelframe, Panedwindow
