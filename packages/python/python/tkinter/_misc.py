from tkinter._events import Binding
from tkinter._grid import GridMaster
from tkinter._info import Info
from tkinter._pack import PackMaster
from tkinter._place import PlaceMaster
from tkinter._sharing import Sharing
from tkinter._waiting import Waiting


class Misc(Binding, Info, Waiting, Sharing, PackMaster, GridMaster, PlaceMaster):
    """What windows and widgets can all do."""
