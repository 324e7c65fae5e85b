"""Bindings, and the events that handlers are given."""

from collections.abc import Callable, Hashable
from enum import StrEnum
from typing import Any

from tkinter._base import Base
from tortile.display.errors import TclError
from tortile.display.nodes import Node
from tortile.display.tcl import integer, pixels
from tortile.loop.bindings import BUTTON_KINDS, KEY_KINDS, POINTER_KINDS, Occurrence, Pattern, bindings, read_sequence
from tortile.loop.devices import devices
from tortile.loop.dispatch import bind_tags, dispatch, posted, tag_in
from tortile.loop.keys import character_of, keycode_of, keysym_of, needs_shift, number_of
from tortile.loop.loop import loop
from tortile.loop.tasks import Work

UNKNOWN = "??"

type Handler = Callable[[Any], object] | None


class EventType(StrEnum):
    KeyPress = Key = "2"
    KeyRelease = "3"
    ButtonPress = Button = "4"
    ButtonRelease = "5"
    Motion = "6"
    Enter = "7"
    Leave = "8"
    FocusIn = "9"
    FocusOut = "10"
    Expose = "12"
    Visibility = "15"
    Destroy = "17"
    Unmap = "18"
    Map = "19"
    Configure = "22"
    VirtualEvent = "35"
    MouseWheel = "38"


class Event:
    """What happened. As in Tk, a field that does not apply is "??"."""

    def __class_getitem__(cls, widget: object) -> type:
        return cls

    def __repr__(self) -> str:
        fields = vars(self)
        names = [name for name in "keysym keycode char num delta x y width height".split() if name in fields]
        shown = [f" {name}={fields[name]!r}" if name == "char" else f" {name}={fields[name]}" for name in names]
        kept = [
            text
            for name, text in zip(names, shown, strict=True)
            if fields[name] not in (UNKNOWN, "") and text != " delta=0"
        ]
        return f"<{getattr(fields.get('type'), 'name', '')} event{''.join(kept)}>"


def event_of(occurrence: Occurrence) -> Event:
    kind, node, detail = occurrence.kind, occurrence.node, occurrence.detail
    event = Event()
    fields = vars(event)
    fields |= dict.fromkeys(
        "char keysym keysym_num keycode num state time x y x_root y_root width height".split(), UNKNOWN
    )
    fields |= {"widget": node.owner, "serial": bindings.count, "send_event": False, "delta": occurrence.delta}
    fields["type"] = EventType.__members__.get(kind, EventType.VirtualEvent)
    if kind in KEY_KINDS or kind in POINTER_KINDS or kind == "Virtual":
        fields |= {"x": occurrence.x, "y": occurrence.y, "state": occurrence.state, "time": occurrence.time}
        fields["x_root"] = node.window.x + node.box[0] + occurrence.x
        fields["y_root"] = node.window.y + node.box[1] + occurrence.y
    if kind in KEY_KINDS:
        character = character_of(detail)
        if occurrence.state & 4 and character.isascii() and character.isalpha():
            character = chr(ord(character) & 31)
        fields |= {"keysym": detail, "char": character, "keycode": keycode_of(detail), "keysym_num": number_of(detail)}
    elif kind in BUTTON_KINDS:
        fields["num"] = int(detail or 1)
    elif kind in ("Configure", "Expose"):
        fields |= dict(zip(("x", "y", "width", "height"), node.box_in_parent(), strict=True))
    return event


def text_of_pattern(pattern: Pattern) -> str:
    if pattern.kind == "Virtual":
        return f"<<{pattern.detail}>>"
    words = [name for name, bit in (("Control", 4), ("Shift", 1), ("Alt", 8), ("B1", 256)) if pattern.modifiers & bit]
    words = [*["Double"] * (pattern.repeats == 2), *words, pattern.kind.removesuffix("Press"), pattern.detail]
    return pattern.detail if words[0] == "Key" and len(pattern.detail) == 1 else f"<{'-'.join(filter(None, words))}>"


def bind(node: Node, tag: Hashable, sequence: str | None, function: Handler, add: object) -> Any:
    """Binds a function, or with none tells what is bound."""
    bound = bindings.table.get(tag, {})
    if sequence is None:
        return tuple("".join(map(text_of_pattern, each)) for each in reversed(bound))
    if function == "break":
        function = lambda event: "break"  # noqa: E731
    if isinstance(function, str):
        return bindings.unbind(tag, sequence)
    if not function:
        return " ".join(bound.get(read_sequence(sequence), ()))

    def handle(occurrence: Occurrence) -> Work[object]:
        return loop.guarded(node, function, event_of(occurrence))

    return bindings.bind(tag, sequence, handle, add)


class Binding(Base):
    def bind(self, sequence: str | None = None, func: Handler = None, add: object = None) -> Any:
        return bind(self._node, tag_in(self._node, self._w), sequence, func, add)

    def bind_class(self, className: str, sequence: str | None = None, func: Handler = None, add: object = None) -> Any:
        return bind(self._node, tag_in(self._node, str(className)), sequence, func, add)

    def bind_all(self, sequence: str | None = None, func: Handler = None, add: object = None) -> Any:
        return Binding.bind_class(self, "all", sequence, func, add)

    def unbind(self, sequence: str, funcid: str | None = None) -> None:
        bindings.unbind(tag_in(self._node, self._w), sequence, funcid)

    def unbind_class(self, className: str, sequence: str) -> None:
        bindings.unbind(tag_in(self._node, className), sequence)

    def unbind_all(self, sequence: str) -> None:
        Binding.unbind_class(self, "all", sequence)

    def bindtags(self, tagList: Any = None) -> tuple[str, ...] | None:
        if tagList is None:
            return bind_tags(self._node)
        self._node.bind_tags = tuple(map(str, tagList))
        return None

    def event_add(self, virtual: str, *sequences: str) -> None:
        bindings.virtual.setdefault(read_sequence(virtual)[0].detail, []).extend(map(read_sequence, sequences))

    def event_delete(self, virtual: str, *sequences: str) -> None:
        name, gone = read_sequence(virtual)[0].detail, list(map(read_sequence, sequences))
        bindings.virtual[name] = [each for each in bindings.virtual.get(name, []) if gone and each not in gone]

    def event_generate(self, sequence: str, **options: Any) -> None:
        pattern, *more = read_sequence(sequence)
        if more or pattern.repeats > 1:
            raise TclError(
                "only one event specification allowed" if more else "Double, Triple, or Quadruple modifier not allowed"
            )
        node, detail = self._node, pattern.detail or str(options.get("button", ""))
        if pattern.kind in KEY_KINDS:
            node, detail = node.window.focus or node, keysym_of(options.get("keysym", detail))
        event = devices.event(pattern.kind, node, detail)
        event.x, event.y = pixels(options.get("x", 0)), pixels(options.get("y", 0))
        event.state = integer(options.get("state", pattern.modifiers)) | (
            pattern.kind in KEY_KINDS and needs_shift(detail)
        )
        event.delta = integer(options.get("delta", 0))
        if options.get("when", "now") == "now":
            loop.perform(dispatch(event))
        else:
            posted.append(event)
