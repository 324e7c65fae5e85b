"""Records a step before each of the program's lines: the calls in progress, and the variables that changed."""

from sys import _getframe, monitoring
from types import CodeType, FrameType
from typing import Any

from tortile.display.items import Fields
from tortile.display.report import has_changes
from tortile.live.outlines import Outline, outline_of, outlines, words_at
from tortile.live.pace import LivePace
from tortile.live.showing import CODE, UNCHANGING, show
from tortile.places import running_frame

TOOL = monitoring.DEBUGGER_ID
EVENTS = monitoring.events
MOST_HELD_EVENTS = 2000
ABSENT = object()
NO_WORDS: frozenset[str] = frozenset()
# The text of one of these is the same for as long as it is the same object.
SETTLED = UNCHANGING | {object, *CODE}

# The depth of a variable's call, its name, and its type and value. Those are empty if it is gone.
type Change = tuple[int, str, str, str]


class Call:
    """One call in progress, and its variables as they were last reported."""

    __slots__ = ("depth", "frame", "outline", "texts", "values", "variables", "words")

    def __init__(self, frame: FrameType, outline: Outline, depth: int) -> None:
        self.frame = frame
        self.outline = outline
        self.depth = depth
        self.variables: Any = frame.f_globals if outline.is_module else frame.f_locals
        self.values: dict[str, object] = dict.fromkeys(outline.names, ABSENT)
        self.texts: dict[str, str] = {}
        # The words on the last line that it ran.
        self.words = NO_WORDS

    def refresh(self, names: list[str], suspects: frozenset[str], changes: list[Change]) -> bool:
        """Notes which of some variables changed, and tells whether a list or an object did so in place.

        Showing a list is slow, so one that is still the same object is looked at only if it is among the suspects.
        """
        has_mutated = False
        values, get = self.values, self.variables.get
        for name in names:
            value = get(name, ABSENT)
            if value is values[name] and (name not in suspects or type(value) in SETTLED):
                continue
            text = "" if value is ABSENT or issubclass(type(value), CODE) else show(value)
            if text != self.texts.get(name, ""):
                self.texts[name] = text
                has_mutated = has_mutated or value is values[name]
                changes.append((self.depth, name, text and type(value).__name__, text))
            values[name] = value
        return has_mutated

    def refresh_all(self, changes: list[Change]) -> None:
        self.refresh(self.outline.names, self.outline.all_names, changes)


class Tracer:
    def __init__(self, pace: LivePace, steps: int) -> None:
        self.pace, self.record = pace, pace.record
        self.steps_left = steps
        self.calls: list[Call] = []
        self.depths: dict[FrameType, int] = {}
        self.suspects = NO_WORDS
        self.steps_left_at_rest = steps

    def start(self) -> None:
        monitoring.use_tool_id(TOOL, "tortile")
        monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        monitoring.register_callback(TOOL, EVENTS.PY_START, self.on_start)
        monitoring.set_events(TOOL, EVENTS.PY_START)

    def stop(self) -> None:
        monitoring.set_events(TOOL, 0)
        for outline in outlines.values():
            monitoring.set_local_events(TOOL, outline.code, 0)

    def record_end(self) -> None:
        """One last step, at line 0, with the globals as the program left them."""
        if self.calls and self.steps_left:
            changes: list[Change] = []
            self.calls[0].refresh_all(changes)
            self.record.events.append({"type": "step", "line": 0, "kept": 1, "changes": changes})

    def record_rest(self) -> None:
        """The same for a program that is back in its main loop, with the calls that led to that."""
        if self.steps_left in (0, self.steps_left_at_rest):
            return
        self.steps_left_at_rest = self.steps_left
        changes: list[Change] = []
        event: Fields = {"type": "step", "line": 0, "changes": changes}
        self.follow(running_frame() or self.calls[0].frame, event)
        for depth in {0, len(self.calls) - 1}:
            self.calls[depth].refresh_all(changes)
        self.record.events.append(event)

    def follow(self, frame: FrameType, event: Fields) -> None:
        """Makes `calls` lead to a frame. Tells the event how many go on from the last step, and which are new."""
        known, calls = self.depths, self.calls
        new: list[tuple[FrameType, Outline]] = []
        outer: FrameType | None = frame
        while outer is not None and outer not in known:
            if outline := outline_of(outer.f_code):
                new.append((outer, outline))
            outer = outer.f_back
        # The main module stays, with its globals, when handlers run after its end.
        event["kept"] = kept = known[outer] + 1 if outer is not None else min(1, len(calls))
        if kept < len(calls):
            # The line that made the call went on after it, and may have changed what it names.
            self.suspects |= calls[kept - 1].words
            while kept < len(calls):
                del known[calls.pop().frame]
        if new:
            new.reverse()
            event["calls"] = [(outline.file, each.f_lineno or 1, outline.name) for each, outline in new]
            for each, outline in new:
                known[each] = len(calls)
                calls.append(Call(each, outline, len(calls)))

    def on_start(self, code: CodeType, offset: int) -> object:
        """Only the program's own code is watched for lines. Watching slows code down even when nothing is told."""
        if not (outline := outline_of(code)):
            return monitoring.DISABLE
        monitoring.set_local_events(TOOL, code, EVENTS.JUMP if outline.is_on_one_line else EVENTS.JUMP | EVENTS.LINE)
        # A function on one line does not always start a line, so its step is its call.
        return self.step(_getframe(1), code.co_firstlineno) if outline.is_on_one_line else monitoring.DISABLE

    def on_jump(self, code: CodeType, source: int, target: int) -> object:
        """A loop on one line starts no new line, but each of its turns is a step."""
        outline = outlines[id(code)]
        line = target <= source and outline.line_at(target)
        return self.step(_getframe(1), line) if line and line == outline.line_at(source) else monitoring.DISABLE

    def on_line(self, code: CodeType, line: int) -> None:
        self.step(_getframe(1), line)

    def step(self, frame: FrameType, line: int) -> None:
        if self.pace.pose or has_changes():
            self.pace.collect_if_changed()
        if self.steps_left == 0:
            self.record.events.append({"type": "traceFull"})
            self.stop()
            return
        self.steps_left -= 1
        calls = self.calls
        event: Fields = {"type": "step", "line": line}
        if not calls or calls[-1].frame is not frame:
            self.follow(frame, event)
        changes: list[Change] = []
        # What a line can change is in its own call or among the globals that it names, or else reached through these.
        module, top, suspects = calls[0], calls[-1], self.suspects
        named = module is not top and module.outline.among(suspects)
        has_mutated = named and module.refresh(named, suspects, changes)
        if top.refresh(top.outline.names, suspects, changes) or has_mutated:
            for call in [module, *calls[max(1, len(calls) - 4) :]]:
                call.refresh_all(changes)
        if changes:
            event["changes"] = changes
        self.suspects = top.words = words_at(top.outline.path, line)
        events = self.record.events
        events.append(event)
        if len(events) > MOST_HELD_EVENTS:
            self.pace.flush()
