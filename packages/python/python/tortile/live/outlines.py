"""What the debugger needs to know of a function or a module, worked out once."""

import re
from dis import EXTENDED_ARG, opmap
from functools import cache
from linecache import getline
from types import CodeType

from tortile.places import ROOT

STORES = (opmap["STORE_NAME"], opmap["STORE_GLOBAL"])
HAS_LOCALS = 1
MOST_KEPT = 10_000


@cache
def words_at(file: str, line: int) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", getline(file, line)))


def assigned_in(code: CodeType, stores: tuple[int, ...] = STORES) -> list[str]:
    """The globals that a module's code sets, which leaves out the hundreds that `import *` brings."""
    names: list[str] = []
    high = 0
    for operation, low in zip(code.co_code[::2], code.co_code[1::2], strict=True):
        if operation in stores:
            names.append(code.co_names[high | low])
        high = (high | low) << 8 if operation == EXTENDED_ARG else 0
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names += assigned_in(constant, STORES[1:])
    return names


class Outline:
    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.path, self.name = code.co_filename, code.co_name
        self.file = self.path[len(ROOT) :]
        is_function = bool(code.co_flags & HAS_LOCALS)
        self.is_module = not is_function and self.name == "<module>"
        names = [*code.co_varnames, *code.co_cellvars, *code.co_freevars] if is_function else assigned_in(code)
        self.names = [name for name in dict.fromkeys(names) if name.isidentifier() and not name.startswith("__")]
        self.all_names = frozenset(self.names)
        lines = {line for _, _, line in code.co_lines()}
        self.is_on_one_line = is_function and self.name != "<genexpr>" and lines <= {None, code.co_firstlineno}
        self.lines: dict[int, int | None] = {}
        self.named: dict[frozenset[str], list[str]] = {}

    def line_at(self, offset: int) -> int | None:
        if offset not in self.lines:
            self.lines[offset] = next(
                (line for start, end, line in self.code.co_lines() if start <= offset < end), None
            )
        return self.lines[offset]

    def among(self, words: frozenset[str]) -> list[str]:
        """The variables that some words name."""
        if (names := self.named.get(words)) is None:
            if len(self.named) >= MOST_KEPT:
                self.named.clear()
            names = self.named[words] = [name for name in self.names if name in words]
        return names


# By the `id` of the code, which is slow to hash.
outlines: dict[int, Outline] = {}


def outline_of(code: CodeType) -> Outline | None:
    """None for code that is not the program's own."""
    if (outline := outlines.get(id(code))) is None and code.co_filename.startswith(ROOT):
        outline = outlines[id(code)] = Outline(code)
    return outline
