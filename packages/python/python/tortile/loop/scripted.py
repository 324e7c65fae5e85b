"""The pace of a run that never waits. Its clock is virtual, and it takes a step of its script where it would."""

from collections import deque
from collections.abc import Callable
from math import inf

from tortile.display.desktop import desktop
from tortile.loop.endless import EndlessWatch
from tortile.loop.film import Film
from tortile.loop.loop import loop
from tortile.loop.loops_in_source import running_loop
from tortile.loop.steps import Step, acting, check_step
from tortile.loop.tasks import Question, Work

# Every scripted run begins on 14 November 2023, at 22:13:20 UTC.
START_SECONDS = 1.7e9
LONGEST_TICK_MS = 2000
# This many calls of `update` with no sleep between them count as one sleep of a frame.
UPDATES_IN_A_FRAME = 20
FRAME_MS = 16
# A handler that sleeps this often in a `while` loop is taken for the program's main loop.
MOST_SLEEPS_IN_A_HANDLER = 500
# Reading the clock takes a microsecond. A program that does nothing else is waiting, and then it takes a millisecond.
QUICK_READINGS = 1000
FILM_MS_OF_A_STEP = 150


class ScriptedPace:
    is_live = False

    def __init__(self, has_script: bool, is_filmed: bool) -> None:
        self.has_input = has_script
        self.steps: deque[Step] = deque()
        self.watch = None if self.has_input else EndlessWatch()
        self.film = Film() if is_filmed else None
        self.ms = 0.0
        # What the first step has left to do: milliseconds, or times.
        self.left: float | None = None
        self.updates = self.handler_sleeps = self.readings = 0
        self.reading_ms = 0.0
        # Whether the program has slept or called `update`.
        self.has_paused = False

    def add_steps(self, steps: list[Step]) -> None:
        for step in steps:
            check_step(step)
        self.steps += steps

    def now(self) -> float:
        return self.ms

    def read_clock(self) -> float:
        self.readings += 1
        if self.readings > QUICK_READINGS:
            self.ms += 1
        else:
            self.reading_ms += 0.001
        return START_SECONDS + (self.ms + self.reading_ms) / 1000

    def show(self, is_whole: bool = True, is_in_timers: bool = False) -> None:
        """The program would now be seen."""
        if self.film is not None and is_whole:
            self.film.shoot(self.ms)
        if self.watch is not None:
            self.watch.note_wait(self.ms, is_whole, is_in_timers or loop.depth > 0)

    def passing(self, until: float, stops_at_drawing: bool = False) -> Work:
        """Lets time pass, and fires the timers."""
        timers, activity = loop.timers, desktop.activity() if stops_at_drawing else 0
        self.readings = 0
        while timers.next_time() <= until:
            timer = timers.take()
            self.ms = max(self.ms, timer.due)
            self.handler_sleeps = self.readings = self.updates = 0
            yield from loop.firing(timer)
            self.show(is_in_timers=True)
            if loop.has_quit or (stops_at_drawing and desktop.activity() != activity):
                return
        self.ms = max(self.ms, until)

    def awaiting_steps(self) -> Work:
        """The script has run out."""
        yield from ()
        loop.record.stop(None)

    def stepping(self, sleep_ms: float | None) -> Work:
        """The program is waiting, for so long or for ever."""
        while not self.steps or self.steps[0]["verb"] == "snap":
            if self.steps:
                self.steps.popleft()
                loop.record.send_still("snap", self.ms)
            else:
                yield from self.awaiting_steps()
        step = self.steps[0]
        left = step.get("count", 1) if self.left is None else self.left
        spent = 1 if step["verb"] != "wait" else left if sleep_ms is None else max(1, sleep_ms)
        self.left = left - spent if left > spent else None
        if self.left is None:
            self.steps.popleft()
        if step["verb"] == "wait":
            yield from self.passing(self.ms + spent)
            return
        if step["verb"] != "tick":
            yield from self.taking(step)
        if sleep_ms is not None:
            yield from self.passing(self.ms + sleep_ms)
        elif step["verb"] == "tick":
            yield from self.passing(self.ms + LONGEST_TICK_MS, stops_at_drawing=True)

    def taking(self, step: Step) -> Work:
        if self.film is not None:
            self.film.shoot(self.ms, FILM_MS_OF_A_STEP)
        sleeps, self.handler_sleeps, self.updates = self.handler_sleeps, 0, 0
        yield from loop.settling()
        yield from acting(step)
        self.handler_sleeps = sleeps
        self.show()

    def is_brief(self) -> bool:
        """Whether a sleep is part of a handler that will return, so that time just passes."""
        if not loop.depth:
            return False
        self.handler_sleeps += 1
        kind = running_loop()
        return kind is None or (kind == "bounded" and self.handler_sleeps <= MOST_SLEEPS_IN_A_HANDLER)

    def pausing(self, ms: float) -> Work | None:
        self.updates = self.readings = 0
        if self.is_brief() or (not self.has_input and loop.timers.next_time() > self.ms + ms):
            self.ms += ms
            return None
        return self.stepping(ms) if self.has_input else self.passing(self.ms + ms)

    def sleeping(self, ms: float) -> Work | None:
        # After an `update`, what is drawn before a sleep does not show until the next.
        self.has_paused = True
        self.show(is_whole=self.updates == 0)
        return self.pausing(ms)

    def updating(self) -> Work | None:
        self.has_paused = True
        self.show()
        self.updates += 1
        return self.pausing(FRAME_MS) if self.updates >= UPDATES_IN_A_FRAME else None

    def looping(self, is_over: Callable[[], bool], is_main_loop: bool) -> Work:
        self.show()
        yield from self.passing(self.ms)
        while not is_over():
            if self.has_input:
                yield from self.stepping(None)
            elif (due := loop.timers.next_time()) < inf:
                yield from self.passing(due)
            elif is_main_loop:
                return
            else:
                loop.record.stop(None)

    def printing(self, text: str) -> None:
        return None

    def asking(self, question: Question) -> Work[str | None] | None:
        return None

    def finish(self) -> None:
        """The program has ended, so the pictures that the script still wants are all of its end."""
        for step in self.steps:
            if step["verb"] == "snap":
                loop.record.send_still("snap", self.ms)
        self.steps.clear()

    def film_ms(self) -> float:
        return self.ms + (self.film.added_ms if self.film else 0)
