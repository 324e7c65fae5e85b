"""Dialogs that ask for a file. Each is a question, whose answer is a path among the program's own files."""

import os
from typing import IO, Any

from tortile.display.tcl import text_of
from tortile.loop.loop import loop
from tortile.loop.tasks import Question

__all__ = ["askdirectory", "askopenfile", "askopenfilename", "askopenfilenames", "askopenfiles"]
__all__ += ["asksaveasfile", "asksaveasfilename"]


def _ask(title: str, prompt: str, options: dict[str, Any], must_exist: bool = True) -> str:
    """Empty if it is cancelled."""
    question = Question(
        "text", text_of(options.get("title") or title), prompt, text_of(options.get("initialfile") or "")
    )
    while answer := loop.ask(question):
        if not must_exist or os.path.exists(answer):
            return os.path.abspath(answer)
        loop.warn(f'a dialog was given "{answer}", which is not among the program\'s files.')
    return ""


def askopenfilename(**options: Any) -> Any:
    path = _ask("Open", "The file to open:", options)
    return (path,) if path and options.get("multiple") else path


def askopenfilenames(**options: Any) -> Any:
    return askopenfilename(**options | {"multiple": True})


def asksaveasfilename(**options: Any) -> str:
    path, extension = _ask("Save As", "The file to save to:", options, False), options.get("defaultextension") or ""
    return (
        f"{path}.{extension.lstrip('*.')}" if path and extension.strip("*.") and not os.path.splitext(path)[1] else path
    )


def askdirectory(**options: Any) -> str:
    return _ask("Choose Directory", "The folder:", options)


def askopenfile(mode: str = "r", **options: Any) -> IO[Any] | None:
    return open(path, mode) if (path := askopenfilename(**options)) else None


def askopenfiles(mode: str = "r", **options: Any) -> Any:
    return [open(path, mode) for path in askopenfilenames(**options)] or ""


def asksaveasfile(mode: str = "w", **options: Any) -> IO[Any] | None:
    return open(path, mode) if (path := asksaveasfilename(**options)) else None
