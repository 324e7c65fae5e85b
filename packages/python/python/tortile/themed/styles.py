"""Themes, and the styles in them. A style such as "Big.TButton" falls back on "TButton", and that on "."."""

from collections.abc import Iterator, Set
from copy import deepcopy
from typing import Any, NamedTuple

from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.nodes import GREY
from tortile.display.tcl import list_of, text_of

STATES = "active disabled focus pressed selected background readonly alternate invalid hover".split()
NAVY = "#4a6984"


class Theme(NamedTuple):
    # By style and option: a value, and the values that it has in some states.
    settings: dict[str, dict[str, Any]]
    maps: dict[str, dict[str, list[tuple[Any, ...]]]]
    # In pixels, the parts that no option sets.
    sizes: dict[str, int]


GREYED_FIELD = {"fieldbackground": [("readonly", GREY), ("disabled", GREY)]}
DEFAULT = Theme(
    {
        ".": {
            "background": GREY,
            "borderwidth": 1,
            "font": "TkDefaultFont",
            "foreground": "#000000",
            "selectbackground": NAVY,
            "selectforeground": "#ffffff",
            "troughcolor": "#c3c3c3",
        },
        "TButton": {"anchor": "center", "padding": "3 3", "relief": "raised", "shiftrelief": 1, "width": -9},
        "TCheckbutton": {"padding": 1},
        "TCombobox": {"padding": 1},
        "TEntry": {"fieldbackground": "white", "padding": 1},
        "TLabelframe": {"borderwidth": 2, "relief": "groove"},
        "TMenubutton": {"padding": "10 3", "relief": "raised"},
        "TNotebook.Tab": {"background": "#c3c3c3", "padding": "4 2"},
        "TProgressbar": {"background": NAVY},
        "TRadiobutton": {"padding": 1},
        "TSpinbox": {"padding": "2 0 10 0"},
        "Toolbutton": {"padding": 2, "relief": "flat"},
        "Treeview": {"background": "#ffffff", "foreground": "#000000"},
        "Heading": {"font": "TkHeadingFont", "relief": "raised"},
    },
    {
        ".": {"background": [("disabled", GREY), ("active", "#ececec")], "foreground": [("disabled", "#a3a3a3")]},
        "TButton": {"relief": [("!disabled", "pressed", "sunken")]},
        **{name: dict(GREYED_FIELD) for name in ("TCombobox", "TEntry", "TSpinbox")},
        "TNotebook.Tab": {"background": [("selected", GREY)]},
        "Toolbutton": {"relief": [("selected", "sunken"), ("pressed", "sunken"), ("active", "raised")]},
        "Treeview": {"background": [("selected", NAVY)], "foreground": [("selected", "#ffffff")]},
    },
    {"check": 14, "radio": 17, "menu": 25, "drop": 13, "spin": 11, "spin height": 18, "scale": 17, "bar": 15}
    | {"progress": 19, "title": 8, "title gap": 0, "tab": 3},
)

CLAM = deepcopy(DEFAULT)
CLAM.settings["."] |= {"background": "#dcdad5", "borderwidth": 2, "troughcolor": "#bab5ab"}
CLAM.settings["TButton"] |= {"padding": 5, "shiftrelief": 0, "width": -11}
CLAM.settings["TMenubutton"] |= {"padding": 5, "width": -11}
CLAM.settings["TLabelframe"] |= {"labeloutside": 1}
CLAM.settings["Heading"] |= {"padding": 3}
CLAM.settings.update(
    {"TCheckbutton": {"padding": 2}, "TRadiobutton": {"padding": 2}, "TSpinbox": {"padding": "2 0 9 0"}}
    | {"TNotebook.Tab": {"background": "#bab5ab", "padding": "6 2"}, "TProgressbar": {"background": "#dcdad5"}}
)
CLAM.maps["."] = {
    "background": [("disabled", "#dcdad5"), ("active", "#eeebe7")],
    "foreground": [("disabled", "#999999")],
}
CLAM.maps["TNotebook.Tab"] = {"background": [("selected", "#dcdad5")]}
CLAM.sizes.update({"check": 15, "radio": 15, "menu": 17, "drop": 14, "spin height": 20, "scale": 14, "bar": 14})
CLAM.sizes.update({"progress": 18, "title": 0, "title gap": 4, "tab": 6})

# The others, and those that only Windows or macOS has, look like the default.
OTHER_THEMES = ("alt", "classic", "vista", "winnative", "xpnative", "aqua")


def lineage(style: str) -> Iterator[str]:
    while style and style != ".":
        yield style
        style = style.partition(".")[2]
    yield "."


def read_states(spec: object) -> dict[str, bool]:
    """Such as ["pressed", "!disabled"]."""
    words = [word for part in list_of(spec) for word in text_of(part).split()]
    for word in words:
        if word.removeprefix("!") not in STATES:
            raise TclError(f"Invalid state name {word.removeprefix('!')}")
    return {word.removeprefix("!"): not word.startswith("!") for word in words}


def is_in_states(states: Set[str], spec: object) -> bool:
    return all((name in states) == is_on for name, is_on in read_states(spec).items())


class Styles:
    def __init__(self) -> None:
        self.themes = {"clam": CLAM, "default": deepcopy(DEFAULT)} | {name: deepcopy(DEFAULT) for name in OTHER_THEMES}
        self.name = "default"

    @property
    def theme(self) -> Theme:
        return self.themes[self.name]

    def mapped(self, style: str, option: str, states: Set[str]) -> Any:
        """Only the nearest style that maps the option counts."""
        maps = self.theme.maps
        cases = next((maps[name][option] for name in lineage(style) if option in maps.get(name, ())), [])
        return next((case[-1] for case in cases if is_in_states(states, case[:-1])), None)

    def lookup(self, style: str, option: str, states: Set[str] = frozenset()) -> Any:
        if (value := self.mapped(style, option, states)) is not None:
            return value
        settings = self.theme.settings
        return next((settings[name][option] for name in lineage(style) if option in settings.get(name, ())), None)

    def restyle(self) -> None:
        for window in desktop.windows:
            for node in window.family():
                if "style" in node.options:
                    node.touch(may_resize=True)


styles = Styles()
