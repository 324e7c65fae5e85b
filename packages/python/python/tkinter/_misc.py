from tkinter._events import Binding
from tkinter._grid import GridMaster
from tkinter._info import Info
from tkinter._lacking import lacking
from tkinter._pack import PackMaster
from tkinter._place import PlaceMaster
from tkinter._sharing import Sharing
from tkinter._waiting import Waiting


@lacking(
    "event_info info_patchlevel option_get option_readfile selection_handle selection_own selection_own_get send "
    "tk_bisque tk_focusFollowsMouse tk_strictMotif winfo_atom winfo_atomname winfo_cells winfo_colormapfull "
    "winfo_interps winfo_pathname winfo_screen winfo_screencells winfo_screenvisual winfo_server winfo_visual "
    "winfo_visualid winfo_visualsavailable busy busy_forget busy_hold tk_busy tk_busy_forget tk_busy_hold"
)
class Misc(Binding, Info, Waiting, Sharing, PackMaster, GridMaster, PlaceMaster):
    """What windows and widgets can all do."""
