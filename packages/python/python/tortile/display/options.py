"""The options of a kind of widget or item: their names, defaults and checks."""

from collections.abc import Callable, Mapping
from typing import Any

from tortile.display.errors import TclError, with_hint

# A check raises `TclError`, or gives the value to keep.
type Check = Callable[[Any], Any]
type Option = tuple[Any, Check]

SHORT_NAMES = {"bd": "borderwidth", "bg": "background", "fg": "foreground", "invcmd": "invalidcommand"}
SHORT_NAMES |= {"vcmd": "validatecommand"}
MOST_LISTED = 12


def anything(value: object) -> object:
    return value


def or_empty(check: Check) -> Check:
    return lambda value: "" if value == "" else check(value)


class Options:
    def __init__(self, *bases: Options, **own: Option) -> None:
        self.is_themed: bool = any(base.is_themed for base in bases)
        self.table: dict[str, Option] = {}
        for base in bases:
            self.table |= base.table
        self.table |= {name.removesuffix("_"): option for name, option in own.items()}
        self.defaults = {name: default for name, (default, _) in self.table.items()}
        self.short_names = {
            short: name for short, name in SHORT_NAMES.items() if name in self.table and not self.is_themed
        }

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
        if self.is_themed and SHORT_NAMES.get(name, name) in ("background", "foreground", "font"):
            raise TclError(f'unknown option "-{name}". A ttk widget takes its colours and font from a ttk.Style')
        if len(self.table) <= MOST_LISTED:
            raise TclError(f'unknown option "-{name}". It can be {", ".join(self.names())}')
        raise with_hint(f'unknown option "-{name}"', name, self.names())

    def names(self) -> list[str]:
        return sorted([*self.table, *self.short_names])

    def described(self, value_of: Callable[[str], object], given: str | None) -> Any:
        """What `configure` tells of one option, or with none of them all."""
        if not given:
            return {name: self.described(value_of, name) for name in self.names()}
        name = self.full_name(given)
        return name, name, name.title(), self.defaults[name], value_of(name)

    def read(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Checks options, and gives them by their full names. One that is None counts as not given."""
        checked: dict[str, Any] = {}
        for name, value in given.items():
            if value is not None:
                name = self.full_name(name)
                checked[name] = self.table[name][1](value)
        return checked
