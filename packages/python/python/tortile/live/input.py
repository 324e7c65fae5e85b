"""What a person does, from the `UserInput` of live.ts."""

from typing import Any

from tortile.display.errors import TclError
from tortile.display.report import main_canvas
from tortile.display.tcl import nearest
from tortile.display.windows import Window, open_windows
from tortile.loop.devices import devices
from tortile.loop.keys import keysym_of
from tortile.loop.tasks import Work


def pixel_of(window: Window, x: float, y: float) -> tuple[int, int]:
    """From a drawing's coordinates, which are those of the window's main canvas."""
    if (canvas := main_canvas(window)) is not None:
        x, y = x + canvas.box[0] - canvas.origin_along(0), y + canvas.box[1] - canvas.origin_along(1)
    return nearest(x), nearest(y)


def obeying(message: dict[str, Any]) -> Work:
    kind = message["type"]
    windows = [window for window in open_windows() if message.get("window") in (None, window.id)]
    if not windows:
        return
    window = windows[-1]
    if kind in ("keydown", "keyup"):
        try:
            keysym = keysym_of(message["key"])
        except TclError:
            return
        yield from devices.keying(window, keysym, kind == "keydown")
    elif kind == "close":
        yield from devices.closing(window)
    else:
        yield from devices.moving(window, *pixel_of(window, message["x"], message["y"]))
        if kind == "pointerdown":
            yield from devices.pressing(window, message["button"], may_repeat=True)
        elif kind == "pointerup":
            yield from devices.releasing(window, message["button"])
