from collections.abc import Iterable
from difflib import get_close_matches


class TclError(Exception):
    """What Tk raises for a bad option, colour, font, picture or widget."""

    __module__ = "_tkinter"


def with_hint(message: str, given: str, known: Iterable[str]) -> TclError:
    """Tk's error, and the name that was probably meant."""
    by_lower_case = {name.lower(): name for name in known}
    close = get_close_matches(given.lower(), by_lower_case, 1, 0.75)
    return TclError(f'{message}. Did you mean "{by_lower_case[close[0]]}"?' if close else message)
