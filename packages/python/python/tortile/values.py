"""A program's values as plain data."""

from fnmatch import fnmatchcase
from math import isfinite
from typing import Any

MOST_PARTS = 10_000
MOST_DEPTH = 20


def read_values(variables: dict[str, Any], patterns: list[str]) -> dict[str, object]:
    names = [name for name in variables if type(name) is str and any(fnmatchcase(name, each) for each in patterns)]
    return {name: plain(variables[name], [MOST_PARTS], MOST_DEPTH) for name in names[:MOST_PARTS]}


def typed(value: Any, room: list[int], depth: int = MOST_DEPTH) -> object:
    """As the `PythonValue` of driver.ts. A subclass counts as its built-in type, whose own methods read it."""
    room[0] -= 1
    kind = type(value)
    if value is None or kind is bool:
        return value
    if issubclass(kind, str):
        return str.__str__(value)
    if issubclass(kind, float):
        return {"float": float.__repr__(value)}
    if issubclass(kind, int) and int.bit_length(value) < 14_000:
        return {"int": int.__repr__(value)}
    for base, name in ((list, "list"), (tuple, "tuple"), (set, "set"), (frozenset, "set"), (dict, "dict")):
        methods: Any = base
        if issubclass(kind, base) and depth > 0 and methods.__len__(value) <= room[0]:
            if base is dict:
                return {name: [[typed(part, room, depth - 1) for part in pair] for pair in dict.items(value)]}
            return {name: [typed(part, room, depth - 1) for part in methods.__iter__(value)]}
    return {"object": kind.__name__}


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
