"""Tk's widgets, with the interface of CPython's module. They are kept as data, and no window opens."""

from tkinter import constants
from tkinter._canvas import Canvas as Canvas
from tkinter._events import Event as Event
from tkinter._events import EventType as EventType
from tkinter._misc import Misc as Misc
from tkinter._pack import Pack as Pack
from tkinter._scrolling import XView as XView
from tkinter._scrolling import YView as YView
from tkinter._waiting import mainloop as mainloop
from tkinter._widget import BaseWidget as BaseWidget
from tkinter._widget import Frame as Frame
from tkinter._widget import Widget as Widget
from tkinter._windows import Tk as Tk
from tkinter._windows import Toplevel as Toplevel
from tkinter._windows import Wm as Wm
from tortile.display.errors import TclError as TclError

TkVersion = TclVersion = 8.6

globals().update({name: value for name, value in vars(constants).items() if name.isupper()})

# As in CPython, `import *` brings no module, such as `messagebox`.
__all__ = [name for name, value in globals().items() if name[0] != "_" and not isinstance(value, type(constants))]  # pyright: ignore[reportUnsupportedDunderAll]
