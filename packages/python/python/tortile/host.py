"""What a program asks of the world around it. This host never waits; `live.LiveHost` does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NoReturn

from tortile.places import own_path, running_frame

type Limit = Literal["time", "memory", "points", "output"]


@dataclass
class Question:
    kind: Literal["input", "text", "number"]
    title: str
    prompt: str
    initial: str = ""


class Host:
    def __init__(self, answers: list[str], most_output: float, stop: Callable[[Limit | None], NoReturn]) -> None:
        self.answers = answers[::-1]
        self.room_for_output = most_output
        self.stop = stop
        self.output: list[str] = []
        self.warnings: list[dict[str, object]] = []
        self.skipped_seconds = 0.0

    def write(self, text: str) -> None:
        self.room_for_output -= len(text)
        if self.room_for_output < 0:
            self.output.append(text[: int(self.room_for_output)])
            self.stop("output")
        self.output.append(text)

    def warn(self, message: str) -> None:
        frame = running_frame()
        if frame is not None and all(known["message"] != message for known in self.warnings):
            file = own_path(frame.f_code.co_filename)
            self.warnings.append({"message": message, "file": file, "line": frame.f_lineno})

    def ask(self, question: Question) -> str | None:
        """The next answer, or None if there is none."""
        if self.answers:
            return self.answers.pop()
        if question.kind != "input":
            self.warn("a question had no answer, so it was cancelled.")
        return None

    def sleep(self, seconds: float) -> None:
        self.skipped_seconds += seconds

    def update(self) -> None:
        """The program shows its picture."""

    def mainloop(self) -> None:
        """The program waits for its handlers and timers."""

    def set_timer(self, function: Callable[[], object], ms: float) -> None:
        self.warn("timers do not fire here, so what they would draw is not in the picture.")
