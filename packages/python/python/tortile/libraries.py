"""The libraries that courses hand out. They run unchanged from the program's files, but are not the student's work."""

import linecache
import os
import re
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from typing import Any

from tortile.loop.loop import loop
from tortile.places import LIBRARY_ROOT, ROOT

LINTER = re.compile(r"cs112_\w*linter")


def name_library(path: str, text: str) -> str:
    """The name for a library's code. Lines and errors are only ever placed in `ROOT`."""
    name = LIBRARY_ROOT + path.removeprefix(ROOT)
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    return name


def note_caught_error(*arguments: object) -> None:
    if (error := sys.exception()) is not None:
        loop.record.note_error(error)


def adapt(library: ModuleType) -> None:
    """`cmu_112_graphics` catches a student's errors, and finds the student's functions by looking at its caller."""
    names = vars(library)
    if hasattr(names.get("App"), "_printUserTraceback"):
        names["App"]._printUserTraceback = staticmethod(note_caught_error)
    if (inspect := names.get("inspect")) is not None:
        # Where a browser cannot suspend Python, there are calls of ours between the student's and the library's.
        def stack(context: int = 0) -> list[Any]:
            calls, frame = [], sys._getframe(1)
            while frame is not None:
                # `inspect` would search every module for the source of each of ours.
                if frame.f_code.co_filename.startswith((ROOT, LIBRARY_ROOT)):
                    info = inspect.getframeinfo(frame, context)
                    calls.append(inspect.FrameInfo(frame, *info, positions=info.positions))
                frame = frame.f_back
            return calls

        names["inspect"] = SimpleNamespace(**vars(inspect) | {"stack": stack})


class Unrunnable:
    """Finds the libraries that cannot run here, whether or not they are among the program's files."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name == "cmu_graphics":
            raise ModuleNotFoundError(name=name)
        return ModuleSpec(name, self) if LINTER.fullmatch(name) else None  # pyright: ignore[reportArgumentType]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, linter: ModuleType) -> None:
        loop.warn(f"{linter.__name__} was passed over, since the course's linters need a Python older than 3.10.")
        vars(linter)["lint"] = lambda *arguments, **options: None


def install_libraries() -> None:
    sys.meta_path.insert(0, Unrunnable())
    # It ends the program at once, and would end Python with it.
    os.__dict__.update(_exit=lambda status: loop.record.stop(None))
