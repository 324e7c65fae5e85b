"""Exceptions and limits, as the `PythonError` of run.ts: with the program's own calls, and none of ours."""

from collections.abc import Iterable
from traceback import TracebackException, walk_tb
from types import FrameType

from tortile.places import own_path, running_frame

type Report = dict[str, object]

MOST_FRAMES = 40
MOST_MESSAGE = 2000
LACKING = frozenset("cv2 matplotlib numpy pandas playsound pygame scipy".split())


def report(kind: str, message: str, calls: Iterable[tuple[FrameType, int | None]], main: str) -> Report:
    stack = [
        {"file": file, "line": line or 1, "name": frame.f_code.co_name}
        for frame, line in calls
        if (file := own_path(frame.f_code.co_filename)) is not None
    ]
    del stack[MOST_FRAMES // 2 : -MOST_FRAMES // 2]
    place = {"file": stack[-1]["file"], "line": stack[-1]["line"]} if stack else {"file": main, "line": None}
    return {"type": kind, "message": message[:MOST_MESSAGE], **place, "stack": stack}


def report_here(kind: str, message: str, main: str) -> Report:
    """An error at the line that is running."""
    calls: list[tuple[FrameType, int | None]] = []
    frame = running_frame()
    while frame is not None:
        calls.append((frame, frame.f_lineno))
        frame = frame.f_back
    return report(kind, message, reversed(calls), main)


def message_of(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name:
        top = error.name.partition(".")[0]
        if top in LACKING:
            return f"{top} is not available here. A program can import turtle, tkinter and the standard library."
        return f"No module named {error.name!r}. If it is a file of the program's, put it beside the program."
    if isinstance(error, SyntaxError):
        return str(error.msg)
    # This adds Python's own suggestion for a misspelt name.
    message = str(TracebackException(type(error), error, error.__traceback__, limit=0, compact=True))
    return message.replace("Did you mean: ", "Did you mean ")


def describe(error: BaseException, main: str) -> Report:
    described = report(type(error).__name__, message_of(error), walk_tb(error.__traceback__), main)
    if isinstance(error, SyntaxError) and (file := own_path(error.filename or "")) is not None:
        described |= {"file": file, "line": error.lineno or None}
        if error.offset and error.offset > 0:
            described["column"] = error.offset
    return described
