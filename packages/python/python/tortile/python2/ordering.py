"""Python 2 puts values of any types in order. Adapted code calls these for every `<`, so the usual case is one step."""

from collections.abc import Callable
from functools import cmp_to_key
from typing import Any


def rank(value: Any) -> tuple[int, str]:
    """Values of different types are in this order: None, numbers, then the rest by their types' names."""
    return (0 if value is None else 1 if isinstance(value, int | float) else 2, type(value).__name__)


def unlike(left: Any, right: Any) -> int:
    """The order of two values that Python 3 will not compare, as a number below, at or above 0."""
    if type(left) is type(right) and isinstance(left, list | tuple):
        return next(filter(None, map(cmp, left, right, strict=False)), len(left) - len(right))
    return cmp(rank(left), rank(right))


def lt(left: Any, right: Any) -> Any:
    try:
        return left < right
    except TypeError:
        return unlike(left, right) < 0


def le(left: Any, right: Any) -> Any:
    try:
        return left <= right
    except TypeError:
        return unlike(left, right) <= 0


def gt(left: Any, right: Any) -> Any:
    try:
        return left > right
    except TypeError:
        return unlike(left, right) > 0


def ge(left: Any, right: Any) -> Any:
    try:
        return left >= right
    except TypeError:
        return unlike(left, right) >= 0


def cmp(left: Any, right: Any) -> int:
    return 0 if left == right else -1 if lt(left, right) else 1


ranked = cmp_to_key(cmp)


def extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    """`min` or `max`, of values of any types."""

    def chosen(*values: Any, key: Any = None) -> Any:
        among = list(values[0]) if len(values) == 1 else values
        try:
            return choose(among) if key is None else choose(among, key=key)
        except TypeError:
            return choose(among, key=lambda value: ranked(key(value) if key else value))

    return chosen


ORDERING: dict[str, Any] = {
    "cmp": cmp,
    "max": extreme(max),
    "min": extreme(min),
    "__rank__": ranked,
    **{f"__{compare.__name__}2__": compare for compare in (lt, le, gt, ge)},
}
