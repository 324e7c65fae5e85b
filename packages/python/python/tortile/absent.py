"""Stand-ins for what course libraries import at their start, and most programs never use."""

from collections.abc import Callable
from typing import NoReturn


class NotAvailableError(AttributeError):
    """The program needs a part of a library that is not here."""


def refuser(owner: str, reason: str) -> Callable[[str], NoReturn]:
    """A module's `__getattr__`."""

    def refuse(name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        raise NotAvailableError(f"{owner}.{name} is not available here. {reason}")

    return refuse
