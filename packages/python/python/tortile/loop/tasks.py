"""All waiting is written as generators of tasks, so that it also works where a browser cannot suspend Python."""

from ast import Module
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal, NamedTuple, Protocol

from tortile.bridge import Bridge

UNTIL_A_MESSAGE = -1.0


class Evaluation(NamedTuple):
    code: CodeType
    variables: dict[str, Any]


# Milliseconds to wait, which a message cuts short, or code of the program's to run. Its value is sent back.
type Task = float | Callable[[], object] | Evaluation
type Work[Value = None] = Generator[Task, Any, Value]


@dataclass
class Question:
    """`input`, or a dialog. The answer to a "message" is one of its buttons, of which the last is the safe one."""

    kind: Literal["input", "text", "number", "message"]
    title: str
    prompt: str
    initial: str = ""
    buttons: list[str] = field(default_factory=list)


class Pace(Protocol):
    """The clock, and where input comes from. It is all that differs between a live run and a scripted one."""

    # Whether keys and clicks can come at all, and whether they come from a person.
    has_input: bool
    is_live: bool

    def now(self) -> float:
        """Milliseconds since the start."""
        ...

    def read_clock(self) -> float:
        """Seconds since 1970, for the program."""
        ...

    def sleeping(self, ms: float) -> Work | None: ...
    def updating(self) -> Work | None: ...

    def looping(self, is_over: Callable[[], bool], is_main_loop: bool) -> Work:
        """A main loop may also end when nothing more can happen."""
        ...

    def printing(self, text: str) -> Work | None: ...

    def asking(self, question: Question) -> Work[str | None] | None:
        """None if nobody is there to answer."""
        ...


def perform[Value](work: Work[Value], suspend: Callable[[float], object]) -> Value:
    try:
        task = next(work)
        while True:
            try:
                value = task() if callable(task) else eval(*task) if isinstance(task, Evaluation) else suspend(task)
            except BaseException as error:
                task = work.throw(error)
            else:
                task = work.send(value)
    except StopIteration as end:
        return end.value


class Waiter:
    """Does work where Python can block or be suspended."""

    # For compiling the main file.
    flags = 0

    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge

    def rewrite(self, tree: Module, path: str, is_main: bool) -> Module:
        return tree

    def builtins(self) -> dict[str, object]:
        """The names that rewritten code calls."""
        return {}

    def suspend(self, ms: float) -> None:
        if (promise := self.bridge.wait(ms)) is not None:
            __import__("pyodide.ffi").ffi.run_sync(promise)

    def perform[Value](self, work: Work[Value]) -> Value:
        """Does the work before it returns."""
        return perform(work, self.suspend)

    def wait(self, work: Work, is_long: bool = False) -> None:
        """Does the work before the program goes on."""
        perform(work, self.suspend)

    def ask(self, work: Work[str | None]) -> str | None:
        return perform(work, self.suspend)

    def replayed_answers(self) -> list[str | None]:
        """The answers for a function of ours that is being called again, since it could not wait for them."""
        return []
