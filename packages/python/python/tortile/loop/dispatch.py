"""Takes an event to its handlers, in Tk's order: a canvas's item, the widget, its class, its window, and "all"."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from tortile.display.canvas import CanvasNode
from tortile.display.desktop import desktop
from tortile.display.hits import bounding_box, gap_to_area
from tortile.display.items import Item
from tortile.display.nodes import Node
from tortile.display.styles import Style
from tortile.loop.bindings import KEY_KINDS, POINTER_KINDS, Occurrence, bindings
from tortile.loop.tasks import Work

ANY_BUTTON = 0x1F00
# On a canvas with more items than this, the pointer finds only those that have handlers.
MOST_SEARCHED = 3000

# Events that wait until the program next lets Tk work.
posted: deque[Occurrence] = deque()


class Reach:
    """How near to a turtle a click counts as on it. A person gets some room, so that a finger can hit a small one."""

    pixels = 0


class Hover:
    """The pointer's last event on a canvas, if it is still there with no button down, and what was drawn by then."""

    event: Occurrence | None = None
    activity = 0


def root_of(node: Node) -> Node:
    node = node.window
    return root_of(node.parent) if node.parent else node


def bind_tags(node: Node) -> tuple[str, ...]:
    window = () if node is node.window else (node.window.path,)
    return node.bind_tags or (node.path, node.class_name(), *window, "all")


def tag_in(node: Node, name: str) -> Hashable:
    """Each `Tk()` has bindings of its own."""
    return root_of(node), name


def item_tags(canvas: Node, item: Item) -> list[Hashable]:
    names = ["all", *item.tags, "current", *([("turtle", item.turtle)] if item.turtle else []), item.id]
    return [(canvas, "item", name) for name in names]


def call_handlers(tags: Iterable[Hashable], event: Occurrence) -> Work[bool]:
    """Tells whether one of them said "break"."""
    for tag in tags:
        for handler in bindings.handlers(tag, event):
            answer = yield from handler(event)
            if isinstance(answer, str) and answer == "break":
                return True
    return False


def item_under(canvas: CanvasNode, event: Occurrence) -> Item | None:
    def is_bound(item: Item) -> bool:
        return any(tag in bindings.table for tag in item_tags(canvas, item))

    x, y = event.x + canvas.origin_along(0), event.y + canvas.origin_along(1)
    items = canvas.stack.shown()
    if len(items) > MOST_SEARCHED:
        has_bindings = any(isinstance(tag, tuple) and tag[:2] == (canvas, "item") for tag in bindings.table)
        items = [item for item in items if is_bound(item)] if has_bindings else []
    found = canvas.item_at(x, y, items)
    if not Reach.pixels or (found and found.turtle):
        return found
    turtles = [(item, bounding_box(item)) for item in reversed(items) if item.turtle and item.coords and is_bound(item)]
    return next((item for item, box in turtles if box and gap_to_area(x, y, box) <= Reach.pixels), found)


def pick(canvas: CanvasNode, event: Occurrence) -> Work:
    """Finds the item under the pointer, and tells the one that it has left and the one that it has entered."""
    stack = canvas.stack
    old, new = stack.current, None if event.kind == "Leave" else item_under(canvas, event)
    if old is new:
        return
    new_id = new.id if new else 0
    if old is not None:
        yield from call_handlers(item_tags(canvas, old), replace(event, kind="Leave", detail=""))
    stack.current = new = stack.items().get(new_id)
    for item in (old, new):
        if item is not None and item.style.is_lively:
            stack.touch(item)
    if new is not None:
        yield from call_handlers(item_tags(canvas, new), replace(event, kind="Enter", detail=""))


def needs_picking() -> bool:
    """Whether items may have come or gone under a pointer that is still, where that would be noticed."""
    canvas = Hover.event and Hover.event.node
    if not (isinstance(canvas, CanvasNode) and canvas.is_alive and (canvas.has_item_bindings or Style.has_lively)):
        return False
    return Hover.activity != desktop.activity()


def picking_again() -> Work:
    if needs_picking() and Hover.event and isinstance(Hover.event.node, CanvasNode):
        yield from pick(Hover.event.node, Hover.event)
        Hover.activity = desktop.activity()


def to_items(canvas: CanvasNode, event: Occurrence) -> Work:
    """While a button is down, its events stay with the item that was pressed."""
    desktop.paint()
    is_free = event.kind == "ButtonRelease" or not (event.kind in ("Leave", "ButtonPress") or event.state & ANY_BUTTON)
    Hover.event, Hover.activity = event if is_free else None, desktop.activity()
    if not event.state & ANY_BUTTON:
        yield from pick(canvas, event)
    if canvas.stack.current is not None and event.kind not in ("Enter", "Leave"):
        yield from call_handlers(item_tags(canvas, canvas.stack.current), event)
    if event.kind == "ButtonRelease" and canvas.is_alive:
        yield from pick(canvas, event)


def set_focus(node: Node) -> None:
    old, node.window.focus = node.window.focus, node
    if old is not node:
        for each, kind in ((old, "FocusOut"), (node, "FocusIn")):
            if each is not None:
                each.touch()
                posted.append(Occurrence(kind, each))


def next_control(node: Node, step: int) -> Node | None:
    node.window.lay_out()
    order: list[Node] = node.window.shown[::step]
    at = order.index(node) + 1 if node in order else 0
    return next((each for each in order[at:] + order[:at] if each.takes_focus()), None)


def dispatch(event: Occurrence) -> Work:
    node = event.node
    if isinstance(node, CanvasNode) and event.kind in POINTER_KINDS:
        yield from to_items(node, event)
    elif isinstance(node, CanvasNode) and event.kind in KEY_KINDS and node.focus_item:
        yield from call_handlers(item_tags(node, node.focus_item), event)
    root = root_of(node)
    for name in bind_tags(node):
        if not node.is_alive:
            break
        if name == node.class_name():
            if (yield from node.react(event)) == "break":
                break
        if (root, name) in bindings.table and (yield from call_handlers([(root, name)], event)):
            break
    else:
        if (event.kind, event.detail) == ("KeyPress", "Tab"):
            set_focus(following := next_control(node, -1 if event.state & 1 else 1) or node)
            posted.append(Occurrence("Virtual", following, "TraverseIn"))
    bindings.note(event)


def heard_keys(node: Node) -> Iterator[str]:
    """The keys that have handlers while a widget has the focus. The empty name is any key."""
    for name in bind_tags(node):
        yield from (pattern.detail for pattern in bindings.patterns(tag_in(node, name)) if pattern.kind in KEY_KINDS)


def hears_pointer() -> bool:
    if any(pattern.kind in POINTER_KINDS for tag in bindings.table for pattern in bindings.patterns(tag)):
        return True
    return any(window.bar or node.IS_CONTROL for window in desktop.windows for node in window.family())
