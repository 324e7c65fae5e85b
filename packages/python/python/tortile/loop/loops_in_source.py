"""What kind of loop a program is in. It is read from the text, which serves both Pythons."""

import re
from functools import cache
from linecache import getlines
from typing import Literal

from tortile.places import program_frames

# `while True` with no way out; a `while` on a flag, or with a way out; a `while` that counts towards a bound.
type LoopKind = Literal["endless", "flagged", "bounded"] | None

KINDS: list[LoopKind] = ["endless", "flagged", "bounded"]
WHILE = re.compile(r"\s*while\b([^#]*?):")
ALWAYS = re.compile(r"[\s(]*(True|1|1 *== *1)[\s)]*$")
WAY_OUT = re.compile(r"^[^#]*\b(break|return|raise|exit|quit|bye)\b")


def indent_of(line: str) -> int | None:
    """None for a line with no code."""
    line = line.expandtabs()
    return len(line) - len(code) if (code := line.lstrip()) and not code.startswith("#") else None


def kind_of_while(lines: list[str], at: int, test: str) -> LoopKind:
    if not ALWAYS.match(test):
        return "bounded" if re.search("[<>]", test) else "flagged"
    own = indent_of(lines[at]) or 0
    for index, line in enumerate(lines[at:]):
        if index and (indent := indent_of(line)) is not None and indent <= own:
            break
        if WAY_OUT.match(line):
            return "flagged"
    return "endless"


@cache
def loops_around(file: str, line: int) -> frozenset[LoopKind]:
    lines, least = getlines(file), 1 << 20
    kinds: set[LoopKind] = set()
    for at in range(min(line, len(lines)) - 1, -1, -1):
        if (indent := indent_of(lines[at])) is None or indent >= least:
            continue
        least = indent
        if header := WHILE.match(lines[at]):
            kinds.add(kind_of_while(lines, at, header[1]))
        if indent == 0 or lines[at].lstrip().startswith("def "):
            break
    return frozenset(kinds)


def running_loop() -> LoopKind:
    """The least likely to end of the `while` loops that are running, since the innermost handler or call began."""
    kinds = {kind for frame in program_frames() for kind in loops_around(frame.f_code.co_filename, frame.f_lineno or 1)}
    return next((kind for kind in KINDS if kind in kinds), None)
