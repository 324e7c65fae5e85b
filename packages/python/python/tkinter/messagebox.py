"""Message boxes. Each is a question to whoever runs the program, and is no part of a picture."""

from typing import Any

from tortile.display.options import Options, anything
from tortile.display.tcl import one_of, text_of
from tortile.loop.loop import loop
from tortile.loop.tasks import Question

ERROR, INFO, QUESTION, WARNING = "error", "info", "question", "warning"
ABORT, RETRY, IGNORE, OK, CANCEL, YES, NO = "abort", "retry", "ignore", "ok", "cancel", "yes", "no"
ABORTRETRYIGNORE, OKCANCEL, RETRYCANCEL = "abortretryignore", "okcancel", "retrycancel"
YESNO, YESNOCANCEL = "yesno", "yesnocancel"

_BUTTONS = {
    ABORTRETRYIGNORE: [ABORT, RETRY, IGNORE],
    OK: [OK],
    OKCANCEL: [OK, CANCEL],
    RETRYCANCEL: [RETRY, CANCEL],
    YESNO: [YES, NO],
    YESNOCANCEL: [YES, NO, CANCEL],
}
_OPTIONS = Options(
    **dict.fromkeys(["default", "detail", "message", "title"], ("", text_of)),
    icon=(INFO, one_of("-icon value", "error info question warning")),
    parent=(None, anything),
    type=(OK, one_of("-type value", " ".join(_BUTTONS))),
)


def _show(title: object = None, message: object = None, _type: str = OK, **options: Any) -> str:
    given = _OPTIONS.defaults | _OPTIONS.read({"title": title, "message": message, "type": _type} | options)
    text = "\n\n".join(filter(None, [given["message"], given["detail"]]))
    return loop.ask(Question("message", given["title"], text, buttons=_BUTTONS[given["type"]])) or OK


class Message:
    def __init__(self, master: object = None, **options: Any) -> None:
        self.master, self.options = master, options

    def show(self, **options: Any) -> str:
        return _show(**self.options | options)


def showinfo(title: object = None, message: object = None, **options: Any) -> str:
    return _show(title, message, **options)


showwarning = showerror = showinfo


def askquestion(title: object = None, message: object = None, **options: Any) -> str:
    return _show(title, message, YESNO, **options)


def askokcancel(title: object = None, message: object = None, **options: Any) -> bool:
    return _show(title, message, OKCANCEL, **options) == OK


def askyesno(title: object = None, message: object = None, **options: Any) -> bool:
    return _show(title, message, YESNO, **options) == YES


def askyesnocancel(title: object = None, message: object = None, **options: Any) -> bool | None:
    answer = _show(title, message, YESNOCANCEL, **options)
    return None if answer == CANCEL else answer == YES


def askretrycancel(title: object = None, message: object = None, **options: Any) -> bool:
    return _show(title, message, RETRYCANCEL, **options) == RETRY


__all__ = [name for name in dir() if name.startswith(("ask", "show"))]  # pyright: ignore[reportUnsupportedDunderAll]
