from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from tkinter._lacking import lacking
from tkinter._windows import default_root
from tortile.display.errors import TclError
from tortile.loop.loop import loop
from tortile.themed.styles import Theme, read_states, styles

type Settings = Mapping[str, Mapping[str, Any]]


def theme_named(name: str) -> Theme:
    if name not in styles.themes:
        raise TclError(f"can't find package ttk::theme::{name}")
    return styles.themes[name]


@lacking("element_create element_names element_options")
class Style:
    """Sets how themed widgets look."""

    def __init__(self, master: Any = None) -> None:
        self.master = default_root() if master is None else master
        self.tk = self.master.tk

    def configure(self, style: str, query_opt: str | None = None, **options: Any) -> Any:
        settings = styles.theme.settings.setdefault(style, {})
        if not options:
            return settings.get(query_opt, "") if query_opt else dict(settings) or None
        settings |= options
        return styles.restyle()

    def map(self, style: str, query_opt: str | None = None, **options: Any) -> Any:
        """Each option has a list of cases: some states, and then the value for them."""
        maps = styles.theme.maps.setdefault(style, {})
        if not options:
            return list(maps.get(query_opt, [])) if query_opt else dict(maps)
        for name, cases in options.items():
            for case in cases:
                read_states(tuple(case)[:-1])
            maps[name] = [tuple(case) for case in cases]
        styles.restyle()
        return {}

    def lookup(self, style: str, option: str, state: object = None, default: object = None) -> Any:
        value = styles.lookup(style, option, {name for name, is_on in read_states(state or ()).items() if is_on})
        return (default or "") if value is None else value

    def layout(self, style: str, layoutspec: object = None) -> list[object]:
        loop.warn("Style.layout is not available here, so ttk's widgets keep their usual parts.")
        return []

    def theme_names(self) -> tuple[str, ...]:
        return "clam", "alt", "default", "classic"

    def theme_use(self, themename: str | None = None) -> str | None:
        if themename is None:
            return styles.name
        theme_named(themename)
        styles.name = themename
        return styles.restyle()

    def theme_create(self, themename: str, parent: str | None = None, settings: Settings | None = None) -> None:
        if themename in styles.themes:
            raise TclError(f"Theme {themename} already exists")
        styles.themes[themename] = deepcopy(theme_named(parent or "default"))
        self.theme_settings(themename, settings or {})

    def theme_settings(self, themename: str, settings: Settings) -> None:
        theme = theme_named(themename)
        for style, parts in settings.items():
            theme.settings.setdefault(style, {}).update(parts.get("configure", {}))
            theme.maps.setdefault(style, {}).update(parts.get("map", {}))
            if set(parts) - {"configure", "map"}:
                self.layout(style)
        styles.restyle()
