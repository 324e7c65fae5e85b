"""A menu as it shows: as a window's bar, or as a list that is open. Points here are the picture's, unless they say."""

from typing import TYPE_CHECKING, Any

from tortile.display.fonts import font_of
from tortile.display.items import Fields
from tortile.display.nodes import Box
from tortile.display.painting import arrow, block, border, disc, shadows, tick, words
from tortile.display.pictures import PICTURES
from tortile.loop.bindings import Occurrence
from tortile.loop.tasks import Work
from tortile.widgets.caption import Caption
from tortile.widgets.control import Control
from tortile.widgets.popups import close_popups, float_over, open_popup
from tortile.widgets.scrolled import choice

if TYPE_CHECKING:
    from tortile.widgets.menus import MenuEntry, MenuNode

# A list that is taller goes on in another column.
TALLEST_COLUMN = 640
MARK_WIDTH = 20
BAR_PADDING = 5


class MenuView(Control):
    KIND = "Menu"
    ROLE = "menu"
    IS_CONTROL = IS_FLOATING = True

    def __init__(self, menu: MenuNode, window: Any) -> None:
        super().__init__(window, menu.path, menu.owner)
        float_over(self)
        self.menu, self.options, self.source = menu, menu.options, menu.source
        # In its own pixels, by the entries' numbers.
        self.boxes: dict[int, Box] = {}
        self.active: int | None = None
        menu.views.append(self)

    def refresh(self) -> None:
        """Its menu has changed."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def destroy(self) -> None:
        self.menu.views = [view for view in self.menu.views if view is not self]
        super().destroy()

    def takes_focus(self) -> bool:
        return False

    def caption(self, entry: MenuEntry) -> Caption:
        options, picture = entry.options, PICTURES.get(entry.options.get("image", ""))
        size, font = (picture.width, picture.height) if picture else None, options.get("font") or self.options["font"]
        return Caption(
            entry.label(), font_of(font), 0, options.get("image", ""), size, options.get("compound", ""), (2, 2)
        )

    def entry_height(self, entry: MenuEntry) -> int:
        if "label" not in entry.options:
            return self.font().linespace
        return self.caption(entry).size[1] + 3 + 2 * self.options["activeborderwidth"]

    def activate(self, at: int | None) -> None:
        if at != self.active:
            self.active = at
            self.touch()

    def usable(self) -> list[int]:
        return [at for at in self.boxes if self.menu.entries[at].is_usable()]

    def move_active(self, step: int) -> None:
        if usable := self.usable():
            here = usable.index(self.active) if self.active in usable else min(0, -step)
            self.activate(usable[(here + step) % len(usable)])

    def under(self, x: int, y: int) -> tuple[MenuView | None, int | None]:
        """The view at a point, of all that are open, and the entry there if that can be used."""
        for view in [*reversed(self.window.overlays), self.window.bar]:
            if isinstance(view, MenuView) and is_in(x, y, view.box):
                x, y = x - view.box[0], y - view.box[1]
                return view, next((at for at in view.usable() if is_in(x, y, view.boxes[at])), None)
        return None, None

    def submenu_corner(self, box: Box) -> tuple[int, int]:
        return self.box[0] + box[0] + box[2], self.box[1] + box[1]

    def pointing(self, at: int | None) -> Work[MenuList | None]:
        """Lights an entry, and opens its menu if it has one."""
        window, menu = self.window, None if at is None else self.menu.entries[at].submenu()
        if at == self.active and window.popup not in (None, self):
            return window.popup
        close_popups(window, self)
        self.activate(at)
        if at is None or menu is None:
            return None
        return (yield from menu.posting(window, *self.submenu_corner(self.boxes[at]), self))

    def choosing(self, at: int | None) -> Work:
        """Opens an entry's menu, or else closes all and does what the entry says."""
        if at is not None and (entry := self.menu.entries[at]).submenu() is None:
            close_popups(self.window)
            yield from self.menu.invoking(entry)
        elif (view := (yield from self.pointing(at))) is not None and at is not None:
            view.move_active(1)

    def letting_go(self, x: int, y: int) -> Work:
        view, at = self.under(x, y)
        if view is not None and at is not None and view.menu.entries[at].submenu() is None:
            yield from view.choosing(at)

    def react(self, event: Occurrence) -> Work[None]:
        x, y = self.box[0] + event.x, self.box[1] + event.y
        (view, at), window = self.under(x, y), self.window
        if event.kind == "KeyPress":
            yield from self.steering(event.detail)
        elif event.kind == "ButtonRelease" and event.detail in ("1", "2", "3"):
            yield from self.letting_go(x, y)
        elif event.kind == "ButtonPress" and view is None:
            close_popups(window)
        elif view is not None and event.kind in ("ButtonPress", "Motion"):
            # A press in the bar closes the menus that this view may be one of, so that the bar hears no release.
            is_bar, is_press = view is window.bar, event.kind == "ButtonPress"
            if is_bar and is_press and view is not self and at is not None and not view.menu.entries[at].submenu():
                yield from view.choosing(at)
            elif is_press or not is_bar or (window.popup and at is not None and view.menu.entries[at].submenu()):
                yield from view.pointing(at)

    def steering(self, key: str) -> Work:
        window, entry = self.window, None if self.active is None else self.menu.entries[self.active]
        bar = window.bar if window.bar is not None and window.bar.active is not None else None
        if self is window.bar and key in ("Left", "Right"):
            self.move_active(1 if key == "Right" else -1)
        elif self is window.bar and key in ("Down", "Return", "KP_Enter", "space"):
            if self.active is None:
                self.move_active(1)
            yield from self.choosing(self.active)
        elif key in ("Up", "Down"):
            self.move_active(1 if key == "Down" else -1)
        elif key in ("Return", "KP_Enter", "space") or (key == "Right" and entry and entry.submenu()):
            yield from self.choosing(self.active)
        elif key == "Escape" or (key == "Left" and len(window.overlays) > 1):
            close_popups(window, window.overlays[-2] if len(window.overlays) > 1 else None)
        elif key in ("Left", "Right") and bar is not None:
            close_popups(window, bar)
            for _ in bar.boxes:
                bar.move_active(1 if key == "Right" else -1)
                if bar.menu.entries[bar.active].submenu():
                    break
            yield from bar.choosing(bar.active)

    def labelled(self) -> list[tuple[MenuEntry, Box]]:
        return [(self.menu.entries[at], box) for at, box in self.boxes.items() if self.menu.entries[at].label()]

    def text_places(self) -> dict[str, tuple[int, int]]:
        return {entry.label(): (x + width // 2, y + height // 2) for entry, (x, y, width, height) in self.labelled()}

    def traits(self) -> Fields:
        active = None if self.active is None else self.menu.entries[self.active]
        return {"choices": [choice(e.label(), e is active or e.is_checked(), box) for e, box in self.labelled()]}

    def paint_entry(self, entry: MenuEntry, box: Box, ink: str) -> list[Fields]:
        raise NotImplementedError

    def paint(self) -> list[Fields]:
        shapes: list[Fields] = []
        for at, box in self.boxes.items():
            entry, prefix = self.menu.entries[at], "active" * (at == self.active)
            fill, ink = (
                entry.options.get(prefix + part) or self.options[prefix + part] for part in ("background", "foreground")
            )
            shapes += [block(*box, fill)] if fill != self.background() else []
            shapes += border(*box, self.options["activeborderwidth"], "raised", fill) if prefix else []
            shapes += self.paint_entry(
                entry, box, ink if entry.is_usable() else self.options["disabledforeground"] or ink
            )
        return shapes + self.paint_border((0, 0, *self.box[2:]))

    def paint_label(self, entry: MenuEntry, x: int, box: Box, ink: str) -> list[Fields]:
        caption = self.caption(entry)
        return caption.paint(x, box[1] + (box[3] - caption.size[1]) // 2, ink, "left", entry.options["underline"])


def is_in(x: int, y: int, box: Box) -> bool:
    return 0 <= x - box[0] < box[2] and 0 <= y - box[1] < box[3]


class MenuBar(MenuView):
    def refresh(self) -> None:
        self.active = None
        self.touch()
        self.window.needs_layout = True

    def close(self) -> None:
        self.window.apply({"menu": ""})

    def fit(self, width: int) -> int:
        """Lays it out in as many rows as a window's width needs, and gives its height."""
        edge, boxes = self.edge(), {}
        x = y = bottom = edge
        for at, entry in enumerate(self.menu.entries):
            if "label" in entry.options:
                padding = BAR_PADDING + self.options["activeborderwidth"]
                across, down = self.caption(entry).size[0] + 2 * padding + 2, self.entry_height(entry) + 8
                x, y = (edge, bottom) if x > edge and x + across + edge > width else (x, y)
                boxes[at] = (x, y, across, down)
                x, bottom = x + across, max(bottom, y + down)
        box = (0, 0, width, bottom + edge if boxes else 0)
        self.is_stale |= (box, boxes) != (self.box, self.boxes)
        self.box, self.boxes = box, boxes
        return box[3]

    def submenu_corner(self, box: Box) -> tuple[int, int]:
        return box[0], box[1] + box[3]

    def paint_entry(self, entry: MenuEntry, box: Box, ink: str) -> list[Fields]:
        return self.paint_label(entry, box[0] + BAR_PADDING + 2, box, ink)


class MenuList(MenuView):
    def __init__(self, menu: MenuNode, window: Any, x: int, y: int) -> None:
        super().__init__(menu, window)
        self.corner = (x, y)
        self.refresh()

    def refresh(self) -> None:
        entries, edge, font = self.menu.entries, self.edge(), self.font()
        labels = max((self.caption(entry).size[0] for entry in entries), default=0)
        keys = max((font.measure(entry.options.get("accelerator", "")) for entry in entries), default=0)
        width = MARK_WIDTH + labels + (keys + 16 if keys else MARK_WIDTH)
        self.boxes, self.active = {}, None
        x = y = bottom = edge
        for at, entry in enumerate(entries):
            height = self.entry_height(entry)
            if y > edge and (entry.options.get("columnbreak") or y + height > TALLEST_COLUMN):
                x, y = x + width, edge
            self.boxes[at] = (x, y, width, height)
            y += height
            bottom = max(bottom, y)
        open_popup(self, *self.corner, x + width + edge, bottom + edge)

    def close(self) -> None:
        close_popups(self.window)

    def paint_entry(self, entry: MenuEntry, box: Box, ink: str) -> list[Fields]:
        (x, y, width, height), font, (light, dark) = box, self.font(), shadows(self.background())
        middle, right = y + height // 2, x + width
        if "label" not in entry.options:
            dashes = [(start, 6) for start in range(x, right - 6, 12)] if entry.kind == "tearoff" else [(x, width)]
            return [
                block(at, middle + drop, length, 1, c) for at, length in dashes for drop, c in ((0, dark), (1, light))
            ]
        shapes = self.paint_label(entry, x + MARK_WIDTH, box, ink)
        if entry.is_checked() and entry.options["indicatoron"]:
            mark = entry.options["selectcolor"] or self.options["selectcolor"]
            shapes.append(tick(x + 11, middle, mark) if entry.kind == "checkbutton" else disc(x + 11, middle, 2, mark))
        if entry.kind == "cascade":
            shapes.append(arrow(right - 8, middle, 4, "e", ink))
        elif keys := entry.options["accelerator"]:
            shapes.append(words(keys, font, right - 4 - font.measure(keys), middle - font.linespace // 2, ink))
        return shapes
