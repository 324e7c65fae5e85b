"""What a person does, from the `UserInput` of live.ts."""

from typing import Any

from tortile.display.errors import TclError
from tortile.display.report import main_canvas
from tortile.display.tcl import nearest
from tortile.display.windows import Window, open_windows
from tortile.live.listening import hears
from tortile.loop.bindings import MODIFIERS, Occurrence
from tortile.loop.devices import devices
from tortile.loop.dispatch import posted, set_focus
from tortile.loop.keys import MODIFIER_KEYS, keysym_of
from tortile.loop.loop import loop
from tortile.loop.tasks import Work

TYPED = {"\n": "Return", "\t": "Tab"}
KEY_BITS = MODIFIERS["Shift"] | MODIFIERS["Control"] | MODIFIERS["Alt"]
NOTCH = 120


def pixel_of(window: Window, x: float, y: float) -> tuple[int, int]:
    """From a drawing's coordinates, which are those of the window's main canvas."""
    if (canvas := main_canvas(window)) is not None:
        x, y = x + canvas.box[0] - canvas.origin_along(0), y + canvas.box[1] - canvas.origin_along(1)
    return nearest(x), nearest(y)


def keying(window: Window, key: str, is_down: bool) -> Work:
    try:
        keysym = keysym_of(key)
    except TclError:
        return
    if is_down and keysym in MODIFIER_KEYS:
        # A modifier's own press does not have it down yet.
        devices.state &= ~MODIFIER_KEYS[keysym]
    yield from devices.keying(window, keysym, is_down)


def typing(window: Window, text: str) -> Work:
    devices.state &= ~KEY_BITS
    for letter in text:
        for is_down in (True, False):
            yield from keying(window, TYPED.get(letter, letter), is_down)


def focusing(window: Window, widget: int) -> Work:
    """As Tab does."""
    node = next((each for each in window.shown if each.id == widget), None)
    if node is not None and not node.has_focus() and not devices.is_barred(window):
        set_focus(node)
        posted.append(Occurrence("Virtual", node, "TraverseIn"))
        yield from loop.settling()


def wheeling(window: Window, notches: int) -> Work:
    """Programs for Linux hear the wheel as two more buttons, and others as an event of its own."""
    node = devices.hovered
    if node is None or devices.is_barred(window):
        return
    button = 5 if notches > 0 else 4
    is_a_button = hears("ButtonPress", str(button)) and not hears("MouseWheel", "")
    for _ in range(min(abs(notches), 20)):
        if is_a_button:
            yield from devices.sending(devices.event("ButtonPress", node, str(button)))
        else:
            event = devices.event("MouseWheel", node)
            event.delta = -NOTCH if notches > 0 else NOTCH
            yield from devices.sending(event)


def leaving() -> Work:
    if devices.held is None and (node := devices.hovered) is not None:
        devices.hovered = None
        yield from devices.sending(devices.event("Leave", node))


def obeying(message: dict[str, Any]) -> Work:
    kind = message["type"]
    windows = [window for window in open_windows() if message.get("window") in (None, window.id)]
    if not windows:
        # A press may have closed its own window.
        if kind == "pointerup":
            devices.held = None
            devices.state &= ~(128 << message["button"])
        return
    window = windows[-1]
    if "modifiers" in message:
        devices.state = devices.state & ~KEY_BITS | sum(MODIFIERS[name] for name in set(message["modifiers"]))
    if "x" in message:
        yield from devices.moving(window, *pixel_of(window, message["x"], message["y"]))
    if kind in ("keydown", "keyup"):
        yield from keying(window, message["key"], kind == "keydown")
    elif kind == "text":
        yield from typing(window, message["text"])
    elif kind == "focus":
        yield from focusing(window, message["widget"])
    elif kind == "pointerdown":
        yield from devices.pressing(window, message["button"], may_repeat=True)
    elif kind == "pointerup":
        yield from devices.releasing(window, message["button"])
    elif kind == "pointerleave":
        yield from leaving()
    elif kind == "wheel":
        yield from wheeling(window, message["notches"])
    elif kind == "close":
        yield from devices.closing(window)
