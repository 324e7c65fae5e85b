"""Knuth's strategy for Mastermind: the guess whose worst clue leaves the fewest codes."""

from collections import Counter
from functools import cache
from itertools import product
from operator import eq
from typing import Any

type Code = tuple[int, ...]
type Clue = tuple[int, int]

CODES = list(product(range(6), repeat=4))
# A code's pegs as a set, in which a second red differs from the first.
PEGS = {code: {(colour, code[:at].count(colour)) for at, colour in enumerate(code)} for code in CODES}


def clue(guess: Code, code: Code) -> Clue:
    exact = sum(map(eq, guess, code))
    return exact, len(PEGS[guess] & PEGS[code]) - exact


@cache
def best_guess(rows: tuple[tuple[Code, Clue], ...]) -> Code:
    if not rows:
        return (0, 0, 1, 1)
    left = [code for code in CODES if all(clue(guess, code) == given for guess, given in rows)]
    if len(left) <= 2:
        return left[0]
    # Of equal guesses, the first that could be the code is taken, or else the first.
    return min(left + CODES, key=lambda guess: max(Counter(clue(guess, code) for code in left).values()))


def move(view: dict[str, Any]) -> Code:
    return best_guess(tuple((tuple(row["guess"]), (row["exact"], row["near"])) for row in view["guesses"]))
