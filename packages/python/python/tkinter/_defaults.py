"""Tk's option database: the options that new widgets start with."""

import re
from typing import Any

from tortile.display.colours import levels_of
from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.nodes import Node
from tortile.display.tcl import integer, text_of

PRIORITIES = {"widgetDefault": 20, "startupFile": 40, "userDefault": 60, "interactive": 80}

# Weakest first: the priority, a pattern for the widget and its ancestors, the option, and its value.
defaults: list[tuple[int, re.Pattern[str], str, object]] = []


def add_default(pattern: str, value: object, priority: object) -> None:
    *steps, (last_gap, option) = re.findall(r"([.*]*)([^.*]+)", pattern) or [("", "")]
    anything = "(?:<[^>]*>)*"
    parts = [(anything if "*" in gap else "") + f"<[^>]*,{re.escape(word)},[^>]*>" for gap, word in steps]
    rank = PRIORITIES.get(text_of(priority)) or integer(80 if priority is None else priority)
    defaults.append((rank, re.compile("".join(parts) + (anything if "*" in last_gap else "")), option.lower(), value))
    defaults.sort(key=lambda each: each[0])


def defaults_for(kind: type[Node], name: str, parent: Node | None) -> dict[str, Any]:
    """As in Tk, a value that the option cannot take is passed over."""
    lineage = f"<,{name},{kind.KIND},>"
    while parent is not None:
        lineage = f"<,{parent.path.rpartition('.')[2] or 'tk'},{parent.class_name()},>{lineage}"
        parent = parent.parent
    found: dict[str, Any] = {}
    for _, pattern, option, value in defaults:
        if option in kind.OPTIONS.table and pattern.fullmatch(lineage):
            try:
                found |= kind.OPTIONS.read({option: value})
            except TclError:
                continue
    return found


def set_palette(given: dict[str, object]) -> None:
    """Colours all widgets to go with a background."""
    colours = {name.lower(): text_of(value) for name, value in given.items()}
    if "background" not in colours:
        raise TclError("must specify a background color")
    background = colours["background"]
    levels = red, green, blue = levels_of(background)
    ink = colours.get("foreground") or ("black" if red + 1.5 * green + 0.5 * blue > 390 else "white")
    darker = "#" + bytes(level * 9 // 10 for level in levels).hex()
    lighter = "#" + bytes(min(255, level + max(level * 15 // 100, (255 - level) // 3)) for level in levels).hex()
    inks = ["foreground", "activeforeground", "insertbackground", "selectforeground", "highlightcolor"]
    palette = dict.fromkeys(inks, ink) | dict.fromkeys(["selectbackground", "troughcolor"], darker)
    palette |= {"activebackground": lighter, "highlightbackground": background} | colours
    for name, value in palette.items():
        add_default("*" + name, value, "widgetDefault")
    for node in [node for window in desktop.windows for node in window.family()]:
        unset = [name for name, default in node.OPTIONS.defaults.items() if node.options[name] == default]
        node.configure({name: palette[name] for name in unset if name in palette})
