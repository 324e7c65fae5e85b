"""The pace of a run that a person watches.

Moves, frames and `sleep` only add to the time at which the program is `due` to go on. All waiting is done by `waiting`.
"""

from collections import deque
from collections.abc import Callable
from math import inf
from time import monotonic, time
from typing import Any

from tortile.bridge import take_messages
from tortile.display.desktop import desktop
from tortile.display.items import Fields
from tortile.display.report import has_changes, take_events
from tortile.live.input import obeying
from tortile.live.listening import listening, why_keys_are_unheard
from tortile.loop.bindings import bindings
from tortile.loop.loop import loop
from tortile.loop.tasks import UNTIL_A_MESSAGE, Question, Work
from tortile.record import Record

# Milliseconds: the most work between two reports, the least wait that is worth making, and how long `update` takes.
SLICE = 30
LEAST_WAIT = 8
UPDATE = 1
UPDATE_IN_A_GAME = 4
# As in Tk, a handler can run while another waits, but only this deep.
MOST_NESTED_HANDLERS = 20
# A held key can repeat faster than a program obeys it. Its repeats are dropped while so much input waits.
MOST_QUEUED = 32
# These count even during a question or a pause, or else a key or a button would stay down.
RELEASES = ("keyup", "pointerup", "pointerleave")
# Laying out more widgets than this after every line would hold a program up.
MANY_WIDGETS = 40
# By then a program is in its loop, and will not start to listen in a line or two.
WAITS_BEFORE_A_HINT = 10


def now() -> float:
    return monotonic() * 1000


class LivePace:
    has_input = is_live = True

    def __init__(self, record: Record) -> None:
        self.record = record
        self.queue: deque[dict[str, Any]] = deque()
        self.due = now()
        self.flushed_at = self.waited_at = self.skipped_ms = self.rests_until = 0.0
        self.is_hurried = self.is_paused = self.is_asking = False
        self.answer: str | None = None
        self.nested = self.waits = 0
        # An event for the turtle that has moved since the last report, if one has.
        self.pose: Callable[[], Fields] | None = None
        self.has_unshown_changes = False
        # Called whenever a main loop has nothing to do.
        self.on_rest: Callable[[], None] = lambda: None
        self.listening: Fields = {"type": "listening", "keys": [], "pointer": False}
        self.listened_at: object = None

    def now(self) -> float:
        return max(self.due, now())

    def read_clock(self) -> float:
        return time() + self.skipped_ms / 1000

    def is_always_shown(self) -> bool:
        for painter in desktop.painters:
            if painter.is_always_shown():
                return True
        return False

    def collect(self) -> None:
        """Turns what has changed on the windows into events."""
        if self.is_always_shown():
            desktop.paint()
        events = self.record.events
        before = len(events)
        events += take_events()
        self.has_unshown_changes |= len(events) > before
        if self.pose is not None:
            events.append(self.pose())
            self.pose = None

    def collect_if_changed(self) -> None:
        if not (self.pose or has_changes()):
            return
        if desktop.widgets <= MANY_WIDGETS:
            self.collect()
        elif (start := now()) >= self.rests_until:
            self.collect()
            self.rests_until = now() + 4 * (now() - start)

    def show(self, ms: float = 0) -> None:
        """Marks the picture as whole."""
        desktop.paint()
        self.collect()
        if self.has_unshown_changes:
            self.record.events.append({"type": "frame", "ms": ms})
        self.has_unshown_changes = False

    def note_listening(self) -> None:
        windows = [(window.focus, window.state, len(window.shown)) for window in desktop.windows]
        may_hint = self.waits >= WAITS_BEFORE_A_HINT
        state = (bindings.count, desktop.widgets, windows, may_hint)
        if state != self.listened_at:
            self.listened_at = state
            if (event := listening(may_hint)) != self.listening:
                self.listening = event
                self.record.events.append(event)

    def has_handlers(self) -> bool:
        self.note_listening()
        return bool(self.listening["keys"] or self.listening["pointer"]) or loop.timers.next_time() < inf

    def flush(self) -> None:
        if self.is_always_shown():
            self.show()
        self.note_listening()
        self.record.send()
        self.flushed_at = now()

    def owe(self, ms: float) -> None:
        # Time lost to a slow moment is not made up for by rushing.
        self.due = max(self.due, now() - LEAST_WAIT) + ms

    def read_messages(self) -> None:
        for message in take_messages(self.record.bridge):
            match message["type"]:
                case "stop":
                    self.record.stop(None)
                case "hurry":
                    self.is_hurried, self.due = True, now()
                case "pause":
                    self.is_paused = message["isPaused"]
                case "answer":
                    self.answer, self.is_asking = message["text"], False
                case kind if kind in RELEASES or not (self.is_paused or self.is_asking):
                    self.enqueue(message)

    def enqueue(self, message: dict[str, Any]) -> None:
        queue = self.queue
        if queue and message["type"] == queue[-1]["type"] == "pointermove":
            queue.pop()
        elif message.get("isRepeat") and len(queue) >= MOST_QUEUED:
            return
        queue.append(message)

    def handling(self) -> Work:
        """A timer that one of these handlers sets waits for the next turn."""
        timers, time = loop.timers, now()
        last = timers.count
        self.nested += 1
        try:
            yield from loop.settling()
            while self.queue:
                yield from obeying(self.queue.popleft())
            while timers.next_time() <= time and timers.heap[0].number < last:
                yield from loop.firing(timers.take())
        finally:
            self.nested -= 1

    def waiting(self, is_over: Callable[[], bool] | None = None) -> Work:
        """Waits until the program is due and `is_over`, and runs its handlers and timers meanwhile."""
        while True:
            if is_over is not None:
                if not self.is_asking and not is_over():
                    self.on_rest()
                # What a handler printed shows at once too.
                self.has_unshown_changes |= bool(self.record.events)
                self.show()
            self.flush()
            may_handle = self.nested < MOST_NESTED_HANDLERS and not (self.is_paused or self.is_asking)
            wake_times = [0 if self.queue else loop.timers.next_time()] if may_handle else []
            if not self.is_paused and (is_over is None or is_over()):
                wake_times.append(self.due)
            wake_time = min(wake_times, default=inf)
            yield UNTIL_A_MESSAGE if wake_time == inf else max(0.0, wake_time - now())
            self.waited_at = now()
            self.waits += 1
            self.read_messages()
            if self.is_paused:
                continue
            if may_handle:
                yield from self.handling()
            if now() >= self.due - 1 and (is_over is None or is_over()):
                return

    def is_behind(self) -> bool:
        time = now()
        return self.due - time > LEAST_WAIT or time - self.waited_at > SLICE

    def catching_up(self) -> Work | None:
        return self.waiting_unless_timed(loop.timers.count) if self.is_behind() else None

    def waiting_unless_timed(self, timers_set: int) -> Work:
        """In Safari a wait comes only as its call returns, and must not fire a timer that the call went on to set."""
        if loop.timers.count == timers_set:
            yield from self.waiting()

    def printing(self, text: str) -> Work | None:
        self.collect_if_changed()
        self.record.tell({"type": "print", "text": text})
        return self.catching_up() if text.endswith("\n") else None

    def sleeping(self, ms: float) -> Work | None:
        if self.is_hurried and not self.has_handlers():
            self.skipped_ms += ms
        else:
            self.owe(ms)
        return self.catching_up()

    def updating(self) -> Work | None:
        ms = UPDATE_IN_A_GAME if self.has_handlers() else 0 if self.is_hurried else UPDATE
        if ms or self.is_behind():
            self.show(ms)
        self.owe(ms)
        return self.catching_up()

    def looping(self, is_over: Callable[[], bool], is_main_loop: bool) -> Work:
        if hint := why_keys_are_unheard():
            loop.warn(hint)
            self.waits += WAITS_BEFORE_A_HINT
        return self.waiting(lambda: is_over() or (is_main_loop and not self.has_handlers()))

    def asking(self, question: Question) -> Work[str | None]:
        # No handler runs from here on, since it may need the answer.
        self.is_asking = True
        yield from self.waiting()
        self.show()
        self.record.tell({"type": "ask", **vars(question)})
        yield from self.waiting(lambda: not self.is_asking)
        if question.kind == "input" and self.answer is not None:
            self.record.echo(self.answer)
        return self.answer
