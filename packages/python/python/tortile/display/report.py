"""Turns what has changed on the desktop into events."""

from collections.abc import Iterator

from tortile.display.canvas import CanvasNode
from tortile.display.colours import hex_of
from tortile.display.desktop import desktop
from tortile.display.items import Fields, source_fields
from tortile.display.nodes import Node
from tortile.display.pictures import take_pictures
from tortile.display.windows import Window, open_windows, visible_box
from tortile.pixels.sources import unsent

BOX = ("x", "y", "width", "height")

# What was last sent of each window and widget.
sent_windows: dict[Window, Fields] = {}
sent_widgets: dict[Window, dict[Node, Fields]] = {}


def widget_fields(node: Node, before: Fields | None) -> Fields:
    fields: Fields = {"id": node.id, "kind": node.KIND, **dict(zip(BOX, node.box, strict=True))}
    if (clip := visible_box(node)) != node.box:
        fields["clip"] = dict(zip(BOX, clip, strict=True))
    if background := hex_of(node.background()):
        fields["background"] = background
    if (text := node.text()) is not None:
        fields["text"] = text
    fields["face"] = node.paint() if node.is_stale or before is None else before["face"]
    node.is_stale = False
    return fields | node.describe() | source_fields(node.source, desktop.main_file)


def main_canvas(window: Window) -> CanvasNode | None:
    """The largest, whose coordinates are those of the window's drawing."""
    canvases = [node for node in window.shown if isinstance(node, CanvasNode)]
    return max(canvases, key=lambda node: node.box[2] * node.box[3], default=None)


def window_events(window: Window) -> Iterator[Fields]:
    window.has_stale_widgets = False
    before = sent_widgets.get(window, {})
    sent_widgets[window] = now = {node: widget_fields(node, before.get(node)) for node in window.shown}
    changed = [fields for node, fields in now.items() if fields != before.get(node)]
    fields: Fields = {"type": "window", "window": window.id, "title": window.title, "order": [node.id for node in now]}
    if (canvas := main_canvas(window)) is not None:
        fields["canvas"] = canvas.id
    if changed or fields != sent_windows.get(window):
        sent_windows[window] = fields
        yield fields | {"widgets": changed}


def changes() -> Iterator[Fields]:
    windows = open_windows()
    for window in [each for each in sent_windows if each not in windows]:
        del sent_windows[window], sent_widgets[window]
        yield {"type": "close", "window": window.id}
    for window in windows:
        window.lay_out()
        if window.has_stale_widgets or window not in sent_windows:
            yield from window_events(window)
    for stack in desktop.stacks:
        if stack.has_changes():
            yield from stack.take_events()
    if len(desktop.stacks) > 1:
        alive = {node.id for window in desktop.windows for node in window.family()}
        desktop.stacks = [stack for stack in desktop.stacks if stack.canvas in alive]


def take_events() -> Iterator[Fields]:
    for event in changes():
        if unsent:
            yield from take_pictures()
        yield event


def has_changes() -> bool:
    """The debugger asks before every line, and plain loops are several times quicker than `any`."""
    for stack in desktop.stacks:
        if stack.has_changes():
            return True
    for window in desktop.windows:
        if (window.needs_layout or window.has_stale_widgets) and window.is_open():
            return True
    return False


def repaint_users_of(*names: str) -> set[str]:
    """Some named fonts or pictures have changed. Gives those that are in use."""
    changed, used = set(names), set[str]()
    for node in [node for window in desktop.windows for node in window.family()]:
        if found := changed.intersection(node.names_used()):
            node.touch(may_resize=True)
            used |= found
        if isinstance(node, CanvasNode):
            for item in node.stack.items().values():
                if (name := item.style.options.get("image") or item.style.options.get("font")) in changed:
                    node.stack.touch(item)
                    used.add(name)
            node.stack.forget_looks()
    return used
