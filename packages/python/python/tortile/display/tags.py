"""Tk's searches by tag, such as "enemy&&!hit"."""

import re
from collections.abc import Callable
from functools import lru_cache

from tortile.display.errors import TclError

type Test = Callable[[tuple[str, ...]], bool]

OPERATOR = re.compile(r"&&|\|\||\^|^\s*!")
# Loosest first. In Tk, "a&&b||c" is "a&&(b||c)".
JOINS: list[dict[str, Callable[[bool, bool], bool]]] = [{"||": bool.__or__, "&&": bool.__and__}, {"^": bool.__xor__}]


@lru_cache(maxsize=256)
def read_search(text: str) -> Test:
    words = [word.strip() for word in re.findall(r'&&|\|\||[\^!()]|"[^"]*"|[^&|^!()"]+', text) if word.strip()]
    words.reverse()

    def operand() -> Test:
        if not words:
            raise TclError("missing tag in tag search expression")
        word = words.pop()
        if word == "!":
            inner = operand()
            return lambda tags: not inner(tags)
        if word == "(":
            inner = expression(0)
            del words[-1:]
            return inner
        return lambda tags: word.strip('"') in tags

    def expression(level: int) -> Test:
        if level == len(JOINS):
            return operand()
        first = expression(level + 1)
        if not words or words[-1] not in JOINS[level]:
            return first
        join = JOINS[level][words.pop()]
        rest = expression(level)
        return lambda tags: join(first(tags), rest(tags))

    return expression(0)
