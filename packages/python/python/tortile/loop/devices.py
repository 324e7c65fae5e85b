"""The keyboard and the pointer: turns what a person or a script does into events."""

from tortile.display.nodes import Node
from tortile.display.windows import Window
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import dispatch
from tortile.loop.keys import MODIFIER_KEYS, needs_shift
from tortile.loop.loop import loop
from tortile.loop.tasks import Work

DOUBLE_CLICK_MS = 500
DOUBLE_CLICK_PIXELS = 5


class Devices:
    def __init__(self) -> None:
        # The bits of the modifier keys and buttons that are down.
        self.state = 0
        # On the monitor.
        self.pointer = (-1, -1)
        self.hovered: Node | None = None
        # The widget that was pressed, which hears the pointer until it is let go.
        self.held: Node | None = None
        self.last_press: Occurrence | None = None
        # A window that keeps the pointer and keys from the others.
        self.grabber: Node | None = None

    def is_barred(self, window: Window) -> bool:
        grabber = self.grabber
        return not window.is_open() or bool(grabber and grabber.window.is_open() and grabber.window is not window)

    def event(self, kind: str, node: Node, detail: str = "") -> Occurrence:
        x, y = self.pointer[0] - node.window.x - node.box[0], self.pointer[1] - node.window.y - node.box[1]
        return Occurrence(kind, node, detail, x, y, self.state, time=int(loop.pace.now()))

    def sending(self, event: Occurrence) -> Work:
        if event.node.is_alive:
            yield from dispatch(event)
            yield from loop.settling()

    def keying(self, window: Window, keysym: str, is_down: bool) -> Work:
        event = self.event("KeyPress" if is_down else "KeyRelease", window.popup or window.focus or window, keysym)
        event.state |= needs_shift(keysym)
        bit = MODIFIER_KEYS.get(keysym, 0)
        self.state = self.state | bit if is_down else self.state & ~bit
        if not self.is_barred(window):
            yield from self.sending(event)

    def hovering(self, window: Window) -> Work:
        old, new = self.hovered, window.popup or window.node_at(self.pointer[0] - window.x, self.pointer[1] - window.y)
        if self.held is not None and new is not self.held:
            new = None
        if old is not new:
            self.hovered = new
            for node, kind in ((old, "Leave"), (new, "Enter")):
                if node is not None:
                    yield from self.sending(self.event(kind, node))

    def moving(self, window: Window, x: int, y: int) -> Work:
        """To a pixel of a window."""
        before, self.pointer = self.pointer, (window.x + x, window.y + y)
        if not self.is_barred(window):
            yield from self.hovering(window)
            if self.pointer != before and (node := window.popup or self.held or self.hovered):
                yield from self.sending(self.event("Motion", node))

    def pressing(self, window: Window, button: int, may_repeat: bool) -> Work:
        if self.is_barred(window):
            return
        node = self.held = self.held or self.hovered or window
        event, last = self.event("ButtonPress", node, str(button)), self.last_press
        if may_repeat and last and (last.node, last.detail) == (node, event.detail):
            is_near = max(abs(last.x - event.x), abs(last.y - event.y)) <= DOUBLE_CLICK_PIXELS
            event.repeats = last.repeats + 1 if is_near and event.time - last.time <= DOUBLE_CLICK_MS else 1
        self.last_press = event
        self.state |= 128 << button
        yield from self.sending(event)

    def releasing(self, window: Window, button: int) -> Work:
        node, self.held = self.held, None
        event = node and self.event("ButtonRelease", node, str(button))
        self.state &= ~(128 << button)
        if event is not None:
            event.repeats = self.last_press.repeats if self.last_press else 1
            yield from self.sending(event)
        if not self.is_barred(window):
            yield from self.hovering(window)

    def closing(self, window: Window) -> Work:
        yield from loop.guarded(window, window.on_close or window.owner.destroy)
        yield from loop.settling()


devices = Devices()
