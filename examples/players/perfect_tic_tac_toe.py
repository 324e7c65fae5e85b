"""Never loses at tic-tac-toe: it looks ahead to the end of the game, and remembers every position."""

from functools import cache
from typing import Any

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def worth(board: tuple[str, ...], me: str, square: int) -> int:
    """1 if taking this square wins against the best replies, 0 if it draws, and -1 if it loses."""
    after = (*board[:square], me, *board[square + 1 :])
    if any(after[a] == after[b] == after[c] == me for a, b, c in LINES):
        return 1
    other = "O" if me == "X" else "X"
    return -max((worth(after, other, reply) for reply in range(9) if not after[reply]), default=0)


def move(view: dict[str, Any]) -> int:
    moves: list[int] = view["moves"]
    return max(moves, key=lambda square: worth(tuple(view["board"]), view["me"], square))
