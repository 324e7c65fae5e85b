"""What lies over a window and is none of the program's widgets: a menu bar, an open menu or a drop-down list."""

from typing import Any

from tortile.display.desktop import desktop
from tortile.display.nodes import Node
from tortile.widgets.control import clamp


def float_over(node: Node) -> None:
    """Takes a new node out of its window's family. Only its class hears its events."""
    node.window.children.remove(node)
    node.bind_tags, node.is_shown = (node.class_name(),), True


def open_popup(node: Node, x: int, y: int, width: int, height: int) -> None:
    """It moves to keep within the picture if it can, and has all the window's events until it closes."""
    window = node.window
    window.lay_out()
    _, top, across, down = window.box
    node.box = (clamp(x, 0, across - width), y if height > down else clamp(y, top, top + down - height), width, height)
    if node not in window.overlays:
        window.overlays.append(node)
    window.popup = window.overlays[-1]
    window.needs_layout = node.is_stale = True
    desktop.edits += 1


def close_popups(window: Any, above: Node | None = None) -> None:
    """Closes them all, or those that were opened after one."""
    while window.overlays and window.overlays[-1] is not above:
        window.overlays.pop().destroy()
        window.needs_layout = True
        desktop.edits += 1
    window.popup = window.overlays[-1] if window.overlays else None
    if window.bar is not None and above is None:
        window.bar.activate(None)
