"""What stands in for the Tcl interpreter, which programs reach as `widget.tk`."""

from collections.abc import Callable
from typing import Any, ClassVar

from tortile.display.errors import TclError
from tortile.display.tcl import boolean, integer, list_of, number, text_of

ANSWERS: dict[str, object] = {
    "tk scaling": 96 / 72,
    "tk windowingsystem": "x11",
    "info patchlevel": "8.6.13",
    "info tclversion": "8.6",
}
# Commands that are about the window's frame or its place on the monitor, which are not in the picture.
WITHOUT_EFFECT = ("wm ", "tk::PlaceWindow", "::tk::PlaceWindow", "encoding system", "tk appname", "tk scaling")


class App:
    # The `Tk` that widgets, variables and pictures belong to if they are given no master.
    default_root: Any = None
    # Each does a command and gives True, if the command is one that it knows.
    commands: ClassVar[list[Callable[[str], bool]]] = []

    def call(self, *words: object) -> object:
        command = " ".join(map(text_of, words))
        if command in ANSWERS or command.startswith(WITHOUT_EFFECT):
            return ANSWERS.get(command, "")
        if any(run(command) for run in App.commands):
            return ""
        raise TclError(f'there is no Tcl here to run "{command[:60]}". Use the methods of tkinter')

    eval = call

    def createcommand(self, name: str, function: Callable[..., object]) -> None:
        """Programs use it for macOS's Quit, which never comes."""

    def deletecommand(self, name: str) -> None:
        pass

    splitlist = staticmethod(list_of)
    getint = staticmethod(integer)
    getdouble = staticmethod(number)
    getboolean = staticmethod(boolean)


class Gone:
    """Takes the place of a destroyed widget's insides."""

    is_alive = False

    def __init__(self, path: str) -> None:
        self.path = path

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        raise TclError(f'invalid command name "{self.path}". The widget has been destroyed')
