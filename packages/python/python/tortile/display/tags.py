"""Tk's searches by tag, such as "enemy&&!hit"."""

import re
from collections.abc import Callable
from functools import lru_cache

from tortile.display.errors import TclError

type Test = Callable[[tuple[str, ...]], bool]

OPERATOR = re.compile(r"&&|\|\||\^|^\s*!")
JOINS: list[tuple[str, Callable[[bool, bool], bool]]] = [("||", bool.__or__), ("&&", bool.__and__), ("^", bool.__xor__)]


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
        first, (sign, join) = expression(level + 1), JOINS[level]
        if words[-1:] != [sign]:
            return first
        words.pop()
        rest = expression(level)
        return lambda tags: join(first(tags), rest(tags))

    return expression(0)
