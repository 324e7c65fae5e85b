"""Lines of text to read and edit, with tags and marks."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tortile.display.colours import colour_or_none
from tortile.display.fonts import font
from tortile.display.items import Fields
from tortile.display.nodes import Node, Size
from tortile.display.options import Options, anything
from tortile.display.tcl import flag, integer, list_of, one_of, pixels, text_of
from tortile.loop.bindings import POINTER_KINDS, Occurrence
from tortile.loop.dispatch import call_handlers, posted
from tortile.loop.tasks import Work
from tortile.widgets.control import CONTROL, SELECTED, SHIFT, STOP, Reaction, clamp
from tortile.widgets.editing import EDITED, Editor
from tortile.widgets.selection import selection
from tortile.widgets.text_indices import read_index
from tortile.widgets.text_tags import Tag, wrapping
from tortile.widgets.text_view import TextView


class Edit(NamedTuple):
    start: int
    removed: str
    added: str


def tab_list(value: object) -> str:
    for word in map(text_of, list_of(value)):
        if not word.isalpha():
            pixels(word)
    return text_of(value)


class TextNode(Editor):
    KIND = "Text"
    OPTIONS = Options(
        EDITED,
        autoseparators=(1, flag),
        blockcursor=(0, flag),
        font=("TkFixedFont", font),
        height=(24, pixels),
        inactiveselectbackground=(SELECTED, colour_or_none),
        insertunfocussed=("none", one_of("insertunfocussed", "hollow none solid")),
        maxundo=(0, integer),
        padx=(1, pixels),
        pady=(1, pixels),
        setgrid=(0, flag),
        spacing1=(0, pixels),
        spacing2=(0, pixels),
        spacing3=(0, pixels),
        state=("normal", one_of("state", "disabled normal")),
        tabs=("", tab_list),
        tabstyle=("tabular", one_of("tabstyle", "tabular wordprocessor")),
        undo=(0, flag),
        width=(80, integer),
        wrap=("char", wrapping),
        yscrollcommand=("", anything),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        # Weakest first.
        self.tags = {"sel": Tag()}
        # The caret is the mark "insert". A mark stays after text that is put at it, unless it is one of `left_marks`.
        self.marks = {"current": 0}
        self.left_marks: set[str] = set()
        self.hovered_tags: list[str] = []
        # Each group is undone as one.
        self.done: list[list[Edit]] = []
        self.undone: list[list[Edit]] = []
        self.is_group_open = self.is_modified = False
        self.view_of = TextView(self)

    def apply(self, checked: dict[str, Any]) -> None:
        """A log changes its state around each line that it adds, which moves no row."""
        if list(checked) != ["state"] or not self.view_of.made:
            return super().apply(checked)
        self.options |= checked
        return self.touch()

    def configured(self, changes: dict[str, Any]) -> None:
        looks = {part: self.options["select" + part] for part in ("background", "foreground")}
        self.tags["sel"].options |= {part: colour for part, colour in looks.items() if colour}

    def touch(self, may_resize: bool = False) -> None:
        if may_resize:
            self.view_of.note_change(0)
        super().touch(may_resize)

    def natural_size(self) -> Size:
        options, font, (x, y, _, _) = self.options, self.font(), self.insets()
        line = font.linespace + options["spacing1"] + options["spacing3"]
        return max(1, options["width"]) * font.digit_width + 2 * x, max(1, options["height"]) * line + 2 * y

    def names_used(self) -> Iterator[str]:
        yield from super().names_used()
        yield from (tag.options.get("font", "") for tag in self.tags.values())

    def text(self) -> str:
        return self.content

    def traits(self) -> Fields:
        return super().traits() | {"isMultiline": True}

    def describe(self) -> Fields:
        """One that is disabled can still be read, scrolled and copied from."""
        return {"control": {"role": self.ROLE, "hasFocus": self.has_focus(), **self.traits()}}

    def ignores_input(self) -> bool:
        return False

    def index(self, index: object) -> int:
        return read_index(self, index)

    def mark(self, name: str) -> int | None:
        return self.caret if name == "insert" else self.marks.get(name)

    def tag(self, name: object) -> Tag:
        return self.tags.get(text_of(name)) or self.tags.setdefault(text_of(name), Tag())

    def tags_at(self, place: int) -> list[str]:
        return [name for name, tag in self.tags.items() if tag.covers(place)]

    def cover(self, name: object, start: int, end: int, is_on: bool) -> None:
        self.tag(name).cover(start, end, is_on)
        if name == "sel" and is_on and start < end:
            selection.claim(self)
        if name != "sel":
            self.view_of.note_change(start)
        self.touch()

    def selected(self) -> tuple[int, int] | None:
        edges = self.tags["sel"].edges
        return (min(edges[0], len(self.content)), min(edges[-1], len(self.content))) if edges else None

    def select(self, start: int, end: int) -> None:
        self.tags["sel"].edges = []
        self.cover("sel", start, end, True)
        self.is_group_open &= not self.options["autoseparators"]

    def set_modified(self, is_modified: bool) -> None:
        if is_modified != self.is_modified:
            self.is_modified = is_modified
            posted.append(Occurrence("Virtual", self, "Modified"))

    def change(self, start: int, end: int, text: str) -> None:
        self.content = self.content[:start] + text + self.content[end:]
        for tag in self.tags.values():
            if start < end:
                tag.close_gap(start, end)
            tag.open_gap(start, len(text))

        def moved(name: str, place: int) -> int:
            place = place if place <= start else max(start, place - (end - start))
            return place + len(text) if place > start or (place == start and name not in self.left_marks) else place

        self.marks = {name: moved(name, place) for name, place in self.marks.items()}
        self.caret, self.anchor = moved("insert", self.caret), moved("", self.anchor)
        self.set_modified(True)
        self.view_of.note_change(start)
        self.touch()

    def replace(self, start: int, end: int, text: str, tags: Iterable[object] | None = None) -> None:
        """The newline after the last line always stays."""
        start, end = min(start, len(self.content)), min(end, len(self.content))
        if not self.is_editable() or (start >= end and not text):
            return
        if self.options["undo"]:
            is_alike = self.is_group_open and bool(self.done[-1][-1].added) == bool(text)
            if not (is_alike if self.options["autoseparators"] else self.is_group_open):
                self.done.append([])
            self.done[-1].append(Edit(start, self.content[start:end], text))
            self.undone, self.is_group_open = [], True
        self.change(start, max(start, end), text)
        if tags is not None:
            wanted = [self.tag(name) for name in tags]
            for tag in self.tags.values():
                tag.cover(start, start + len(text), tag in wanted)

    def replacing(self, start: int, end: int, text: str) -> Work:
        self.replace(start, end, text)
        yield from ()

    def undo(self, is_redo: bool) -> bool:
        """Tells whether there was anything to undo."""
        source, target = (self.undone, self.done) if is_redo else (self.done, self.undone)
        if not source:
            return False
        target.append([Edit(start, added, removed) for start, removed, added in reversed(source.pop())])
        for start, removed, added in target[-1]:
            self.change(start, start + len(removed), added)
            self.move_caret(start + len(added))
        self.is_group_open = False
        return True

    def place_at(self, x: int, y: int) -> int:
        return self.view_of.place_at(x, y)

    def see(self, place: int) -> None:
        self.view_of.sought = place
        self.touch()

    def destination(self, key: str, is_far: bool) -> int | None:
        page = max(1, self.box[3] // self.font().linespace - 2)
        rows = {"Up": -1, "Down": 1, "Prior": -page, "Next": page}
        return self.view_of.place_below(self.caret, rows[key]) if key in rows else super().destination(key, is_far)

    def tabbing(self) -> Work[object]:
        yield from self.typing("\t")
        return STOP

    def keying(self, event: Occurrence) -> Reaction:
        if event.detail == "Tab":
            return self.tabbing() if self.is_editable() and not event.state & (SHIFT | CONTROL) else None
        return self.typing("\n") if event.detail in ("Return", "KP_Enter") else super().keying(event)

    def obeying(self, name: str) -> Reaction:
        if name in ("Undo", "Redo") and self.is_editable():
            self.undo(name == "Redo")
        return super().obeying(name)

    def react(self, event: Occurrence) -> Work[str | None]:
        """The handlers of the tags under the pointer come first."""
        if event.kind in POINTER_KINDS and len(self.tags) > 1:
            self.marks["current"] = place = self.view_of.place_at(event.x, event.y, is_nearest=False)
            old, new = self.hovered_tags, [] if event.kind == "Leave" else self.tags_at(place)
            self.hovered_tags = new
            for kind, names in (("Leave", set(old) - set(new)), ("Enter", set(new) - set(old))):
                crossing = Occurrence(kind, self, "", event.x, event.y)
                yield from call_handlers([(self, "tag", name) for name in sorted(names)], crossing)
            if event.kind not in ("Enter", "Leave"):
                yield from call_handlers([(self, "tag", name) for name in new], event)
        return (yield from super().react(event)) if self.is_alive else None

    def scroll_to(self, axis: int, start: int) -> None:
        self.view_of.start(axis)
        self.view_of.scrolled[axis] = start
        self.touch()

    def view(self, axis: int) -> tuple[float, float]:
        view = self.view_of
        start, extent = view.start(axis), view.extent(axis)
        return (start / extent, min(1.0, (start + view.field()[2 + axis]) / extent)) if extent else (0.0, 1.0)

    def show_first(self, axis: int, index: object) -> None:
        view = self.view_of
        place = self.index(f"{index + 1}.0" if isinstance(index, int) else index)
        self.scroll_to(1, view.rows()[view.number_of(place)].top)

    def move_view(self, axis: int, share: float) -> None:
        self.scroll_to(axis, int(share * self.view_of.extent(axis) + 0.5))

    def scroll_view(self, axis: int, count: int, unit: str) -> None:
        view, step = self.view_of, self.font().linespace if axis else self.font().digit_width
        if axis and unit == "units":
            rows = view.rows()
            return self.scroll_to(1, rows[clamp(view.number_at(view.start(1)) + count, 0, len(rows) - 1)].top)
        page = max(step, view.field()[2 + axis] - 2 * step)
        return self.scroll_to(axis, view.start(axis) + count * (page if unit == "pages" else step))

    def paint(self) -> list[Fields]:
        return self.view_of.paint() + super().paint()
