"""Tk's widgets, with the interface of CPython's module. They are kept as data, and no window opens."""

from tkinter import constants
from tkinter._buttons import Button as Button
from tkinter._buttons import Checkbutton as Checkbutton
from tkinter._buttons import Label as Label
from tkinter._buttons import LabelFrame as LabelFrame
from tkinter._buttons import Message as Message
from tkinter._buttons import Radiobutton as Radiobutton
from tkinter._canvas import Canvas as Canvas
from tkinter._entries import Entry as Entry
from tkinter._entries import Spinbox as Spinbox
from tkinter._events import Event as Event
from tkinter._events import EventType as EventType
from tkinter._grid import Grid as Grid
from tkinter._images import BitmapImage as BitmapImage
from tkinter._images import Image as Image
from tkinter._images import image_names as image_names
from tkinter._images import image_types as image_types
from tkinter._lacking import refusal as _refusal
from tkinter._lists import Listbox as Listbox
from tkinter._menus import Menu as Menu
from tkinter._menus import Menubutton as Menubutton
from tkinter._menus import OptionMenu as OptionMenu
from tkinter._menus import _setit as _setit
from tkinter._misc import Misc as Misc
from tkinter._pack import Pack as Pack
from tkinter._panes import PanedWindow as PanedWindow
from tkinter._photos import PhotoImage as PhotoImage
from tkinter._place import Place as Place
from tkinter._scrolling import XView as XView
from tkinter._scrolling import YView as YView
from tkinter._sliders import Scale as Scale
from tkinter._sliders import Scrollbar as Scrollbar
from tkinter._text import Text as Text
from tkinter._variables import BooleanVar as BooleanVar
from tkinter._variables import DoubleVar as DoubleVar
from tkinter._variables import IntVar as IntVar
from tkinter._variables import StringVar as StringVar
from tkinter._variables import Variable as Variable
from tkinter._waiting import mainloop as mainloop
from tkinter._widget import BaseWidget as BaseWidget
from tkinter._widget import Frame as Frame
from tkinter._widget import Widget as Widget
from tkinter._windows import Tk as Tk
from tkinter._windows import Toplevel as Toplevel
from tkinter._windows import Wm as Wm
from tortile.display.errors import TclError as TclError

Tcl = _refusal("Tcl")
getboolean, getint, getdouble = Misc.getboolean, int, float
TkVersion = TclVersion = 8.6

globals().update({name: value for name, value in vars(constants).items() if name.isupper()})

# As in CPython, `import *` brings no module, such as `messagebox`.
__all__ = [name for name, value in globals().items() if name[0] != "_" and not isinstance(value, type(constants))]  # pyright: ignore[reportUnsupportedDunderAll]
