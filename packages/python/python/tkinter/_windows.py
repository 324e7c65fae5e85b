"""`Tk` and `Toplevel`. A window's frame is not in its picture, so what is asked of that is only remembered."""

import re
from collections.abc import Callable
from types import TracebackType
from typing import Any

from tkinter._app import App
from tkinter._base import Base, Given, merged
from tkinter._lacking import lacking
from tkinter._misc import Misc
from tortile.display.desktop import MONITOR, desktop
from tortile.display.errors import TclError
from tortile.display.tcl import boolean, integer, one_of, text_of
from tortile.display.windows import Window
from tortile.loop.loop import loop

GEOMETRY = re.compile(r"=?(?:(\d+)x(\d+))?(?:([+-])(-?\d+)([+-])(-?\d+))?")
window_state = one_of("argument", "normal iconic withdrawn zoomed")


def remembered(name: str, default: object) -> Callable[..., Any]:
    """A method that sets something with no effect on the picture, or with no arguments gives it."""

    def method(self: Base, *arguments: object, **options: object) -> object:
        given = [each for each in (*arguments, *options.values()) if each is not None]
        if given:
            self._node.wishes[name] = given[0] if len(given) == 1 else tuple(given)
        return "" if given else self._node.wishes.get(name, default)

    return method


@lacking("colormapwindows forget frame iconwindow manage wm_colormapwindows wm_forget wm_frame wm_iconwindow wm_manage")
class Wm(Base):
    def wm_title(self, string: object = None) -> str:
        if string is None:
            return self._node.title
        self._node.title = text_of(string)
        self._node.touch()
        return ""

    def wm_geometry(self, newGeometry: object = None) -> str:
        window = self._node
        if newGeometry is None:
            return "{2}x{3}+{0}+{1}".format(*window.box_in_parent())
        if not (parts := GEOMETRY.fullmatch(text_of(newGeometry))):
            raise TclError(f'bad geometry specifier "{text_of(newGeometry)}"')
        if parts[1] or not parts[0]:
            window.resize((int(parts[1]), int(parts[2])) if parts[1] else None)
        if parts[3]:
            width, height = window.size or window.requested
            window.x = int(parts[4]) if parts[3] == "+" else MONITOR[0] - width - int(parts[4])
            window.y = int(parts[6]) if parts[5] == "+" else MONITOR[1] - height - int(parts[6])
        return ""

    def wm_minsize(self, width: object = None, height: object = None) -> tuple[int, int] | None:
        if width is None:
            return self._node.least
        self._node.least, self._node.needs_layout = (integer(width), integer(height)), True
        return None

    def wm_maxsize(self, width: object = None, height: object = None) -> tuple[int, int] | None:
        if width is None:
            return min(self._node.most, MONITOR)
        self._node.most, self._node.needs_layout = (integer(width), integer(height)), True
        return None

    def wm_state(self, newstate: object = None) -> str:
        if newstate is None:
            return self._node.state
        self._node.set_state(window_state(newstate))
        return ""

    def wm_withdraw(self) -> str:
        return Wm.wm_state(self, "withdrawn")

    def wm_iconify(self) -> str:
        return Wm.wm_state(self, "iconic")

    def wm_deiconify(self) -> str:
        return Wm.wm_state(self, "normal")

    def wm_protocol(self, name: str | None = None, func: Callable[[], object] | None = None) -> Any:
        if name == "WM_DELETE_WINDOW" and func is not None:
            self._node.on_close = func if callable(func) else None
        return ""

    def wm_attributes(self, *arguments: object, **options: object) -> object:
        names = [text_of(name).removeprefix("-") for name in arguments[::2]]
        wishes = self._node.wishes
        if len(arguments) == 1:
            return wishes.get(names[0], 1.0 if names[0] == "alpha" else 0)
        given = dict(zip(names, arguments[1::2], strict=False)) | options
        wishes |= given
        if "fullscreen" in given or "zoomed" in given:
            self._node.set_state("zoomed" if boolean(given.get("fullscreen", given.get("zoomed"))) else "normal")
        return ""

    def wm_iconbitmap(self, bitmap: object = None, default: object = None) -> str:
        """X11 refuses Windows' icons, but a program that ran on its author's computer should run here."""
        return ""

    wm_resizable = remembered("resizable", (1, 1))
    wm_overrideredirect = remembered("overrideredirect", None)
    wm_transient = remembered("transient", "")
    wm_iconphoto = remembered("iconphoto", "")
    wm_iconname = remembered("iconname", "")
    wm_aspect = remembered("aspect", None)
    wm_grid = grid = remembered("grid", None)
    wm_client = client = remembered("client", "")
    wm_command = command = remembered("command", "")
    wm_iconmask = iconmask = remembered("iconmask", "")
    wm_iconposition = iconposition = remembered("iconposition", None)
    wm_positionfrom = positionfrom = remembered("positionfrom", "")
    wm_sizefrom = sizefrom = remembered("sizefrom", "")
    wm_group = remembered("group", "")
    wm_focusmodel = remembered("focusmodel", "passive")

    title, geometry, minsize, maxsize, state = wm_title, wm_geometry, wm_minsize, wm_maxsize, wm_state
    withdraw, iconify, deiconify, protocol, attributes = (
        wm_withdraw,
        wm_iconify,
        wm_deiconify,
        wm_protocol,
        wm_attributes,
    )
    iconbitmap, resizable, overrideredirect, transient = wm_iconbitmap, wm_resizable, wm_overrideredirect, wm_transient
    iconphoto, iconname, aspect, group, focusmodel = wm_iconphoto, wm_iconname, wm_aspect, wm_group, wm_focusmodel


class Root(Window):
    KIND = "Tk"


class Tk(Misc, Wm):
    """The main window."""

    _NODE = Root

    def __init__(
        self,
        screenName: object = None,
        baseName: object = None,
        className: str = "Tk",
        useTk: object = True,
        sync: object = False,
        use: object = None,
    ) -> None:
        self._setup(None, {})
        self._node.options["class"] = className.capitalize()
        others = sum(isinstance(window, Root) for window in desktop.windows) - 1
        self._node.title = className[:1].lower() + className[1:] + (f" #{others + 1}" if others else "")
        App.default_root = self if App.default_root is None else App.default_root

    def destroy(self) -> None:
        Base.destroy(self)
        if App.default_root is self:
            App.default_root = None

    def report_callback_exception(self, exc: type, val: BaseException, tb: TracebackType | None) -> None:
        """Called with an error in a handler."""
        loop.record.note_error(val)

    def __getattr__(self, name: str) -> Any:
        if name in vars(App) and not name.startswith("_") and "tk" in vars(self):
            return getattr(self.tk, name)
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}", name=name, obj=self)


def default_root() -> Tk:
    return Tk() if App.default_root is None else App.default_root


class Toplevel(Misc, Wm):
    """Another window."""

    _NODE = Window

    def __init__(self, master: Any = None, cnf: Given = None, **options: Any) -> None:
        self._setup(default_root() if master is None else master, merged(cnf, options))
        self._node.title = Base._root(self)._node.title
