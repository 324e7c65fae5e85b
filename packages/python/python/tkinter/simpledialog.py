"""Dialogs that ask for a text or a number, and the base of a program's own."""

from collections.abc import Callable
from typing import Any

from tkinter._buttons import Button
from tkinter._widget import Frame
from tkinter._windows import Toplevel
from tortile.display.tcl import text_of
from tortile.loop.loop import loop
from tortile.loop.questions import ask_number
from tortile.loop.tasks import Question


def _question(title: object, prompt: object, options: dict[str, Any]) -> Question:
    initial = options.get("initialvalue")
    return Question("text", text_of(title or ""), text_of(prompt), "" if initial is None else text_of(initial))


def _number[Number: float](read: Callable[[str], Number], question: Question, options: dict[str, Any]) -> Number | None:
    question.kind = "number"
    return ask_number(question, read, options.get("minvalue"), options.get("maxvalue"))


def askstring(title: object, prompt: object, **options: Any) -> str | None:
    return loop.ask(_question(title, prompt, options))


def askinteger(title: object, prompt: object, **options: Any) -> int | None:
    return _number(int, _question(title, prompt, options), options)


def askfloat(title: object, prompt: object, **options: Any) -> float | None:
    return _number(float, _question(title, prompt, options), options)


class Dialog(Toplevel):
    """A window with OK and Cancel, which returns when it closes. A subclass gives it a `body`, and may `apply` it."""

    def __init__(self, parent: Any, title: object = None) -> None:
        Toplevel.__init__(self, parent)
        self.parent, self.result = parent, None
        self.title(title or None)
        inside = Frame(self)
        self.initial_focus = self.body(inside) or self
        inside.pack(padx=5, pady=5)
        self.buttonbox()
        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.initial_focus.focus_set()
        self.grab_set()
        self.wait_window(self)

    def body(self, master: Any) -> Any:
        """Fills the dialog, and may give the widget that starts with the focus."""

    def buttonbox(self) -> None:
        row = Frame(self)
        for text, key, command, default in (
            ("OK", "<Return>", self.ok, "active"),
            ("Cancel", "<Escape>", self.cancel, None),
        ):
            Button(row, text=text, width=10, command=command, default=default).pack(side="left", padx=5, pady=5)
            self.bind(key, command)
        row.pack()

    def validate(self) -> object:
        """Whether OK may close it."""
        return True

    def apply(self) -> None:
        """Called after OK, while the widgets can still be read."""

    def ok(self, event: object = None) -> None:
        if not self.validate():
            self.initial_focus.focus_set()
            return
        self.withdraw()
        try:
            self.apply()
        finally:
            self.cancel()

    def cancel(self, event: object = None) -> None:
        if self.parent is not None:
            self.parent.focus_set()
        self.destroy()
