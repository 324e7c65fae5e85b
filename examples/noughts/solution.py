"""Plays by rules of thumb, in order: win, block, fork, force a harmless reply, and take the best square left."""

from typing import Any


def completing(board: list[str], lines: list[list[int]], mark: str) -> list[int]:
    """The empty squares that would finish a line."""
    threatened = [line for line in lines if [board[square] for square in line].count(mark) == 2]
    return [square for line in threatened for square in line if not board[square]]


def move(view: dict[str, Any]) -> int:
    board, lines, me = view["board"], view["lines"], view["me"]
    other = "O" if me == "X" else "X"

    def threats(square: int, mark: str) -> list[int]:
        return completing([*board[:square], mark, *board[square + 1 :]], lines, mark)

    free = [square for square in (4, 0, 2, 6, 8, 1, 3, 5, 7) if not board[square]]
    forks = [square for square in free if len(set(threats(square, me))) > 1]
    their_forks = [square for square in free if len(set(threats(square, other))) > 1]
    forcing = [square for square in free if any(reply not in their_forks for reply in threats(square, me))]
    defences = forcing if len(their_forks) > 1 else their_forks
    return (completing(board, lines, me) + completing(board, lines, other) + forks + defences + free)[0]
