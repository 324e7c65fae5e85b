"""What widgets share: variables and commands by name, the clipboard, the selection, and default options."""

from collections.abc import Callable
from typing import Any

from tkinter._base import Base
from tkinter._defaults import add_default, defaults, set_palette
from tkinter._variables import get_variable, set_variable
from tortile.display.errors import TclError
from tortile.display.tcl import boolean, integer, number, text_of
from tortile.loop.loop import loop
from tortile.widgets.commands import COMMANDS, register
from tortile.widgets.selection import selection
from tortile.widgets.variables import cell_of


class Listener:
    """Notes that a variable has been set."""

    has_heard = False

    def hear(self) -> None:
        self.has_heard = True


class Sharing(Base):
    def setvar(self, name: object = "PY_VAR", value: object = "1") -> None:
        set_variable(str(name), value)

    def getvar(self, name: object = "PY_VAR") -> Any:
        return get_variable(str(name))

    def wait_variable(self, name: object = "PY_VAR") -> None:
        """Handles events until the variable is set."""
        cell, listener = cell_of(str(name)), Listener()
        cell.watchers[listener] = None

        def is_over() -> bool:
            if listener.has_heard:
                cell.watchers.pop(listener, None)
            return listener.has_heard

        loop.wait_until(is_over)

    waitvar = wait_variable
    getint, getdouble, getboolean = staticmethod(integer), staticmethod(number), staticmethod(boolean)

    def register(self, func: Callable[..., object], subst: object = None, needcleanup: object = 1) -> str:
        """A name for a function, to give in a command with such words as "%P"."""
        return register(func)

    _register = register

    def deletecommand(self, name: str) -> None:
        COMMANDS.pop(name, None)

    def clipboard_clear(self, **options: object) -> None:
        selection.clipboard = None

    def clipboard_append(self, string: object, **options: object) -> None:
        selection.clipboard = (selection.clipboard or "") + text_of(string)

    def clipboard_get(self, **options: object) -> str:
        if selection.clipboard is None:
            raise TclError('CLIPBOARD selection doesn\'t exist or form "STRING" not defined')
        return selection.clipboard

    def selection_get(self, **options: object) -> str:
        if options.get("selection") == "CLIPBOARD":
            return Sharing.clipboard_get(self)
        if not (text := selection.owner and selection.owner.is_alive and selection.owner.selected_text()):
            raise TclError('PRIMARY selection doesn\'t exist or form "STRING" not defined')
        return text

    def selection_clear(self, **options: object) -> None:
        if selection.owner is not None and selection.owner.is_alive:
            selection.owner.lose_selection()

    def option_add(self, pattern: str, value: object, priority: object = None) -> None:
        """Gives an option, such as "*Button.font", to the widgets that are made from now on."""
        add_default(pattern, value, priority)

    def option_clear(self) -> None:
        defaults.clear()

    def tk_setPalette(self, *args: object, **options: object) -> None:
        pairs = {"background": args[0]} if len(args) == 1 else dict(zip(map(str, args[::2]), args[1::2], strict=True))
        set_palette(pairs | options)
