"""Values as Tcl reads them: everything is text, which may hold a list, a number or a distance."""

import re
from collections.abc import Callable
from math import isfinite
from typing import Any

from tortile.display.errors import TclError

PIXELS_PER_UNIT = {"c": 96 / 2.54, "i": 96, "m": 96 / 25.4, "p": 96 / 72}
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WORD = re.compile(r'\s*(?:"([^"]*)"|((?:\\.|[^\s{])(?:\\.|\S)*)|\{)')
NEEDS_BRACES = re.compile(r'[\s{}\\]|^"')
ESCAPE = re.compile(r"\\(.)")


def text_of(value: object) -> str:
    if type(value) is str:
        return value
    if isinstance(value, bool):
        return "1" if value else "0"
    if isinstance(value, tuple | list):
        return " ".join(map(word_of, value))
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def word_of(value: object) -> str:
    text = text_of(value)
    return "{" + text + "}" if not text or NEEDS_BRACES.search(text) else text


def list_of(value: object) -> tuple[Any, ...]:
    """The parts of a sequence, or the words of a text, in which braces and quotes group."""
    if isinstance(value, tuple | list):
        return tuple(value)
    text, at = text_of(value), 0
    words: list[str] = []
    while word := WORD.match(text, at):
        at = start = word.end()
        if word.lastindex:
            words.append(ESCAPE.sub(r"\1", word[word.lastindex]))
            continue
        depth = 1
        while depth and at < len(text):
            depth += {"{": 1, "}": -1}.get(text[at], 0)
            at += 1
        if depth:
            raise TclError("unmatched open brace in list")
        words.append(text[start : at - 1])
    return tuple(words)


def integer(value: object) -> int:
    try:
        return int(value) if isinstance(value, int) else int(text_of(value))
    except ValueError:
        raise TclError(f'expected integer but got "{text_of(value)}"') from None


def number(value: object) -> float:
    try:
        return float(text_of(value))
    except ValueError:
        raise TclError(f'expected floating-point number but got "{text_of(value)}"') from None


def boolean(value: object) -> bool:
    text = text_of(value).lower()
    meant = {truth for word, truth in TRUTHS.items() if word.startswith(text)}
    if len(meant) == 1:
        return meant.pop()
    try:
        return bool(float(text))
    except ValueError:
        raise TclError(f'expected boolean value but got "{text_of(value)}"') from None


def flag(value: object) -> int:
    """Checks an option that is true or false. Tk gives it back as 1 or 0."""
    return int(boolean(value))


def distance(value: object) -> float:
    """Pixels, from a number or from text such as "2c"."""
    if isinstance(value, int | float):
        return float(value)
    text = text_of(value).strip()
    try:
        return float(text[:-1]) * PIXELS_PER_UNIT[text[-1]] if text[-1:] in PIXELS_PER_UNIT else float(text)
    except ValueError:
        raise TclError(f'bad screen distance "{text_of(value)}"') from None


def nearest(value: float) -> int:
    """Tk's rounding, in which halves go away from zero."""
    return int(value + (0.5 if value >= 0 else -0.5)) if isfinite(value) else 0


def pixels(value: object) -> int:
    return nearest(distance(value))


def one_of(name: str, words: str, *, may_be_empty: bool = False) -> Callable[[object], str]:
    """The check of an option that is one of some words, or the start of just one."""
    choices = words.split()

    def check(value: object) -> str:
        text = text_of(value)
        if text in choices or (may_be_empty and not text):
            return text
        meant = [choice for choice in choices if choice.startswith(text)]
        if len(meant) == 1:
            return meant[0]
        listed = ", ".join(choices[:-1]) + ("," if len(choices) > 2 else "")
        raise TclError(f'{"ambiguous" if meant else "bad"} {name} "{text}": must be {listed} or {choices[-1]}')

    return check


anchor = one_of("anchor position", "n ne e se s sw w nw center")
compass = one_of("anchor", "n ne e se s sw w nw center")
justification = one_of("justification", "left right center")
relief = one_of("relief", "flat groove raised ridge solid sunken")


def anchor_shares(name: str) -> tuple[float, float]:
    """How far across and down a box an anchor lies: 0, a half or 1."""
    if name == "center":
        return 0.5, 0.5
    return 0 if "w" in name else 1 if "e" in name else 0.5, 0 if "n" in name else 1 if "s" in name else 0.5
