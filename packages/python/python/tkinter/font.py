"""Fonts with names. Changing one changes all that use it."""

from itertools import count
from typing import Any

from tkinter._app import App
from tortile.display.errors import TclError
from tortile.display.fonts import NAMED_FONTS, Description, font_of
from tortile.display.options import Options
from tortile.display.report import repaint_users_of
from tortile.display.tcl import boolean, integer, one_of, text_of

__all__ = ["BOLD", "ITALIC", "NORMAL", "ROMAN", "Font", "families", "names", "nametofont"]

NORMAL, ROMAN, BOLD, ITALIC = "normal", "roman", "bold", "italic"

OPTIONS = Options(
    family=("", text_of),
    size=(0, integer),
    weight=(NORMAL, one_of("-weight value", "normal bold")),
    slant=(ROMAN, one_of("-slant value", "roman italic")),
    underline=(0, boolean),
    overstrike=(0, boolean),
)
numbers = count(1)


def options_of(description: Description) -> dict[str, Any]:
    family, size, bold, italic, underline, overstrike = description
    values = (family, int(size), BOLD if bold else NORMAL, ITALIC if italic else ROMAN, int(underline), int(overstrike))
    return dict(zip(OPTIONS.table, values, strict=True))


def changed(description: Description, options: dict[str, Any]) -> Description:
    family, size, weight, slant, underline, overstrike = (options_of(description) | OPTIONS.read(options)).values()
    return Description(family, size, weight == BOLD, slant == ITALIC, bool(underline), bool(overstrike))


class Font:
    def __init__(
        self, root: Any = None, font: object = None, name: str | None = None, exists: bool = False, **options: Any
    ) -> None:
        if root is None and App.default_root is None:
            raise RuntimeError("Too early to use font: no default root window")
        self.name = name or f"font{next(numbers)}"
        if exists and self.name not in NAMED_FONTS:
            raise TclError(f"named font {self.name} does not already exist")
        if font:
            options = options_of(font_of(text_of(font)).description)
        if not exists:
            NAMED_FONTS[self.name] = changed(Description(""), options)
        elif options:
            self.configure(**options)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<tkinter.font.Font object {self.name!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self.name == other.name

    def cget(self, option: str) -> Any:
        return options_of(NAMED_FONTS[self.name])[OPTIONS.full_name(option)]

    def configure(self, **options: Any) -> dict[str, Any] | None:
        """Sets options. With none, it gives them all."""
        if not options:
            return options_of(NAMED_FONTS[self.name])
        NAMED_FONTS[self.name] = changed(NAMED_FONTS[self.name], options)
        repaint_users_of(self.name)
        return None

    config = configure
    __getitem__ = cget

    def __setitem__(self, key: str, value: object) -> None:
        self.configure(**{key: value})

    def actual(self, option: str | None = None, displayof: object = None) -> Any:
        description = NAMED_FONTS[self.name]
        options = options_of(description) | {"family": description.family or "Arial", "size": description.size or 12}
        return options[OPTIONS.full_name(option)] if option else options

    def copy(self) -> Font:
        return Font(self, self)

    def measure(self, text: object, displayof: object = None) -> int:
        return font_of(self.name).measure(text_of(text))

    def metrics(self, *options: str, displayof: object = None) -> Any:
        font = font_of(self.name)
        known = {"ascent": font.ascent, "descent": font.descent, "linespace": font.linespace}
        known["fixed"] = int(font.family == "mono")
        return known[one_of("metric", " ".join(known))(options[0])] if options else known


def nametofont(name: object, root: Any = None) -> Font:
    return Font(root, name=str(name), exists=True)


def families(root: Any = None, displayof: object = None) -> tuple[str, ...]:
    """Any other is drawn as the nearest of these."""
    return "Arial", "Courier", "Courier New", "Helvetica", "Times", "Times New Roman"


def names(root: Any = None) -> tuple[str, ...]:
    return tuple(NAMED_FONTS)
