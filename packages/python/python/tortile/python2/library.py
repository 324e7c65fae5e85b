"""Python 2's builtins, its versions of library functions, and the helpers that adapted code calls."""

import builtins
import math
import operator
import random
import string
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cmp_to_key, partial, reduce
from itertools import zip_longest
from typing import Any

import tkinter
import turtle
from tortile.python2.dynamic import DYNAMIC
from tortile.python2.modules import import2
from tortile.python2.ordering import ORDERING
from tortile.turtle.turtles import RawTurtle, on_default_turtle

# Python 2's `from turtle import *` brings these too.
TURTLE_MATHS = (
    "acos asin atan atan2 ceil cos cosh e exp fabs floor fmod frexp hypot ldexp log log10 modf pi pow sin sinh sqrt "
    "tan tanh"
)


def divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


class WholeDivisor(int):
    """The right side of `/=`. Python asks a subclass of int first, so the target is evaluated only once."""

    def __rtruediv__(self, left: Any) -> Any:
        return divide(left, int(self))


def shorten(value: Any) -> Any:
    """A float as Python 2's `str` gives it, with 12 digits. Anything else is left as it is."""
    if type(value) is not float:
        return value
    return format(value, ".12")


class PrintableFloat(float):
    def __str__(self) -> str:
        return shorten(float(self))


def printable(value: Any) -> Any:
    """The arguments of `%` or `format`, with floats that give 12 digits where no number of them is asked for."""
    if type(value) is tuple:
        return tuple(PrintableFloat(part) if type(part) is float else part for part in value)
    return PrintableFloat(value) if type(value) is float else value


def order_by_cmp(kind: Any) -> Any:
    def method(compare: Callable[[int, int], bool]) -> Callable[[Any, Any], Any]:
        return lambda self, other: compare(self.__cmp__(other), 0)

    for name in ("lt", "le", "gt", "ge", "eq", "ne"):
        if f"__{name}__" not in vars(kind):
            setattr(kind, f"__{name}__", method(getattr(operator, name)))
    return kind


def sorted2(values: Iterable[Any], cmp: Any = None, key: Any = None, reverse: bool = False) -> list[Any]:
    values = list(values)
    if cmp is None:
        try:
            return sorted(values, key=key, reverse=reverse)
        except TypeError:
            cmp = BUILTINS["cmp"]
    comparable = cmp_to_key(cmp)
    return sorted(values, key=lambda value: comparable(key(value) if key else value), reverse=reverse)


def sort_in_place(values: list[Any], *arguments: Any, **options: Any) -> None:
    values[:] = sorted2(values, *arguments, **options)


def method(owner: Any, name: str) -> Any:
    if isinstance(owner, dict):
        if name == "has_key" and not hasattr(owner, name):
            return owner.__contains__
        if name in ("keys", "values", "items"):
            return lambda: list(getattr(owner, name)())
        if name.startswith("iter") and not hasattr(owner, name):
            return lambda: iter(getattr(owner, name[4:])())
    if name == "sort" and type(owner) is list:
        return partial(sort_in_place, owner)
    if name == "next" and not hasattr(owner, name) and isinstance(owner, Iterator):
        return partial(next, owner)
    return getattr(owner, name)


def round2(number: float, ndigits: int = 0) -> float:
    """Halves go away from zero, and the result is a float."""
    numerator, denominator = float(number).as_integer_ratio() if math.isfinite(number) else (0, 1)
    doubled, rest = divmod(2 * numerator * 10 ** max(0, ndigits), denominator * 10 ** max(0, -ndigits))
    is_half = rest == 0 and doubled % 2 == 1
    return round(math.nextafter(number, math.copysign(math.inf, number)) if is_half else float(number), ndigits)


def map2(function: Any, *sequences: Iterable[Any]) -> list[Any]:
    if len(sequences) == 1:
        return list(sequences[0] if function is None else map(function, sequences[0]))
    return [row if function is None else function(*row) for row in zip_longest(*sequences)]


def filter2(function: Any, sequence: Any) -> Any:
    kept = filter(function, sequence)
    return "".join(kept) if isinstance(sequence, str) else tuple(kept) if isinstance(sequence, tuple) else list(kept)


def print_values(ends_line: bool, has_file: bool, values: list[Any]) -> None:
    """The print statement. After `print x,` the space is written only if more follows on the line."""
    file: Any = (values.pop(0) if has_file else None) or sys.stdout
    for value in values:
        text = str(shorten(value))
        file.write(" " + text if getattr(file, "softspace", False) else text)
        file.softspace = not (isinstance(value, str) and text[-1:] in ("\n", "\t"))
    if ends_line:
        file.write("\n")
        file.softspace = False


def exception(kind: Any, value: Any = (), traceback: Any = None) -> Any:
    if isinstance(value, BaseException):
        return value
    return kind(*value) if isinstance(value, tuple) else kind(value)


BUILTINS: dict[str, Any] = {
    "StandardError": Exception,
    "apply": lambda function, arguments=(), options=None: function(*arguments, **(options or {})),
    "basestring": str,
    "file": open,
    "filter": filter2,
    "intern": sys.intern,
    "long": int,
    "map": map2,
    "range": lambda *bounds: list(range(*bounds)),
    "raw_input": lambda prompt="": builtins.input(prompt),
    "reduce": reduce,
    "reload": lambda module: module,
    "round": round2,
    "sorted": sorted2,
    "unichr": chr,
    "unicode": str,
    "xrange": lambda *bounds: range(*map(int, bounds)),
    "zip": lambda *sequences: list(zip(*sequences, strict=False)),
    "__divide__": divide,
    "__divisor__": lambda value: WholeDivisor(value) if type(value) is int else value,
    "__exception__": exception,
    "__import__": import2,
    "__method__": method,
    "__ordered__": order_by_cmp,
    "__print__": partial(print_values, True),
    "__print_on__": partial(print_values, False),
    "__printable__": printable,
    "__shorten__": shorten,
    **DYNAMIC,
    **ORDERING,
}


def adapt_turtle() -> None:
    kind: Any = RawTurtle
    write = RawTurtle.write

    def fill(self: RawTurtle, flag: bool | None = None) -> bool | None:
        if flag is None:
            return self.filling()
        self.end_fill()
        return self.begin_fill() if flag else None

    def begin_fill(self: RawTurtle) -> None:
        # In Python 2 a second `begin_fill` fills the shape so far; in 3 it drops it.
        self._walker.end_fill()
        self._walker.begin_fill()

    def write2(self: RawTurtle, arg: object, *arguments: Any, **options: Any) -> None:
        write(self, shorten(arg), *arguments, **options)

    for name, function in (("fill", fill), ("begin_fill", begin_fill), ("write", write2)):
        setattr(kind, name, function)
        setattr(turtle, name, on_default_turtle(function))
    for name in ("tracer", "window_width", "window_height"):
        setattr(kind, name, staticmethod(getattr(turtle, name)))
    turtle.__dict__.update({name: getattr(math, name) for name in TURTLE_MATHS.split()})
    turtle.__all__ += TURTLE_MATHS.split()


def install_python2() -> dict[str, Any]:
    """Changes the library for this run, and gives the builtins of the program's own modules."""
    floor, ceil, draw = math.floor, math.ceil, random.random
    math.__dict__.update(floor=lambda number: float(floor(number)), ceil=lambda number: float(ceil(number)))
    string.__dict__.update(letters=string.ascii_letters, lowercase=string.ascii_lowercase)
    string.__dict__.update(uppercase=string.ascii_uppercase, upper=str.upper, lower=str.lower, split=str.split)
    sys.__dict__.update(maxint=2**63 - 1, setdefaultencoding=lambda encoding: None)
    time.__dict__.update(clock=time.perf_counter)
    # `randrange`, `choice`, `shuffle` and `sample` all draw through this.
    vars(random)["_inst"]._randbelow = lambda count: int(draw() * count)
    adapt_turtle()
    # Python 2's `from Tkinter import *` brings it too.
    tkinter.__dict__.update(sys=sys, __all__=[*tkinter.__all__, "sys"])
    return vars(builtins) | BUILTINS
