"""Which handlers an event has: Tk's patterns, such as "<Control-Double-1>", and the choice of the closest."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from tortile.display.errors import TclError
from tortile.display.nodes import Node
from tortile.loop.keys import MODIFIER_KEYS, keysym_of
from tortile.loop.tasks import Work

ONE_PATTERN = re.compile(r"<<([^>]+)>>|(<[^>]*>)|(\S)")
KEY_KINDS = ("KeyPress", "KeyRelease")
BUTTON_KINDS = ("ButtonPress", "ButtonRelease")
POINTER_KINDS = (*BUTTON_KINDS, "Motion", "Enter", "Leave", "MouseWheel")
OTHER_KINDS = "Activate Circulate Colormap Configure Deactivate Destroy Expose FocusIn FocusOut Gravity Map Property "
OTHER_KINDS += "Reparent Unmap Visibility"
KINDS = {kind: kind for kind in (*KEY_KINDS, *POINTER_KINDS, *OTHER_KINDS.split())}
KINDS |= {"Key": "KeyPress", "Button": "ButtonPress"}
MODIFIERS = {"Any": 0, "Shift": 1, "Lock": 2, "Control": 4, "Alt": 8, "Meta": 8, "M": 8, "Command": 8, "Option": 16}
MODIFIERS |= {f"{name}{n}": 4 << n for name in ("Mod", "M") for n in range(1, 6)}
MODIFIERS |= {f"{name}{n}": 128 << n for name in ("Button", "B") for n in range(1, 6)}
REPEATS = {"Double": 2, "Triple": 3, "Quadruple": 4}


@dataclass
class Occurrence:
    """An event. Its point is in the widget's own pixels, and `detail` is a keysym, a button or a virtual name."""

    kind: str
    node: Node
    detail: str = ""
    x: int = 0
    y: int = 0
    state: int = 0
    repeats: int = 1
    delta: int = 0
    time: int = 0


class Pattern(NamedTuple):
    kind: str
    detail: str = ""
    modifiers: int = 0
    repeats: int = 1

    def matches(self, event: Occurrence) -> bool:
        is_alike = self.kind == event.kind and self.detail in ("", event.detail)
        return is_alike and event.state & self.modifiers == self.modifiers and event.repeats >= self.repeats


type Sequence = tuple[Pattern, ...]
# It gives "break" to keep the event from the handlers after it.
type Handler = Callable[[Occurrence], Work[object]]


def read_pattern(text: str) -> Pattern:
    words = text.replace("-", " ").split()
    modifiers, repeats = 0, 1
    while len(words) > 1 and (words[0] in MODIFIERS or words[0] in REPEATS):
        modifiers |= MODIFIERS.get(words[0], 0)
        repeats = REPEATS.get(words.pop(0), repeats)
    if not words:
        raise TclError("no event type or button # or keysym")
    kind = KINDS[words.pop(0)] if words[0] in KINDS else ""
    if not words:
        return Pattern(kind, "", modifiers, repeats)
    if kind in BUTTON_KINDS or (not kind and words[0] in list("12345")):
        if words[0] not in list("12345"):
            raise TclError(f'bad button number "{words[0]}"')
        kind, detail = kind or "ButtonPress", words[0]
    else:
        kind, detail = kind or "KeyPress", keysym_of(words[0])
        if kind not in KEY_KINDS:
            raise TclError(f'specified keysym "{words[0]}" for non-key event')
    if len(words) > 1:
        raise TclError("extra characters after detail in binding")
    return Pattern(kind, detail, modifiers, repeats)


@lru_cache(maxsize=1024)
def read_sequence(text: str) -> Sequence:
    patterns: list[Pattern] = []
    for virtual, bracketed, single in ONE_PATTERN.findall(text):
        if single == "<":
            raise TclError('missing ">" in binding')
        plain = Pattern("Virtual", virtual) if virtual else single and Pattern("KeyPress", keysym_of(single))
        patterns.append(plain or read_pattern(bracketed[1:-1]))
    if not patterns:
        raise TclError("no events specified in binding")
    return tuple(patterns)


def closeness(sequence: Sequence) -> tuple[bool, int, int]:
    return bool(sequence[-1].detail), sum(each.repeats for each in sequence), sequence[-1].modifiers.bit_count()


class Bindings:
    def __init__(self) -> None:
        # For each tag: the handlers of each sequence, by their names.
        self.table: dict[Hashable, dict[Sequence, dict[str, Handler]]] = {}
        self.virtual: dict[str, list[Sequence]] = {}
        # The keys and buttons that were pressed last, for sequences of several.
        self.pressed: deque[Occurrence] = deque(maxlen=16)
        self.count = 0

    def bind(self, tag: Hashable, text: str, handler: Handler, add: object = False) -> str:
        sequence, bound = read_sequence(text), self.table.setdefault(tag, {})
        self.count += 1
        name = f"{self.count}handler"
        earlier = bound.pop(sequence, {})
        bound[sequence] = (earlier if add else {}) | {name: handler}
        return name

    def unbind(self, tag: Hashable, text: str, name: str | None = None) -> None:
        sequence, bound = read_sequence(text), self.table.get(tag, {})
        self.count += 1
        bound.get(sequence, {}).pop(name or "", None)
        if name is None or not bound.get(sequence):
            bound.pop(sequence, None)
        if not bound:
            self.table.pop(tag, None)

    def forget(self, is_gone: Callable[[Any], bool]) -> None:
        self.count += 1
        for tag in [tag for tag in self.table if is_gone(tag)]:
            del self.table[tag]

    def patterns(self, tag: Hashable) -> Iterator[Pattern]:
        for sequence in self.table.get(tag, ()):
            yield from sequence

    def note(self, event: Occurrence) -> None:
        """Called after an event has been handled."""
        if event.kind in ("KeyPress", "ButtonPress") and event.detail not in MODIFIER_KEYS:
            self.pressed.append(event)

    def matches(self, sequence: Sequence, event: Occurrence) -> bool:
        *earlier, last = sequence
        if last.kind == "Virtual" and event.kind != "Virtual":
            return any(self.matches(each, event) for each in self.virtual.get(last.detail, ()))
        if not last.matches(event) or len(earlier) > len(self.pressed):
            return False
        return all(
            pattern.matches(each) for pattern, each in zip(reversed(earlier), reversed(self.pressed), strict=False)
        )

    def handlers(self, tag: Hashable, event: Occurrence) -> list[Handler]:
        """Those of the closest sequence. Of two that are as close, the newer wins."""
        bound = self.table.get(tag)
        matching = [sequence for sequence in reversed(bound) if self.matches(sequence, event)] if bound else []
        return list(bound[max(matching, key=closeness)].values()) if bound and matching else []


bindings = Bindings()
