from typing import Any


def move(view: dict[str, Any]) -> int:
    # view["board"] is nine of "X", "O" and "", row by row, and view["me"] is "X" or "O".
    # view["lines"] lists the squares of each line, and view["moves"] the empty squares.
    raise NotImplementedError("return the square to take")
