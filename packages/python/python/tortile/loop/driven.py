"""The pace of a run whose script comes a few steps at a time, from the `Driver` of driver.ts."""

from collections import deque
from collections.abc import Callable
from typing import Any

from tortile.bridge import take_messages
from tortile.chance import set_picks
from tortile.display.desktop import desktop
from tortile.display.items import Fields
from tortile.display.windows import Window
from tortile.loop.loop import loop
from tortile.loop.scripted import ScriptedPace
from tortile.loop.steps import ScriptError, Step
from tortile.loop.tasks import UNTIL_A_MESSAGE, Question, Work


class PassedOver(BaseException):
    """Leaves a statement that would wait, while a file is run for its definitions."""


class DrivenPace(ScriptedPace):
    def __init__(self, is_filmed: bool, calling: Callable[[dict[str, Any]], Work[Fields]]) -> None:
        super().__init__(True, is_filmed)
        self.calling = calling
        self.messages: deque[dict[str, Any]] = deque()
        self.is_loading = self.has_ended = False
        # The windows whose main loops were passed over. A person would have closed them before the next one opened.
        self.passed_windows: list[Window] = []

    def hearing(self, moment: Fields) -> Work[dict[str, Any]]:
        """Reports, and gives the next message that needs an answer."""
        yield from loop.settling()
        loop.record.send_picture({"type": "moment", "ms": self.ms, **moment})
        while True:
            while not self.messages:
                yield UNTIL_A_MESSAGE
                self.messages += take_messages(loop.record.bridge)
            message = self.messages.popleft()
            if message["type"] == "stop":
                loop.record.stop(None)
            if message["type"] != "choose":
                return message
            set_picks(message["among"], message["picks"])

    def close_passed_windows(self) -> None:
        if desktop.windows and self.passed_windows and desktop.windows[-1] not in self.passed_windows:
            newest = desktop.windows[-1]
            for window in [each for each in self.passed_windows if each.parent is None and newest.parent is None]:
                window.owner.destroy()
            self.passed_windows = []

    def awaiting_steps(self) -> Work:
        outcome: Fields = {}
        while not self.steps:
            self.close_passed_windows()
            message = yield from self.hearing({"state": "ended" if self.has_ended else "waiting", **outcome})
            outcome = {}
            if message["type"] == "call":
                has_ended, self.has_ended, self.handler_sleeps = self.has_ended, False, 0
                outcome = yield from self.calling(message)
                self.has_ended = has_ended
                continue
            try:
                self.add_steps(message.get("steps", []))
            except ScriptError as error:
                loop.record.note_error(error)

    def taking(self, step: Step) -> Work:
        try:
            yield from super().taking(step)
        except ScriptError as error:
            self.steps.clear()
            self.left = None
            loop.record.note_error(error)

    def pausing(self, ms: float) -> Work | None:
        if not self.is_loading:
            return super().pausing(ms)
        self.updates = 0
        if not self.is_brief():
            self.handler_sleeps = 0
            raise PassedOver
        self.ms += ms
        return None

    def looping(self, is_over: Callable[[], bool], is_main_loop: bool) -> Work:
        if self.is_loading:
            self.passed_windows = list(desktop.windows)
        else:
            yield from super().looping(is_over, is_main_loop)

    def printing(self, text: str) -> None:
        loop.record.tell({"type": "print", "text": text})

    def asking(self, question: Question) -> Work[str | None] | None:
        return self.awaiting_answer(question) if question.kind == "input" and not self.is_loading else None

    def awaiting_answer(self, question: Question) -> Work[str | None]:
        self.steps.clear()
        self.left = None
        while True:
            message = yield from self.hearing({"state": "asking", "question": {"type": "ask", **vars(question)}})
            if message["type"] == "answer":
                return message["text"]
