"""What `getcanvas` gives."""

from array import array
from math import cos, radians, sin
from typing import Any

from tortile.graphics.canvas import Fields, canvas
from tortile.graphics.colours import hex_of
from tortile.graphics.fonts import LINE_HEIGHT, read_font
from tortile.graphics.stage import MONITOR, stage

# What programs ask of Tk's window that makes no difference to the picture.
IGNORED = frozenset(
    "after attributes bind call config configure deiconify focus_force focus_set iconbitmap iconphoto lift minsize "
    "overrideredirect pack postscript protocol resizable state title unbind update update_idletasks withdraw "
    "wm_attributes".split()
)


class ScrolledCanvas:
    """Stands in for Tk's canvas and window."""

    __module__ = "turtle"

    def winfo_toplevel(self) -> ScrolledCanvas:
        return self

    def winfo_width(self) -> int:
        return stage.width

    def winfo_height(self) -> int:
        return stage.height

    def winfo_screenwidth(self) -> int:
        return MONITOR[0]

    def winfo_screenheight(self) -> int:
        return MONITOR[1]

    def create_text(self, *arguments: Any, **options: Any) -> int:
        """The one way to turn text, so programs that otherwise use only turtle call it."""
        *place, last = arguments
        if isinstance(last, dict):
            options = last | options
        else:
            place.append(last)
        across, down = place if len(place) > 1 else place[0]
        text, font = str(options.get("text", "")), read_font(options.get("font", ""))
        anchor, angle = options.get("anchor", "center").replace("center", ""), float(options.get("angle", 0))
        # An item's point is on the bottom edge of its text.
        drop = font.size * LINE_HEIGHT * (text.count("\n") + 1) * (1 if "n" in anchor else 0 if "s" in anchor else 0.5)
        point = (across + drop * sin(radians(angle)), down + drop * cos(radians(angle)))
        colour = hex_of(stage.colour([options.get("fill", "black")]))
        align = "left" if "w" in anchor else "right" if "e" in anchor else "centre"
        fields: Fields = {"type": "text", "text": text, "colour": colour, "align": align, "angle": angle}
        item = canvas.create()
        canvas.set(item, array("d", point), canvas.mark_source(fields | vars(font)))
        return item.id

    def __getattr__(self, name: str) -> Any:
        if name in ("master", "_rootwindow", "_canvas", "tk"):
            return self
        if name in IGNORED:
            return lambda *arguments, **options: None
        raise AttributeError(f"{name!r} belongs to tkinter, which is not available here. Draw with turtle's functions")
