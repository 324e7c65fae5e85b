"""The parts of CPython's tkinter that are not here. Each says so where it is used.

The error is no `TclError`, since programs often catch those and go on.
"""

from collections.abc import Callable
from typing import NoReturn


def refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: object, **options: object) -> NoReturn:
        raise NotImplementedError(f"{name} is not available here. It is a part of tkinter that Tortile lacks.")

    return refuse


def lacking[Kind: type](methods: str) -> Callable[[Kind], Kind]:
    """Gives a class these methods, which only refuse."""

    def mark(kind: Kind) -> Kind:
        for name in methods.split():
            setattr(kind, name, refusal(name))
        return kind

    return mark
