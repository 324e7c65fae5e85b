"""Calls the commands that widgets are given: functions, or the names that `register` gave them."""

from collections.abc import Callable, Mapping
from typing import Any

from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.items import source_fields
from tortile.display.nodes import Node
from tortile.display.tcl import list_of, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import dispatch
from tortile.loop.loop import loop
from tortile.loop.tasks import Work

COMMANDS: dict[str, Callable[..., object]] = {}


def register(function: Callable[..., object]) -> str:
    name = f"{id(function)}{getattr(function, '__name__', 'command')}"
    COMMANDS[name] = function
    return name


def missing(node: Node, name: str) -> None:
    line = source_fields(node.source, desktop.main_file).get("line")
    widget = f"the {node.KIND} from line {line}" if line else f"a {node.KIND}"
    raise TclError(f'invalid command name "{name}". The command of {widget} must be a function, without brackets')


def calling(node: Node, command: Any, *arguments: object, codes: Mapping[str, object] | None = None) -> Work[object]:
    """As through Tcl, the arguments arrive as text. `codes` are the values of such words as "%P"."""
    words = [command] if callable(command) else list_of(command)
    if not words:
        return ""
    function = words[0] if callable(words[0]) else COMMANDS.get(text_of(words[0]))
    if function is None:
        return (yield from loop.guarded(node, missing, node, text_of(words[0])))
    given = [(codes or {}).get(word, word) for word in map(text_of, words[1:])]
    return (yield from loop.guarded(node, function, *map(text_of, (*given, *arguments))))


def invoke(work: Work[object]) -> object:
    """Does work for the program. Where Python cannot be suspended that follows the call, and its value is lost."""
    values: list[object] = []

    def keeping() -> Work:
        values.append((yield from work))

    loop.waiter.wait(keeping())
    return values[0] if values else None


def announcing(node: Node, name: str) -> Work:
    """Sends a virtual event, such as <<ListboxSelect>>."""
    if node.is_alive:
        yield from dispatch(Occurrence("Virtual", node, name))
