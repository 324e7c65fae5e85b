"""The host of a live run.

Moves, frames and `sleep` only add to the time at which the program is `due` to go on. All waiting is done by the
generator `waiting`, which `wait` drives.
"""

from collections.abc import Callable, Iterator
from json import loads
from math import hypot
from time import monotonic
from typing import Any, NoReturn

from tortile.bridge import Bridge, encode
from tortile.graphics.canvas import Fields, canvas
from tortile.graphics.colours import hex_of
from tortile.graphics.cursor import whole_pixels
from tortile.graphics.motion import heading_of
from tortile.graphics.stage import stage
from tortile.graphics.walker import Walker
from tortile.host import Host, Limit, Question
from tortile.live.handlers import Handlers

# Milliseconds: the most work between two reports, the least wait that is worth making, and how long `update` takes.
SLICE = 30
LEAST_WAIT = 8
UPDATE = 1
UPDATE_IN_A_GAME = 4
# As in Tk, a handler can run while another waits, but only this deep.
MOST_NESTED_HANDLERS = 20

# Something for the driver to do: run a handler, or wait this many milliseconds (below 0: until a message comes).
type Task = float | Callable[[], object]


def now() -> float:
    return monotonic() * 1000


class LiveHost(Host):
    def __init__(
        self, answers: list[str], most_output: float, stop: Callable[[Limit | None], NoReturn], bridge: Bridge
    ) -> None:
        super().__init__(answers, most_output, stop)
        self.bridge = bridge
        self.handlers = Handlers()
        self.events: list[Fields] = []
        self.due = now()
        self.flushed_at = self.waited_at = 0.0
        self.is_hurried = self.is_paused = self.is_asking = False
        self.answer: str | None = None
        self.nested = 0
        self.moves = 0
        self.mover: Walker | None = None
        self.frame_ms: float | None = None
        self.has_unshown_changes = False
        self.listening: Fields = self.handlers.describe()

    def collect(self) -> None:
        """Turns what has changed on the window into events."""
        if stage.tracer == 1:
            stage.draw_turtles()
        before = len(self.events)
        self.events += stage.take_events()
        self.has_unshown_changes |= len(self.events) > before
        if (walker := self.mover) is not None:
            self.mover = None
            heading = heading_of(walker, walker.east, walker.north)
            place = {"x": finite(walker.x), "y": finite(walker.y), "heading": finite(heading)}
            self.events.append(
                {"type": "pose", "turtle": walker.cursor.number, **place, "isDown": bool(walker.pendown)}
            )

    def collect_if_changed(self) -> None:
        if self.mover or canvas.changed or canvas.removed:
            self.collect()

    def show(self, ms: float = 0) -> None:
        """Marks the picture as whole."""
        stage.draw_turtles()
        self.collect()
        if self.has_unshown_changes:
            self.events.append({"type": "frame", "ms": ms})
        self.has_unshown_changes = False

    def flush(self) -> None:
        if stage.tracer == 1:
            self.show()
        if (listening := self.handlers.describe()) != self.listening:
            self.listening = listening
            self.events.append(listening)
        if self.events:
            self.bridge.send(encode({"type": "events", "events": self.events}))
            self.events = []
        self.flushed_at = now()

    def owe(self, ms: float) -> None:
        # Time lost to a slow moment is not made up for by rushing.
        self.due = max(self.due, now() - LEAST_WAIT) + ms

    def read_messages(self) -> None:
        message: dict[str, Any]
        for message in loads(self.bridge.take()):
            match message["type"]:
                case "stop":
                    self.stop(None)
                case "hurry":
                    self.is_hurried, self.due = True, now()
                case "pause":
                    self.is_paused = message["isPaused"]
                case "answer":
                    self.answer, self.is_asking = message["text"], False
                case _:
                    if not (self.is_paused or self.is_asking):
                        self.handlers.hear(message)

    def waiting(self, is_over: Callable[[], bool] | None = None) -> Iterator[Task]:
        """Waits until the program is due and `is_over`, and runs its handlers and timers meanwhile."""
        while True:
            if is_over is not None:
                self.show()
            self.flush()
            may_handle = self.nested < MOST_NESTED_HANDLERS and not (self.is_paused or self.is_asking)
            wake_times = [self.handlers.next_time()] if may_handle else []
            if not self.is_paused and (is_over is None or is_over()):
                wake_times.append(self.due)
            wake_time = min(wake_times, default=float("inf"))
            yield -1 if wake_time == float("inf") else max(0, wake_time - now())
            self.waited_at = now()
            self.read_messages()
            if self.is_paused:
                continue
            if may_handle:
                self.nested += 1
                try:
                    yield from self.handlers.take_due(now())
                finally:
                    self.nested -= 1
            if now() >= self.due - 1 and (is_over is None or is_over()):
                return

    def wait(self, tasks: Iterator[Task]) -> None:
        for task in tasks:
            if callable(task):
                task()
            else:
                self.suspend(task)

    def suspend(self, ms: float) -> None:
        """The one function that blocks. A message ends it early."""
        if (promise := self.bridge.wait(ms)) is not None:
            __import__("pyodide.ffi").ffi.run_sync(promise)

    def is_behind(self) -> bool:
        time = now()
        return self.due - time > LEAST_WAIT or time - self.waited_at > SLICE

    def catch_up(self) -> None:
        if self.is_behind():
            self.wait(self.waiting())

    def before_move(self, walker: Walker, x: float, y: float, turn: float) -> None:
        self.moves += 1
        self.frame_ms = None
        if self.is_hurried or stage.tracer == 0 or walker.speed < 0 or self.moves % stage.tracer:
            return
        self.frame_ms = max(0, stage.delay)
        if stage.tracer != 1 or walker.speed == 0 or stage.delay <= 0:
            return
        start = dict(zip("xy", walker.pixel(), strict=True), angle=walker.angle)
        end = {"x": x * stage.x_scale, "y": -y * stage.y_scale, "angle": walker.angle + turn}
        distance = hypot(end["x"] - start["x"], end["y"] - start["y"])
        # The pace of Tk's turtle, which takes `delay` for each small step.
        ms = stage.delay * (abs(turn) + distance / 1.1**walker.speed) / (3 * walker.speed)
        if 0 < ms < 1e9:
            self.show()
            glide: Fields = {"type": "glide", "turtle": walker.cursor.number, "from": start, "to": end, "ms": ms}
            if walker.pendown and walker.pencolor and distance:
                glide["pen"] = {"colour": hex_of(walker.pencolor), "width": whole_pixels(walker.pensize)}
            self.events.append(glide)
            self.owe(ms)

    def after_move(self, walker: Walker) -> None:
        self.mover = walker
        if self.frame_ms is not None:
            self.show(self.frame_ms)
            self.owe(self.frame_ms)
            self.frame_ms = None
        self.catch_up()

    def write(self, text: str) -> None:
        super().write(text)
        self.collect_if_changed()
        self.events.append({"type": "print", "text": text})
        if text.endswith("\n"):
            self.catch_up()

    def sleep(self, seconds: float) -> None:
        if self.is_hurried and not self.handlers.has_any():
            super().sleep(seconds)
        else:
            self.owe(seconds * 1000)
        self.catch_up()

    def update(self) -> None:
        ms = UPDATE_IN_A_GAME if self.handlers.has_any() else 0 if self.is_hurried else UPDATE
        if ms or self.is_behind():
            self.show(ms)
        self.owe(ms)
        self.catch_up()

    def set_timer(self, function: Callable[[], object], ms: float) -> None:
        self.handlers.set_timer(function, max(self.due, now()) + ms)

    def looping(self) -> Iterator[Task]:
        if (stage.key_presses or stage.key_releases) and not stage.is_listening:
            self.warn("keys are not heard until the program calls listen().")
        return self.waiting(lambda: not self.handlers.has_any())

    def mainloop(self) -> None:
        self.wait(self.looping())

    def asking(self, question: Question) -> Iterator[Task]:
        """Leaves the answer in `answer`."""
        if self.answers:
            self.answer = self.answers.pop()
        else:
            # No handler runs from here on, since it may need the answer.
            self.is_asking = True
            yield from self.waiting()
            self.show()
            self.events.append({"type": "ask", **vars(question)})
            yield from self.waiting(lambda: not self.is_asking)
        if question.kind == "input" and self.answer is not None:
            # A terminal would show what was typed.
            self.events.append({"type": "print", "text": self.answer + "\n"})

    def ask(self, question: Question) -> str | None:
        self.wait(self.asking(question))
        return self.answer


def finite(number: float) -> float:
    return float(number) if abs(number) < 1e300 else 0.0
