"""The themed widgets."""

from tkinter.ttk._style import Style
from tkinter.ttk._tree import Treeview
from tkinter.ttk._widgets import (
    Button,
    Checkbutton,
    Combobox,
    Entry,
    Frame,
    Label,
    LabeledScale,
    LabelFrame,
    Labelframe,
    Menubutton,
    Notebook,
    OptionMenu,
    PanedWindow,
    Panedwindow,
    Progressbar,
    Radiobutton,
    Scale,
    Scrollbar,
    Separator,
    Sizegrip,
    Spinbox,
)
from tkinter.ttk._widgets import Widget as Widget

__all__ = [
    "Button",
    "Checkbutton",
    "Combobox",
    "Entry",
    "Frame",
    "Label",
    "LabelFrame",
    "LabeledScale",
    "Labelframe",
    "Menubutton",
    "Notebook",
    "OptionMenu",
    "PanedWindow",
    "Panedwindow",
    "Progressbar",
    "Radiobutton",
    "Scale",
    "Scrollbar",
    "Separator",
    "Sizegrip",
    "Spinbox",
    "Style",
    "Treeview",
]
