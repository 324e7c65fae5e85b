"""Exceptions and limits, as the `PythonError` of run.ts: with the program's own calls, and none of ours."""

import re
from collections.abc import Iterable
from linecache import getlines
from traceback import TracebackException, walk_tb
from types import FrameType

from tortile.places import ROOT, own_path, running_frame
from tortile.python2.modules import NEW_NAMES

type Report = dict[str, object]

MOST_FRAMES = 40
MOST_MESSAGE = 2000
LACKING = frozenset("cv2 matplotlib numpy pandas playsound pygame scipy".split())
AVAILABLE = "A program can import turtle, tkinter and the standard library."
COURSE_LIBRARIES = ("basic_graphics", "cmu_112_graphics", "graphics")
# A function that could not be called, or that `cmu_112_graphics` found fault with once it had returned.
FUNCTION_AT_FAULT = re.compile(r"(\w+)\(\) (?:takes|missing|got) |MVC Violation: .* in (redrawAll)")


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


def missing_module(name: str) -> str:
    top = name.partition(".")[0]
    if top in LACKING:
        return f"{top} is not available here. {AVAILABLE}"
    if top == "cmu_graphics":
        return f"cmu_graphics is not supported, since it draws with pygame and not with Tk. {AVAILABLE}"
    if top in COURSE_LIBRARIES:
        return f"{top}.py is a library that the course hands out, and is not built in. Put a copy beside the program."
    if name in NEW_NAMES:
        return f"No module named {name!r}. That is its name in Python 2: Python 3 calls it {NEW_NAMES[name]}."
    if name == "tkinter":
        return "No module named 'tkinter'. That is its name in Python 3: Python 2 calls it Tkinter."
    if top in ("tkinter", "PIL"):
        return f"{name} is not available here."
    return f"No module named {name!r}. If it is a file of the program's, put it beside the program."


def message_of(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name:
        return missing_module(error.name)
    if isinstance(error, SyntaxError):
        return str(error.msg)
    # This adds Python's own suggestion for a misspelt name.
    message = str(TracebackException(type(error), error, error.__traceback__, limit=0, compact=True))
    return re.sub(r" \(/tortile/\S*\)", "", message).replace("Did you mean: ", "Did you mean ")


def line_of_function_at_fault(message: str, main: str) -> int | None:
    if not (named := FUNCTION_AT_FAULT.search(message)):
        return None
    definition = re.compile(rf"\s*def {named[1] or named[2]}\s*\(")
    lines = [at for at, line in enumerate(getlines(ROOT + main), 1) if definition.match(line)]
    return lines[0] if len(lines) == 1 else None


def describe(error: BaseException, main: str) -> Report:
    kind, message = type(error).__name__, message_of(error)
    described = report(kind, message, walk_tb(error.__traceback__), main)
    if not described["stack"] and not isinstance(error, SyntaxError):
        # It came from a handler that is a library's, or from calling a handler. The program is in its main loop.
        described = report_here(kind, message, main)
        if (line := line_of_function_at_fault(message, main)) is not None:
            described |= {"file": main, "line": line}
    if isinstance(error, SyntaxError) and (file := own_path(error.filename or "")) is not None:
        described |= {"file": file, "line": error.lineno or None}
        if error.offset and error.offset > 0:
            described["column"] = error.offset
    return described
