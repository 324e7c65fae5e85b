"""The options of a kind of widget or item: their names, defaults and checks."""

from collections.abc import Callable, Mapping
from typing import Any

from tortile.display.errors import with_hint

# A check raises `TclError`, or gives the value to keep.
type Check = Callable[[Any], Any]
type Option = tuple[Any, Check]

SHORT_NAMES = {"bd": "borderwidth", "bg": "background", "fg": "foreground", "invcmd": "invalidcommand"}
SHORT_NAMES |= {"vcmd": "validatecommand"}


def anything(value: object) -> object:
    return value


def or_empty(check: Check) -> Check:
    return lambda value: "" if value == "" else check(value)


class Options:
    def __init__(self, *bases: Options, **own: Option) -> None:
        self.table: dict[str, Option] = {}
        for base in bases:
            self.table |= base.table
        self.table |= {name.removesuffix("_"): option for name, option in own.items()}
        self.defaults = {name: default for name, (default, _) in self.table.items()}
        self.short_names = {short: name for short, name in SHORT_NAMES.items() if name in self.table}

    def full_name(self, given: object) -> str:
        """As in Tk, the start of a name will do."""
        name = str(given).removesuffix("_")
        if name in self.table:
            return name
        if name in self.short_names:
            return self.short_names[name]
        meant = [known for known in self.table if known.startswith(name)]
        if len(meant) == 1:
            return meant[0]
        raise with_hint(f'unknown option "-{name}"', name, self.names())

    def names(self) -> list[str]:
        return sorted([*self.table, *self.short_names])

    def read(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Checks options, and gives them by their full names. One that is None counts as not given."""
        checked: dict[str, Any] = {}
        for name, value in given.items():
            if value is not None:
                name = self.full_name(name)
                checked[name] = self.table[name][1](value)
        return checked
