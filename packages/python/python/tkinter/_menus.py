"""Menus, and the buttons that open them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tkinter._base import Given, merged
from tkinter._lacking import lacking
from tkinter._variables import Variable
from tkinter._widget import Widget
from tortile.display.errors import TclError
from tortile.display.tcl import integer, one_of
from tortile.display.windows import open_windows
from tortile.loop.devices import devices
from tortile.loop.loop import loop
from tortile.loop.tasks import Work
from tortile.widgets.commands import invoke
from tortile.widgets.menus import ENTRY_OPTIONS, MenubuttonNode, MenuEntry, MenuNode

entry_kind = one_of("menu entry type", "cascade checkbutton command radiobutton separator")


def adder(kind: str) -> Callable[..., None]:
    def add(self: Menu, cnf: Given = None, **options: Any) -> None:
        Menu.insert(self, "end", kind, cnf, **options)

    return add


def inserter(kind: str) -> Callable[..., None]:
    def insert(self: Menu, index: object, cnf: Given = None, **options: Any) -> None:
        Menu.insert(self, index, kind, cnf, **options)

    return insert


def entry_at(menu: Menu, index: object) -> MenuEntry | None:
    at = menu._node.index(index)
    return None if at is None else menu._node.entries[at]


@lacking("xposition yposition")
class Menu(Widget):
    """A menu bar, or a menu that opens from one, from a button or at a point."""

    _NODE = MenuNode

    def insert(self, index: object, itemType: str, cnf: Given = None, **options: Any) -> None:
        node = self._node
        entry = MenuEntry(entry_kind(itemType), merged(cnf, options))
        node.entries.insert(max(node.index(index, True) or 0, node.options["tearoff"]), entry)
        node.touch()

    def add(self, itemType: str, cnf: Given = None, **options: Any) -> None:
        Menu.insert(self, "end", itemType, cnf, **options)

    add_cascade, insert_cascade = adder("cascade"), inserter("cascade")
    add_checkbutton, insert_checkbutton = adder("checkbutton"), inserter("checkbutton")
    add_command, insert_command = adder("command"), inserter("command")
    add_radiobutton, insert_radiobutton = adder("radiobutton"), inserter("radiobutton")
    add_separator, insert_separator = adder("separator"), inserter("separator")

    def delete(self, index1: object, index2: object = None) -> None:
        node = self._node
        first, last = node.index(index1), node.index(index1 if index2 is None else index2)
        if first is not None and last is not None:
            del node.entries[max(first, node.options["tearoff"]) : last + 1]
            node.touch()

    def index(self, index: object) -> int | None:
        return self._node.index(index)

    def type(self, index: object) -> str:
        return entry.kind if (entry := entry_at(self, index)) else ""

    def entrycget(self, index: object, option: str) -> Any:
        entry = entry_at(self, index)
        return entry.options[ENTRY_OPTIONS[entry.kind].full_name(option)] if entry else ""

    def entryconfigure(self, index: object, cnf: Any = None, **options: Any) -> Any:
        if (entry := entry_at(self, index)) is None:
            return None
        if isinstance(cnf, str) or not (cnf or options):
            return ENTRY_OPTIONS[entry.kind].described(entry.options.get, cnf)
        entry.configure(merged(cnf, options))
        return self._node.touch()

    entryconfig = entryconfigure

    def invoke(self, index: object) -> Any:
        entry = entry_at(self, index)
        return invoke(self._node.invoking(entry)) if entry else ""

    def activate(self, index: object) -> None:
        for view in self._node.views:
            view.activate(self._node.index(index))

    def post(self, x: object, y: object) -> None:
        """Opens it at a point of the monitor, over the window that the pointer is in."""
        pointed, own = devices.held or devices.hovered, self._node.window
        windows = [each for each in (pointed and pointed.window, own, *open_windows()) if each and each.is_open()]
        if windows:
            loop.perform(self._node.posting(windows[0], integer(x) - windows[0].x, integer(y) - windows[0].y))

    def tk_popup(self, x: object, y: object, entry: object = "") -> None:
        Menu.post(self, x, y)

    def unpost(self) -> None:
        for view in [view for view in self._node.views if view is not view.window.bar]:
            view.close()


class Menubutton(Widget):
    """Opens its `menu`."""

    _NODE = MenubuttonNode


class _setit:
    """The command of an option menu's entry. Programs that change the entries use it by this name."""

    def __init__(self, var: Variable | None, value: object, callback: Callable[..., object] | None = None) -> None:
        self.variable, self.value, self.callback = var, value, callback

    def __call__(self, *args: object) -> None:
        if self.variable is not None:
            self.variable.set(self.value)
        if self.callback is not None:
            invoke(chosen(self.callback, self.value, *args))


def chosen(callback: Callable[..., object], *arguments: object) -> Work:
    yield partial(callback, *arguments)


class OptionMenu(Menubutton):
    """Sets a variable to one of some values."""

    def __init__(self, master: Any, variable: Variable, value: object, *values: object, **options: Any) -> None:
        callback, name = options.pop("command", None), options.pop("name", None)
        if options:
            raise TclError(f"unknown option -{next(iter(options))}. Set it with config, once the menu is made")
        looks = {"borderwidth": 2, "indicatoron": 1, "relief": "raised", "highlightthickness": 2}
        Widget.__init__(self, master, looks, textvariable=variable, name=name)
        menu = Menu(self, name="menu", tearoff=0)
        for each in (value, *values):
            menu.add_command(label=each, command=_setit(variable, each, callback))
        self.menuname = menu._w
        self._node.configure({"menu": menu})
