"""A program's global variables, as the `Value`s of run.ts."""

from fnmatch import fnmatchcase
from math import isfinite
from typing import Any

MOST_PARTS = 10_000
MOST_DEPTH = 20


def read_values(variables: dict[str, Any], patterns: list[str]) -> dict[str, object]:
    names = [name for name in variables if type(name) is str and any(fnmatchcase(name, each) for each in patterns)]
    return {name: plain(variables[name], [MOST_PARTS], MOST_DEPTH) for name in names[:MOST_PARTS]}


def plain(value: Any, room: list[int], depth: int) -> object:
    """None of the program's code runs here, so no `__repr__` of its own is called."""
    room[0] -= 1
    kind = type(value)
    if value is None or kind is bool or (kind is int and abs(value) < 2**53) or (kind is float and isfinite(value)):
        return value
    if kind is str and len(value) <= MOST_PARTS:
        return value
    if kind in (list, tuple) and depth > 0 and len(value) <= room[0]:
        return [plain(part, room, depth - 1) for part in value]
    return {"repr": f"<{kind.__name__}>"}
