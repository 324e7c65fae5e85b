from tkinter._events import Binding
from tkinter._info import Info
from tkinter._pack import PackMaster
from tkinter._waiting import Waiting


class Misc(Binding, Info, Waiting, PackMaster):
    """What windows and widgets can all do."""
