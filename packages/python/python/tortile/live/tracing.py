"""Records a step before each of the program's lines: the calls in progress, and the variables that changed."""

import re
import sys
from dis import EXTENDED_ARG, opmap
from functools import cache, lru_cache
from itertools import count
from linecache import getline
from types import CodeType, FrameType
from typing import Any

from tortile.display.items import Fields
from tortile.live.pace import LivePace
from tortile.live.showing import CODE, UNCHANGING, show
from tortile.places import ROOT, running_frame

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
STORES = (opmap["STORE_NAME"], opmap["STORE_GLOBAL"])
HAS_LOCALS = 1
MOST_HELD_EVENTS = 2000
ABSENT = object()


@cache
def words_at(file: str, line: int) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", getline(file, line)))


@cache
def line_at(code: CodeType, offset: int) -> int | None:
    return next((line for start, end, line in code.co_lines() if start <= offset < end), None)


@cache
def assigned_in(code: CodeType, stores: tuple[int, ...] = STORES) -> list[str]:
    """The globals that a module's code sets, which leaves out the hundreds that `import *` brings."""
    names: list[str] = []
    high = 0
    for operation, low in zip(code.co_code[::2], code.co_code[1::2], strict=True):
        if operation in stores:
            names.append(code.co_names[high | low])
        high = (high | low) << 8 if operation == EXTENDED_ARG else 0
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names += assigned_in(constant, STORES[1:])
    return names


@cache
def variables_of(code: CodeType) -> list[str]:
    own = [*code.co_varnames, *code.co_cellvars, *code.co_freevars]
    names = own if code.co_flags & HAS_LOCALS else assigned_in(code)
    return [name for name in dict.fromkeys(names) if name.isidentifier() and not name.startswith("__")]


@lru_cache(maxsize=10_000)
def among(code: CodeType, words: frozenset[str]) -> list[str]:
    return [name for name in variables_of(code) if name in words]


@cache
def is_on_one_line(code: CodeType) -> bool:
    is_function = bool(code.co_flags & HAS_LOCALS) and code.co_name != "<genexpr>"
    return is_function and all(line in (None, code.co_firstlineno) for _, _, line in code.co_lines())


class Call:
    """One call in progress, and its variables as they were last reported."""

    def __init__(self, frame: FrameType) -> None:
        code = frame.f_code
        self.frame = frame
        self.is_function = bool(code.co_flags & HAS_LOCALS)
        self.names = variables_of(code)
        self.variables: Any = frame.f_locals if self.is_function or code.co_name != "<module>" else frame.f_globals
        self.values: dict[str, object] = {}
        self.texts: dict[str, str] = {}
        # The words on the last line that it ran.
        self.words: frozenset[str] = frozenset()

    def refresh(self, depth: int, suspects: frozenset[str] | None, changes: list[Fields], is_top: bool = True) -> bool:
        """Notes what changed, and tells whether a list or an object did so in place.

        Showing a list is slow, so one that is still the same object is looked at only if it is among the suspects.
        A call that is waiting for another can have changed only in those.
        """
        has_mutated = False
        values, get = self.values, self.variables.get
        for name in self.names if is_top or suspects is None or not values else among(self.frame.f_code, suspects):
            value = get(name, ABSENT)
            is_same = value is values.get(name, ABSENT)
            if is_same and not (suspects is None or name in suspects):
                continue
            if is_same and type(value) in UNCHANGING:
                continue
            values[name] = value
            text = "" if value is ABSENT or issubclass(type(value), CODE) else show(value)
            if text != self.texts.get(name, ""):
                self.texts[name] = text
                has_mutated |= is_same
                changes.append({"depth": depth, "name": name, "type": text and type(value).__name__, "value": text})
        return has_mutated


class Tracer:
    def __init__(self, pace: LivePace, steps: int) -> None:
        self.pace, self.record = pace, pace.record
        self.steps_left = steps
        self.calls: list[Call] = []
        self.depths: dict[FrameType, int] = {}
        self.suspects: frozenset[str] = frozenset()
        self.steps_left_at_rest = steps

    def start(self) -> None:
        sys.monitoring.use_tool_id(TOOL, "tortile")
        sys.monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        sys.monitoring.register_callback(TOOL, EVENTS.PY_START, self.on_start)
        sys.monitoring.set_events(TOOL, EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_START)

    def stop(self) -> None:
        sys.monitoring.set_events(TOOL, 0)

    def record_end(self) -> None:
        """One last step, at line 0, with the globals as the program left them."""
        if self.calls and self.steps_left:
            changes: list[Fields] = []
            self.calls[0].refresh(0, None, changes)
            self.record.events.append({"type": "step", "line": 0, "kept": 1, "changes": changes})

    def record_rest(self) -> None:
        """The same for a program that is back in its main loop, with the calls that led to that."""
        if self.steps_left in (0, self.steps_left_at_rest):
            return
        self.steps_left_at_rest = self.steps_left
        frame = running_frame() or self.calls[0].frame
        kept = self.follow(frame)
        changes: list[Fields] = []
        for depth in {0, len(self.calls) - 1}:
            self.calls[depth].refresh(depth, None, changes)
        calls = [place_of(call.frame) for call in self.calls[kept:]]
        self.record.events.append({"type": "step", "line": 0, "kept": kept, "calls": calls, "changes": changes})

    def follow(self, frame: FrameType) -> int:
        """Makes `calls` lead to a frame, and gives how many of them go on from the last step."""
        known = self.depths
        new: list[FrameType] = []
        outer: FrameType | None = frame
        while outer is not None and outer not in known:
            if outer.f_code.co_filename.startswith(ROOT):
                new.append(outer)
            outer = outer.f_back
        # The main module stays, with its globals, when handlers run after its end.
        kept = known[outer] + 1 if outer is not None else min(1, len(self.calls))
        if kept < len(self.calls):
            # The line that made the call went on after it, and may have changed what it names.
            self.suspects |= self.calls[kept - 1].words
        for call in self.calls[kept:]:
            del known[call.frame]
        self.calls[kept:] = map(Call, reversed(new))
        known.update(zip(reversed(new), count(kept)))
        return kept

    def on_jump(self, code: CodeType, source: int, target: int) -> object:
        """A loop on one line starts no new line, but each of its turns is a step."""
        if target > source or not code.co_filename.startswith(ROOT):
            return sys.monitoring.DISABLE
        line = line_at(code, target)
        return self.step(code, line, 2) if line and line == line_at(code, source) else sys.monitoring.DISABLE

    def on_start(self, code: CodeType, offset: int) -> object:
        """Nor does a function on one line always start a line, so its step is its call."""
        return self.step(code, code.co_firstlineno, 2) if is_on_one_line(code) else sys.monitoring.DISABLE

    def on_line(self, code: CodeType, line: int) -> object:
        return sys.monitoring.DISABLE if is_on_one_line(code) else self.step(code, line, 2)

    def step(self, code: CodeType, line: int, depth: int = 1) -> object:
        if not code.co_filename.startswith(ROOT):
            return sys.monitoring.DISABLE
        self.pace.collect_if_changed()
        if self.steps_left == 0:
            self.record.events.append({"type": "traceFull"})
            return self.stop()
        self.steps_left -= 1
        frame, calls = sys._getframe(depth), self.calls
        event: Fields = {"type": "step", "line": line}
        if not calls or calls[-1].frame is not frame:
            event["kept"] = kept = self.follow(frame)
            event["calls"] = [place_of(call.frame) for call in calls[kept:]]
        changes: list[Fields] = []
        # What a line can change is in its own call or among the globals, or else reached through one of these.
        top = len(calls) - 1
        has_mutated = top > 0 and calls[0].refresh(0, self.suspects, changes, False)
        if calls[top].refresh(top, self.suspects, changes) or has_mutated:
            for each in {0, *range(max(0, top - 3), top + 1)}:
                calls[each].refresh(each, None, changes)
        if changes:
            event["changes"] = changes
        self.suspects = calls[-1].words = words_at(code.co_filename, line)
        self.record.events.append(event)
        if len(self.record.events) > MOST_HELD_EVENTS:
            self.pace.flush()
        return None


def place_of(frame: FrameType) -> Fields:
    return {"file": frame.f_code.co_filename[len(ROOT) :], "line": frame.f_lineno or 1, "name": frame.f_code.co_name}
