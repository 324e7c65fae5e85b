"""Knuth's strategy for Mastermind: the guess whose worst clue leaves the fewest codes."""

from collections import Counter
from functools import cache
from itertools import product
from typing import Any

type Code = tuple[int, ...]
type Clue = tuple[int, int]

CODES = list(product(range(6), repeat=4))


def bits(code: Code) -> tuple[int, int]:
    """Two sets, as bits: the pegs in their places, and the pegs anywhere, where a second red differs from the first."""
    placed = sum(1 << (4 * colour + at) for at, colour in enumerate(code))
    anywhere = sum(1 << (4 * colour + code[:at].count(colour)) for at, colour in enumerate(code))
    return placed, anywhere


BITS = [bits(code) for code in CODES]
NUMBERS = {code: number for number, code in enumerate(CODES)}


@cache
def matches(code: Code) -> list[int]:
    """For each of CODES, 5 for every peg that it has in the same place as this one, and 1 for every peg that they share."""
    placed, anywhere = bits(code)
    return [5 * (placed & here).bit_count() + (anywhere & held).bit_count() for here, held in BITS]


@cache
def best_guess(rows: tuple[tuple[Code, Clue], ...]) -> Code:
    if not rows:
        return (0, 0, 1, 1)
    left = CODES
    for guess, (exact, near) in rows:
        match = matches(guess)
        left = [code for code in left if match[NUMBERS[code]] == 5 * exact + (exact + near)]
    if len(left) <= 2:
        return left[0]
    worst = [max(Counter(clues).values()) for clues in zip(*map(matches, left))]
    # Of equal guesses, the first that could be the code is taken, or else the first.
    return min(left + CODES, key=lambda guess: worst[NUMBERS[guess]])


def move(view: dict[str, Any]) -> Code:
    return best_guess(tuple((tuple(row["guess"]), (row["exact"], row["near"])) for row in view["guesses"]))
