"""The items on the window, and the changes to them that have not been reported yet."""

from array import array
from binascii import b2a_base64
from collections.abc import Callable, Iterator
from typing import Literal

from tortile.places import ROOT, running_frame

type Fields = dict[str, object]


class Item:
    """A place in the stack. It shows nothing while it has no coordinates."""

    __slots__ = ("coords", "counted", "fields", "id", "is_known", "sent")

    def __init__(self, id: int) -> None:
        self.id = id
        self.coords = array("d")
        self.fields: Fields = {}
        # Whether the id has been reported, and how many coordinates of a line have.
        self.is_known = False
        self.sent = 0
        self.counted = 0

    def __deepcopy__(self, memo: object) -> Item:
        # A cloned turtle shares what its original drew.
        return self


def encode(coords: array[float]) -> str:
    # Far quicker than printing each number. A limit may fall between an x and its y.
    return b2a_base64(coords[: len(coords) & ~1], newline=False).decode()


class Canvas:
    def __init__(self) -> None:
        self.items: dict[int, Item] = {}
        self.last_id = 0
        # Goes up whenever the order of the stack changes.
        self.stacking = 0
        self.points = 0
        self.most_points = float("inf")
        self.on_full: Callable[[], object] = lambda: None
        self.main_file = ""
        self.is_in_call = False
        self.changed: dict[Item, None] = {}
        self.moved: dict[Item, Literal["raise", "lower"]] = {}
        self.removed: list[int] = []

    def create(self) -> Item:
        """A new, empty item on top."""
        self.last_id += 1
        self.stacking += 1
        item = self.items[self.last_id] = Item(self.last_id)
        self.moved[item] = "raise"
        return item

    def move(self, item: Item, where: Literal["raise", "lower"] = "raise") -> None:
        self.stacking += 1
        self.moved.pop(item, None)
        self.moved[item] = where

    def mark_source(self, fields: Fields) -> Fields:
        """Adds to an item's fields which line is drawing it."""
        frame = running_frame()
        if frame is not None:
            fields["line"] = frame.f_lineno
            if frame.f_code.co_filename != self.main_file:
                fields["file"] = frame.f_code.co_filename[len(ROOT) :]
        if self.is_in_call:
            fields["inCall"] = True
        return fields

    def set(self, item: Item, coords: array[float], fields: Fields) -> None:
        item.coords = coords
        item.fields = fields
        item.sent = 0
        self.changed[item] = None
        self.count(item)

    def shorten(self, item: Item, length: int) -> None:
        if length < len(item.coords):
            self.set(item, item.coords[:length], item.fields)

    def count(self, item: Item) -> None:
        """Brings the number of points up to date with an item."""
        points = len(item.coords) >> 1
        self.points += points - item.counted
        item.counted = points
        if self.points > self.most_points:
            self.on_full()

    def remove(self, item: Item) -> None:
        if self.items.pop(item.id, None) is None:
            return
        self.points -= item.counted
        item.counted = 0
        self.changed.pop(item, None)
        self.moved.pop(item, None)
        if item.is_known:
            self.removed.append(item.id)

    def rescale(self, x_factor: float, y_factor: float) -> None:
        for item in self.items.values():
            if item.coords:
                factors = (x_factor, y_factor)
                scaled = array("d", [value * factors[index & 1] for index, value in enumerate(item.coords)])
                self.set(item, scaled, item.fields)

    def take_events(self) -> Iterator[Fields]:
        """The changes since the last call, as the `DrawEvent`s of drawing.ts with their coordinates in base64."""
        removed, moved, changed, items = self.removed, self.moved, self.changed, self.items
        self.removed, self.moved, self.changed = [], {}, {}
        for id in removed:
            yield {"type": "remove", "id": id}
        for item, where in moved.items():
            if item.id not in items:
                continue
            if where == "raise" and not item.is_known and item in changed:
                # A new id goes on top by itself.
                del changed[item]
                yield change_of(item)
            else:
                yield {"type": where, "id": item.id}
            item.is_known = True
        for item in changed:
            if item.id in items:
                yield change_of(item)


def change_of(item: Item) -> Fields:
    sent, item.sent = item.sent, len(item.coords)
    if sent:
        return {"type": "extend", "id": item.id, "coords": encode(item.coords[sent:])}
    shown = {**item.fields, "coords": encode(item.coords)} if item.coords else None
    return {"type": "set", "id": item.id, "item": shown}


canvas = Canvas()
