"""What a program can ask about a widget and the monitor. As in Tk, sizes are those of the last `update`."""

from typing import Any

from tkinter._base import Base
from tkinter._images import image_names, image_types
from tortile.display.colours import levels_of
from tortile.display.desktop import MONITOR
from tortile.display.tcl import distance, pixels
from tortile.display.windows import open_windows
from tortile.loop.devices import devices


class Info(Base):
    image_names, image_types = staticmethod(image_names), staticmethod(image_types)

    def winfo_exists(self) -> int:
        return int(self._node.is_alive)

    def winfo_width(self) -> int:
        return self._node.known[2]

    def winfo_height(self) -> int:
        return self._node.known[3]

    def winfo_reqwidth(self) -> int:
        return self._node.requested[0]

    def winfo_reqheight(self) -> int:
        return self._node.requested[1]

    def winfo_x(self) -> int:
        return self._node.box_in_parent()[0]

    def winfo_y(self) -> int:
        return self._node.box_in_parent()[1]

    def winfo_rootx(self) -> int:
        return self._node.window.x + self._node.known[0]

    def winfo_rooty(self) -> int:
        return self._node.window.y + self._node.known[1]

    def winfo_geometry(self) -> str:
        return "{2}x{3}+{0}+{1}".format(*self._node.box_in_parent())

    def winfo_ismapped(self) -> int:
        return int(self._node.is_known_shown)

    winfo_viewable = winfo_ismapped

    def winfo_children(self) -> list[Any]:
        return [child.owner for child in self._node.children]

    def winfo_toplevel(self) -> Any:
        return self._node.window.owner

    def winfo_parent(self) -> str:
        return self._node.parent.path if self._node.parent else ""

    def winfo_name(self) -> str:
        return self._name or "tk"

    def winfo_class(self) -> str:
        return self._node.class_name()

    def winfo_id(self) -> int:
        return self._node.id

    def winfo_manager(self) -> str:
        node = self._node
        return "wm" if node is node.window else node.layout.name if node.layout else ""

    def winfo_containing(self, rootX: int, rootY: int, displayof: object = 0) -> Any:
        nodes = (window.node_at(rootX - window.x, rootY - window.y) for window in reversed(open_windows()))
        return next((node.owner for node in nodes if node), None)

    def winfo_pointerxy(self) -> tuple[int, int]:
        return devices.pointer

    def winfo_pointerx(self) -> int:
        return devices.pointer[0]

    def winfo_pointery(self) -> int:
        return devices.pointer[1]

    def winfo_screenwidth(self) -> int:
        return MONITOR[0]

    def winfo_screenheight(self) -> int:
        return MONITOR[1]

    winfo_vrootwidth, winfo_vrootheight = winfo_screenwidth, winfo_screenheight

    def winfo_vrootx(self) -> int:
        return 0

    winfo_vrooty = winfo_vrootx

    def winfo_screenmmwidth(self) -> int:
        return round(MONITOR[0] / distance("1m"))

    def winfo_screenmmheight(self) -> int:
        return round(MONITOR[1] / distance("1m"))

    def winfo_depth(self) -> int:
        return 24

    winfo_screendepth = winfo_depth

    def winfo_pixels(self, number: object) -> int:
        return pixels(number)

    def winfo_fpixels(self, number: object) -> float:
        return distance(number)

    def winfo_rgb(self, color: str) -> tuple[int, ...]:
        return tuple(257 * level for level in levels_of(color))
