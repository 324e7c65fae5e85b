"""What a program has handlers for, as the "listening" event of live.ts."""

from tortile.display.desktop import desktop
from tortile.display.items import Fields
from tortile.loop.bindings import bindings
from tortile.loop.dispatch import heard_keys, hears_pointer
from tortile.loop.loop import loop


def hears(kind: str, detail: str) -> bool:
    return any(pattern[:2] == (kind, detail) for tag in bindings.table for pattern in bindings.patterns(tag))


def why_keys_are_unheard() -> str | None:
    """A canvas has handlers for keys, but not the focus."""
    canvases = [node for window in desktop.windows for node in window.shown if node.KIND == "Canvas"]
    if loop.keys() or not any(any(True for _ in heard_keys(node)) for node in canvases):
        return None
    call = "listen()" if desktop.painters else "the canvas's focus_set()"
    return f"keys are not heard until the program calls {call}."


def listening(may_hint: bool) -> Fields:
    event: Fields = {"type": "listening", "keys": loop.keys(), "pointer": hears_pointer()}
    if hears("ButtonPress", "3") or hears("ButtonRelease", "3"):
        event["hasRightClick"] = True
    if may_hint and (hint := why_keys_are_unheard()):
        event["hint"] = hint
    return event
