"""How scales and spin boxes round and write their numbers."""

from math import floor, log10


def magnitude(value: float) -> int:
    """The place of its first digit: 0 for units, and -1 for tenths."""
    return floor(log10(abs(value))) if value else 0


def decimals_of(step: float) -> int:
    """As in Tk, only a step's first digit counts."""
    return max(0, -magnitude(step))


def rounded(value: float, start: float, step: float) -> float:
    """To a whole number of steps from the start."""
    return start + floor((value - start) / step + 0.5) * step if step > 0 else value
