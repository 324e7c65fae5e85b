"""The one event loop. `turtle` and `tkinter` wait only through it."""

from collections.abc import Callable
from functools import partial

from tortile.display.desktop import desktop
from tortile.display.nodes import Node
from tortile.display.windows import open_windows
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import (
    Hover,
    dispatch,
    heard_keys,
    hears_pointer,
    needs_picking,
    picking_again,
    posted,
    root_of,
)
from tortile.loop.loops_in_source import running_loop
from tortile.loop.tasks import Pace, Question, Waiter, Work
from tortile.loop.timers import Timer, Timers
from tortile.record import Record

# A handler of <Configure> can change the layout, which calls it again.
MOST_SETTLINGS = 20
MOST_DISMISSALS = 50


class Loop:
    # The run sets these three.
    record: Record
    pace: Pace
    waiter: Waiter

    def __init__(self) -> None:
        self.timers = Timers()
        self.answers: list[str] = []
        # Each is called once, before the windows are next laid out.
        self.chores: set[Callable[[], None]] = set()
        # How many handlers are running, one inside another.
        self.depth = 0
        # How many dialogs in a row have gone unanswered, and when.
        self.dismissals, self.dismissed_at = 0, 0.0
        self.has_quit = self.has_looped = self.is_idling = False

    def guarded(self, node: Node, function: Callable[..., object], *arguments: object) -> Work[object]:
        """Calls a handler of the program's. As in Tk, an error in it is reported, and the program goes on."""
        self.depth += 1
        try:
            return (yield partial(function, *arguments) if arguments else function)
        except MemoryError:
            raise
        except Exception as error:
            root_of(node).owner.report_callback_exception(type(error), error, error.__traceback__)
        finally:
            self.depth -= 1

    def perform[Value](self, work: Work[Value]) -> Value:
        return self.waiter.perform(work)

    def is_unsettled(self) -> bool:
        for window in desktop.windows:
            if window.needs_layout or window.has_news:
                return True
        return bool(posted or self.chores or (Hover.event and needs_picking()))

    def settling(self) -> Work:
        """Lays the windows out, and delivers the events that are waiting."""
        for _ in range(MOST_SETTLINGS):
            if not self.is_unsettled():
                return
            while self.chores:
                self.chores.pop()()
            for window in list(desktop.windows):
                posted.extend(Occurrence(kind, node) for node, kind in window.take_news())
            for _ in range(len(posted)):
                if posted and (event := posted.popleft()).node.is_alive:
                    yield from dispatch(event)
            for window in list(desktop.windows):
                calls, window.calls = window.calls, []
                for node, call in calls:
                    if node.is_alive:
                        yield from self.guarded(node, call)
            yield from picking_again()

    def after(self, ms: float | None, function: Callable[[], object], owner: Node) -> int:
        """Sets a timer, or with no time an idle call. A chain of either lets time pass."""
        delay = int(self.is_idling) if ms is None else max(1, ms)
        return self.timers.set(self.pace.now() + delay, function, owner, ms is None)

    def firing(self, timer: Timer) -> Work:
        was_idling, self.is_idling = self.is_idling, timer.is_idle
        try:
            yield from self.guarded(timer.owner, timer.function)
        finally:
            self.is_idling = was_idling
        if self.is_unsettled():
            yield from self.settling()

    def idling(self) -> Work:
        yield from self.settling()
        for timer in self.timers.take_idle():
            yield from self.firing(timer)

    def sleep(self, ms: float) -> None:
        if work := self.pace.sleeping(ms):
            self.waiter.wait(work)

    def update(self, is_a_wait: bool = True) -> None:
        if self.is_unsettled():
            self.perform(self.settling())
        if (is_a_wait or self.pace.is_live) and (work := self.pace.updating()):
            self.waiter.wait(work)

    def main_looping(self) -> Work:
        self.has_looped, self.has_quit = True, False
        yield from self.looping(lambda: self.has_quit or not desktop.windows, True)
        self.has_quit = False

    def looping(self, is_over: Callable[[], bool], is_main_loop: bool) -> Work:
        # The handlers that a loop calls start afresh, even if the loop is inside another.
        depth, self.depth = self.depth, 0
        try:
            yield from self.settling()
            yield from self.pace.looping(is_over, is_main_loop)
        finally:
            self.depth = depth

    def mainloop(self) -> None:
        self.waiter.wait(self.main_looping(), is_long=True)

    def wait_until(self, is_over: Callable[[], bool]) -> None:
        self.waiter.wait(self.looping(is_over, False), is_long=True)

    def keys(self) -> list[str]:
        return sorted({key for window in open_windows() for key in heard_keys(window.focus or window)})

    def is_interactive(self) -> bool:
        return hears_pointer() or bool(self.keys())

    def write(self, text: str) -> None:
        # A question that is asked again has had its prompt written.
        if not self.waiter.replayed_answers():
            self.record.write(text)
            if work := self.pace.printing(text):
                self.waiter.wait(work)

    def warn(self, message: str) -> None:
        self.record.warn(message)

    def given_answer(self, question: Question) -> str | None:
        """The next of the run's own answers. A message takes it only if it names one of the buttons."""
        if not self.answers or question.kind != "message":
            return self.answers.pop(0) if self.answers else None
        answer = self.answers[0].strip().lower()
        return self.answers.pop(0) and answer if answer in question.buttons else None

    def dismiss(self, question: Question) -> None:
        """Nobody is there to answer a dialog. A loop that insists on an answer is where the run ends."""
        if question.kind != "message":
            self.warn("a question had no answer, so it was cancelled.")
        now = self.pace.now()
        is_again = self.dismissed_at == now and running_loop() in ("endless", "flagged")
        self.dismissals, self.dismissed_at = self.dismissals + 1 if is_again else 1, now
        if self.dismissals == MOST_DISMISSALS:
            self.warn("the program asks until it has an answer, so the run ended there.")
            self.record.stop(None)

    def ask(self, question: Question) -> str | None:
        """The answer, or None if there is none."""
        if replayed := self.waiter.replayed_answers():
            answer = replayed.pop(0)
        elif (answer := self.given_answer(question)) is not None:
            if question.kind == "input":
                self.record.echo(answer)
        elif work := self.pace.asking(question):
            answer = self.waiter.ask(work)
        elif question.kind != "input":
            self.dismiss(question)
        if question.kind == "message" and answer not in question.buttons:
            answer = question.buttons[-1]
        if question.kind != "input":
            self.record.note_dialog(question, answer)
        return answer


loop = Loop()
