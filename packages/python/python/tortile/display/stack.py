"""A canvas's items in their order, and the changes to them that have not been reported yet."""

from array import array
from collections.abc import Iterator
from itertools import chain, count, repeat
from typing import Literal

from tortile.display.desktop import desktop
from tortile.display.items import Draft, Fields, Item, Source, encode, fields_of, source_fields
from tortile.display.styles import Style
from tortile.display.tags import OPERATOR, read_search
from tortile.display.tcl import text_of
from tortile.places import running_frame

BOXED = ("rectangle", "oval", "arc")
# As in replies.ts.
MOST_LOOKS = 256

slots = count(1)
# The look that each style was last sent with: its number, and all else that it holds. Shapes that differ from it only
# in their coordinates are sent as that number.
sent_looks: dict[Style, tuple[int, object]] = {}


def running_source() -> Source:
    frame = running_frame()
    return frame and (frame.f_code, frame.f_lasti)


def put_corners_in_order(coords: array[float]) -> None:
    if coords[0] > coords[2]:
        coords[0], coords[2] = coords[2], coords[0]
    if coords[1] > coords[3]:
        coords[1], coords[3] = coords[3], coords[1]


def item_of(id: int, draft: Draft) -> Item:
    style, given, code, offset, is_in_call = draft
    coords = array("d", given)
    if style.kind in BOXED:
        put_corners_in_order(coords)
    item = Item(id, style, coords, code and (code, offset), is_in_call)
    item.counted, item.draft = len(coords) >> 1, draft
    return item


def keep_look(style: Style, rest: object) -> int:
    if len(sent_looks) >= MOST_LOOKS:
        sent_looks.clear()
    number = sent_looks[style][0] if style in sent_looks else len(sent_looks)
    sent_looks[style] = number, rest
    return number


class Stack:
    def __init__(self, canvas: int) -> None:
        self.canvas = canvas
        # By id, bottom first.
        self.made: dict[int, Item] = {}
        # The newest items, which are not made until someone asks for one. Most of a game's frames are never looked at.
        self.drafts: list[Draft] = []
        self.last_id = 0
        # Of the items that are made.
        self.points = 0
        # Goes up whenever the order of the stack changes.
        self.stacking = 0
        self.is_disabled = False
        # The item under the pointer.
        self.current: Item | None = None
        self.changed: dict[Item, None] = {}
        self.moved: dict[Item, Literal["raise", "lower"]] = {}
        self.removed: list[int] = []
        # Deleted items whose places are still on top of what was reported, bottom first. A game redraws much the same,
        # in the same order, so new items take these places, and only those that differ are made and sent.
        self.cleared: list[Item] = []

    def __deepcopy__(self, memo: object) -> Stack:
        return self

    def add_points(self, count: int) -> None:
        self.points += count
        desktop.add_points(count)

    def items(self) -> dict[int, Item]:
        if self.drafts:
            self.make_drafts()
        return self.made

    def make_drafts(self) -> None:
        made, drafts, points = self.made, self.drafts, 0
        # An item that has been moved to the top is above those places.
        cleared = [] if self.moved else self.cleared
        for id, draft, old in zip(count(self.last_id - len(drafts) + 1), drafts, chain(cleared, repeat(None))):
            if old is not None and old.draft == draft:
                item = old
                item.id, item.tags = id, item.style.tags
            else:
                item = item_of(id, draft)
                self.changed[item] = None
                if old is None:
                    self.moved[item] = "raise"
                else:
                    item.slot = old.slot
            made[id] = item
            points += item.counted
        del cleared[: len(drafts)]
        drafts.clear()
        self.stacking += 1
        self.add_points(points)
        if len(made) > desktop.most_items:
            desktop.refuse(
                f"a canvas can hold {desktop.most_items:,} items. Delete the old ones before drawing them again."
            )

    def create(self, style: Style) -> Item:
        """A new, empty item on top."""
        made = self.items()
        self.last_id += 1
        self.stacking += 1
        item = made[self.last_id] = Item(self.last_id, style, array("d"), None, False)
        self.moved[item] = "raise"
        return item

    def set(self, item: Item, coords: array[float], style: Style) -> None:
        item.coords = coords
        item.style = style
        item.sent = 0
        item.draft = None
        self.changed[item] = None
        desktop.edits += 1
        if len(coords) >> 1 != item.counted:
            self.count(item)

    def draw(self, item: Item, coords: array[float], style: Style) -> None:
        """Sets an item, as the work of the line that is running."""
        item.source, item.is_in_call = running_source(), desktop.is_in_call
        self.set(item, coords, style)

    def touch(self, item: Item) -> None:
        self.set(item, item.coords, item.style)

    def forget_looks(self) -> None:
        """What was drawn before may look different if it is drawn again."""
        for item in self.cleared:
            item.draft = None

    def shorten(self, item: Item, length: int) -> None:
        if length < len(item.coords):
            self.set(item, item.coords[:length], item.style)

    def count(self, item: Item) -> None:
        """Brings the number of points up to date with an item."""
        if item.id in self.made:
            before, item.counted = item.counted, len(item.coords) >> 1
            self.add_points(item.counted - before)

    def raise_to_top(self, item: Item) -> None:
        made = self.items()
        if made.pop(item.id, None) is not None:
            made[item.id] = item
            self.stacking += 1
            self.moved.pop(item, None)
            self.moved[item] = "raise"

    def restack(self, moving: list[Item], below: Item | None) -> None:
        """Puts items just above another, or at the bottom."""
        order, chosen = list(self.items().values()), set(moving)
        at = order.index(below) + 1 if below else 0
        if at == 0:
            self.made = {item.id: item for item in moving} | self.made
            self.stacking += 1
            for item in reversed(moving):
                self.moved.pop(item, None)
                self.moved[item] = "lower"
        else:
            for item in [*moving, *(each for each in order[at:] if each not in chosen)]:
                self.raise_to_top(item)

    def remove(self, item: Item) -> None:
        if self.made.pop(item.id, None) is None:
            return
        self.add_points(-item.counted)
        desktop.edits += 1
        item.counted = 0
        self.changed.pop(item, None)
        self.moved.pop(item, None)
        if item is self.current:
            self.current = None
        if item.slot:
            self.removed.append(item.slot)

    def clear(self) -> None:
        self.drafts.clear()
        desktop.edits += 1
        if not self.made:
            return
        if not self.moved:
            self.cleared[:0] = self.made.values()
        elif any(item.slot for item in self.moved):
            self.removed += [item.slot for item in self.made.values() if item.slot]
        else:
            self.cleared[:0] = [item for item in self.made.values() if item.slot]
        for item in [*self.changed, self.current] if self.current else self.changed:
            item.draft = None
        self.add_points(-self.points)
        self.made, self.current = {}, None
        self.changed.clear()
        self.moved.clear()

    def find(self, wanted: object) -> list[Item]:
        """The items that have an id or a tag, bottom first."""
        items = self.items()
        if type(wanted) is not int:
            tag = text_of(wanted)
            if tag == "all":
                return list(items.values())
            if tag == "current":
                return [self.current] if self.current else []
            if OPERATOR.search(tag):
                test = read_search(tag)
                return [
                    item for item in items.values() if test((*item.tags, "current" if item is self.current else ""))
                ]
            if not tag.isdecimal():
                return [item for item in items.values() if tag in item.tags]
            wanted = int(tag)
        return [items[wanted]] if wanted in items else []

    def state_of(self, item: Item) -> str:
        return item.style.options["state"] or ("disabled" if self.is_disabled else "normal")

    def shown(self) -> list[Item]:
        return [item for item in self.items().values() if item.style.options["state"] != "hidden"]

    def change_of(self, item: Item) -> Fields:
        style, sent = item.style, item.sent
        item.sent = len(item.coords)
        if sent:
            return {"type": "extend", "id": item.slot, "coords": encode(item.coords[sent:])}
        state = self.state_of(item)
        if state == "disabled" or (item is self.current and style.is_lively):
            style = style.in_state("disabled" if state == "disabled" else "active")
        event: Fields = {"type": "set", "id": item.slot, "canvas": self.canvas, "item": None}
        if state == "hidden" or not item.coords:
            return event
        origin = {"turtle": item.turtle} if item.turtle else source_fields(item.source, desktop.main_file)
        rest = (self.canvas, origin, item.is_in_call)
        if (look := sent_looks.get(style)) and look[1] == rest:
            return {"type": "place", "id": item.slot, "look": look[0], "coords": encode(item.coords)}
        if (fields := fields_of(item.coords, style)) is not None:
            fields |= origin
            if item.is_in_call:
                fields["inCall"] = True
            event["item"] = fields
        if style.fields is not None:
            event["look"] = keep_look(style, rest)
        return event

    def has_changes(self) -> bool:
        return bool(self.changed or self.removed or self.drafts or self.cleared or self.moved)

    def take_events(self) -> Iterator[Fields]:
        """The changes since the last call, as the `DrawEvent`s of drawing.ts with their coordinates in base64."""
        items = self.items()
        removed, moved, changed = self.removed + [item.slot for item in self.cleared], self.moved, self.changed
        self.removed, self.cleared, self.moved, self.changed = [], [], {}, {}
        for slot in removed:
            yield {"type": "remove", "id": slot}
        for item, where in moved.items():
            is_new = not item.slot
            if is_new:
                item.slot = next(slots)
            if is_new and where == "raise" and item in changed:
                # A new id goes on top by itself.
                del changed[item]
                yield self.change_of(item)
            else:
                yield {"type": where, "id": item.slot}
        for item in changed:
            if item.id in items:
                yield self.change_of(item)
