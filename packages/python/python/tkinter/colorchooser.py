"""The dialog that asks for a colour. It is a question, whose answer is a name such as `gold` or `#ffd700`."""

from typing import Any

from tortile.display.colours import hex_of, levels_of
from tortile.display.tcl import text_of
from tortile.loop.loop import loop
from tortile.loop.tasks import Question

__all__ = ["askcolor"]


def askcolor(color: Any = None, **options: Any) -> tuple[tuple[int, int, int], str | None] | tuple[None, None]:
    initial = color or options.get("initialcolor") or ""
    initial = "#" + bytes(initial).hex() if isinstance(initial, tuple) else text_of(initial)
    question = Question("text", text_of(options.get("title") or "Color"), "A colour, such as gold or #ffd700:", initial)
    while answer := loop.ask(question):
        if hex_of(answer):
            return levels_of(answer), hex_of(answer)
        loop.warn(f"{answer!r} is not a colour.")
    return None, None
