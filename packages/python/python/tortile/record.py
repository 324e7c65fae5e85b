"""What a run has to tell: its output, warnings, errors, dialogs and pictures."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Literal, NoReturn

from tortile.bridge import Bridge, encode
from tortile.display.desktop import desktop
from tortile.display.items import Fields
from tortile.display.report import take_events
from tortile.errors import Report, describe
from tortile.loop.tasks import Question
from tortile.places import running_place

type Limit = Literal["time", "memory", "points", "output"]

EVENTS_IN_A_MESSAGE = 2000
MOST_ERRORS = 20
MOST_DIALOGS = 1000


class Record:
    def __init__(self, bridge: Bridge, main: str, most_output: float, stop: Callable[[Limit | None], NoReturn]) -> None:
        self.bridge = bridge
        self.main = main
        self.room_for_output = most_output
        self.stop = stop
        self.output: list[str] = []
        self.warnings: list[Fields] = []
        # Those of handlers, after which the program went on. One that comes again is kept once.
        self.errors: list[Report] = []
        self.dialogs: list[Fields] = []
        self.is_endless = False
        # What has not been sent yet. Only a run that is watched or driven sends what is not a picture as it happens.
        self.events: list[Fields] = []
        self.is_watched = False
        self.fail: Callable[[BaseException], NoReturn] | None = None

    def tell(self, event: Fields) -> None:
        if self.is_watched:
            self.events.append(event)

    def write(self, text: str) -> None:
        self.room_for_output -= len(text)
        if self.room_for_output < 0:
            self.output.append(text[: int(self.room_for_output)])
            self.stop("output")
        self.output.append(text)

    def echo(self, typed: str) -> None:
        """A terminal would show what was typed, though it is no output."""
        self.tell({"type": "print", "text": typed + "\n", "isEcho": True})

    def warn(self, message: str, place: tuple[str, int] | None = None) -> None:
        if all(known["message"] != message for known in self.warnings):
            file, line = place or running_place() or (self.main, 1)
            self.warnings.append({"message": message, "file": file, "line": line})

    def note_error(self, error: BaseException) -> None:
        if self.fail is not None:
            self.fail(error)
        self.note_report(describe(error, self.main))

    def note_report(self, report: Report) -> None:
        if report not in self.errors and len(self.errors) < MOST_ERRORS:
            self.errors.append(report)
        if (event := {"type": "error", "error": report}) not in self.events[-MOST_ERRORS:]:
            self.tell(event)

    def note_dialog(self, question: Question, answer: str | None) -> None:
        dialog: Fields = {"kind": question.kind, "title": question.title, "message": question.prompt, "answer": answer}
        if len(self.dialogs) < MOST_DIALOGS:
            self.dialogs.append(dialog)
        self.tell({"type": "dialog", "dialog": dialog})

    def send(self, more: Iterable[Fields] = ()) -> None:
        """Sends the events that are waiting, and then some more."""
        for event in more:
            self.events.append(event)
            if len(self.events) >= EVENTS_IN_A_MESSAGE:
                self.send()
        if self.events:
            events, self.events = self.events, []
            self.bridge.send(encode({"type": "events", "events": events}))

    def send_picture(self, last: Fields | None = None) -> None:
        desktop.paint()
        self.send(chain(take_events(), [last] if last else []))

    def send_still(self, use: Literal["snap", "film", "early"], ms: float) -> None:
        self.send_picture({"type": "still", "use": use, "ms": ms})
