"""Labels, buttons, and frames with titles."""

from typing import Any

from tkinter._widget import Widget
from tortile.loop.loop import loop
from tortile.widgets.buttons import ButtonNode, CheckbuttonNode, RadiobuttonNode
from tortile.widgets.commands import invoke
from tortile.widgets.frames import LabelframeNode
from tortile.widgets.labels import LabelNode, MessageNode

FLASH_MS = 200


class Label(Widget):
    """Text or a picture."""

    _NODE = LabelNode


class Message(Widget):
    """Text that is broken into lines."""

    _NODE = MessageNode


class LabelFrame(Widget):
    """A frame with a border and a title."""

    _NODE = LabelframeNode


class Invoked(Widget):
    def invoke(self) -> Any:
        """Does what a click does, and gives the command's value."""
        return invoke(self._node.invoking())


class Flashed(Invoked):
    def flash(self) -> None:
        node = self._node
        if not node.is_disabled():
            for state in ("active", "normal", "active", node.options["state"]):
                node.apply({"state": state})
                loop.update(is_a_wait=False)
                loop.sleep(FLASH_MS / 4)


class Button(Flashed):
    """Calls its `command` when it is clicked."""

    _NODE = ButtonNode


class Selected(Flashed):
    def select(self) -> None:
        loop.perform(self._node.checking(True))

    def deselect(self) -> None:
        loop.perform(self._node.checking(False))


class Checkbutton(Selected):
    """Turns its `variable` on and off."""

    _NODE = CheckbuttonNode

    def toggle(self) -> None:
        loop.perform(self._node.checking(not self._node.is_checked()))


class Radiobutton(Selected):
    """Sets its `variable` to its `value`."""

    _NODE = RadiobuttonNode
