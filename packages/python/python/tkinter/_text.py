"""The text widget's methods."""

import re
from itertools import zip_longest
from operator import eq, ge, gt, le, lt, ne
from typing import Any

from tkinter._base import Base, merged
from tkinter._events import Handler, bind
from tkinter._lacking import lacking
from tkinter._scrolling import XView, YView
from tkinter._widget import Widget
from tortile.display.errors import TclError
from tortile.display.tcl import boolean, list_of, one_of, text_of
from tortile.loop.bindings import bindings
from tortile.widgets.text_indices import index_text, line_and_column
from tortile.widgets.text_tags import TAG_OPTIONS
from tortile.widgets.texts import TextNode

COMPARISONS = {"<": lt, "<=": le, "==": eq, ">=": ge, ">": gt, "!=": ne}
comparison = one_of("comparison operator", " ".join(COMPARISONS))
count_unit = one_of("option", "chars displaychars displayindices displaylines indices lines")
gravity = one_of("mark gravity", "left right")


def span_of(text: Base, first: object, last: object) -> tuple[int, int]:
    """With no `last`, one character."""
    start = text._node.index(first)
    return start, min(len(text._node.content) + 1, start + 1) if last is None else text._node.index(last)


def indices(text: Base, *places: int) -> tuple[str, ...]:
    return tuple(index_text(text._node.content, place) for place in places)


def restack(text: Base, name: str, other: str | None, is_above: bool) -> None:
    node = text._node
    for each in filter(None, (name, other)):
        if each not in node.tags:
            raise TclError(f'tag "{each}" isn\'t defined in text widget')
    order = [each for each in node.tags if each != name]
    order.insert(order.index(other) + is_above if other in order else len(order) * is_above, name)
    node.tags = {each: node.tags[each] for each in order}
    node.touch(may_resize=True)


class Tagging(Base):
    def tag_add(self, tagName: str, index1: object, *args: object) -> None:
        for first, last in zip_longest((index1, *args[1::2]), args[::2]):
            self._node.cover(tagName, *span_of(self, first, last), True)

    def tag_remove(self, tagName: str, index1: object, index2: object = None) -> None:
        self._node.cover(tagName, *span_of(self, index1, index2), False)

    def tag_delete(self, *tagNames: str) -> None:
        node = self._node
        node.tags = {name: tag for name, tag in node.tags.items() if name == "sel" or name not in tagNames}
        bindings.forget(lambda tag: tag[0] is node and tag[-1] in tagNames)
        node.touch(may_resize=True)

    def tag_configure(self, tagName: str, cnf: Any = None, **options: Any) -> Any:
        tag = self._node.tag(tagName)
        if isinstance(cnf, str) or not (cnf or options):
            return TAG_OPTIONS.described((TAG_OPTIONS.defaults | tag.options).get, cnf)
        changed = tag.options | TAG_OPTIONS.read(merged(cnf, options))
        tag.options = {name: value for name, value in changed.items() if value != ""}
        return self._node.touch(may_resize=True)

    tag_config = tag_configure

    def tag_cget(self, tagName: str, option: str) -> Any:
        return self._node.tag(tagName).options.get(TAG_OPTIONS.full_name(option.removeprefix("-")), "")

    def tag_names(self, index: object = None) -> tuple[str, ...]:
        return tuple(self._node.tags if index is None else self._node.tags_at(self._node.index(index)))

    def tag_ranges(self, tagName: str) -> tuple[str, ...]:
        return indices(self, *self._node.tags[tagName].edges) if tagName in self._node.tags else ()

    def tag_nextrange(self, tagName: str, index1: object, index2: object = "end") -> tuple[str, ...]:
        start, end = span_of(self, index1, index2 or "end")
        return indices(
            self, *next((each for each in self._node.tag(tagName).stretches() if start <= each[0] < end), ())
        )

    def tag_prevrange(self, tagName: str, index1: object, index2: object = "1.0") -> tuple[str, ...]:
        (end, start), stretches = span_of(self, index1, index2 or "1.0"), self._node.tag(tagName).stretches()
        return indices(self, *next((each for each in reversed(stretches) if start <= each[0] < end), ()))

    def tag_raise(self, tagName: str, aboveThis: str | None = None) -> None:
        restack(self, tagName, aboveThis, True)

    def tag_lower(self, tagName: str, belowThis: str | None = None) -> None:
        restack(self, tagName, belowThis, False)

    def tag_bind(self, tagName: str, sequence: str | None = None, func: Handler = None, add: object = None) -> Any:
        self._node.tag(tagName)
        return bind(self._node, (self._node, "tag", text_of(tagName)), sequence, func, add)

    def tag_unbind(self, tagName: str, sequence: str, funcid: str | None = None) -> None:
        bindings.unbind((self._node, "tag", text_of(tagName)), sequence, funcid)


class Marking(Base):
    def mark_set(self, markName: str, index: object) -> None:
        node = self._node
        if markName == "insert":
            node.caret = min(node.index(index), len(node.content))
            node.touch()
        else:
            node.marks[markName] = node.index(index)

    def mark_unset(self, *markNames: str) -> None:
        for name in set(markNames) - {"current"}:
            self._node.marks.pop(name, None)

    def mark_names(self) -> tuple[str, ...]:
        return "insert", *self._node.marks

    def mark_gravity(self, markName: str, direction: object = None) -> str:
        node = self._node
        if node.mark(markName) is None:
            raise TclError(f'there is no mark named "{markName}"')
        if direction is None:
            return "left" if markName in node.left_marks else "right"
        (node.left_marks.add if gravity(direction) == "left" else node.left_marks.discard)(markName)
        return ""


class Undoing(Base):
    def edit_undo(self) -> None:
        if self._node.options["undo"] and not self._node.undo(False):
            raise TclError("nothing to undo")

    def edit_redo(self) -> None:
        if self._node.options["undo"] and not self._node.undo(True):
            raise TclError("nothing to redo")

    def edit_separator(self) -> None:
        self._node.is_group_open = False

    def edit_reset(self) -> None:
        self._node.done, self._node.undone, self._node.is_group_open = [], [], False

    def edit_modified(self, arg: object = None) -> int | None:
        return int(self._node.is_modified) if arg is None else self._node.set_modified(boolean(arg))


@lacking(
    "debug dump edit image_cget image_configure image_create image_names mark_next mark_previous peer_create "
    "peer_names scan_dragto scan_mark window_cget window_config window_configure window_create window_names"
)
class Text(Widget, Tagging, Marking, Undoing, XView, YView):
    """Lines of text to read and edit."""

    _NODE = TextNode

    def get(self, index1: object, index2: object = None) -> str:
        return (self._node.content + "\n")[slice(*span_of(self, index1, index2))]

    def index(self, index: object) -> str:
        return indices(self, self._node.index(index))[0]

    def count(self, index1: object, index2: object, *options: str, return_ints: bool = False) -> Any:
        """As in CPython, one count comes in a tuple, or is None if it is 0, unless `return_ints` is given."""
        node, (start, end) = self._node, span_of(self, index1, index2)
        counts: list[int] = []
        for unit in [count_unit(option) for option in options if option != "update"] or ["chars"]:
            measures = {"lines": lambda at: line_and_column(node.content, at)[0]}
            measures["displaylines"] = lambda at: node.view_of.number_of(at) + (at > len(node.content))
            measure = measures.get(unit, int)
            counts.append(measure(end) - measure(start))
        if len(counts) > 1:
            return tuple(counts)
        return counts[0] if return_ints or "update" in options else tuple(filter(None, counts)) or None

    def compare(self, index1: object, op: str, index2: object) -> bool:
        return COMPARISONS[comparison(op)](self._node.index(index1), self._node.index(index2))

    def insert(self, index: object, chars: object, *args: object) -> None:
        """After each text may come its tags."""
        node = self._node
        place = min(node.index(index), len(node.content))
        for text, tags in zip_longest(map(text_of, (chars, *args[1::2])), args[::2]):
            node.replace(place, place, text, None if tags is None else list_of(tags))
            place += len(text)

    def delete(self, index1: object, index2: object = None) -> None:
        node, (start, end) = self._node, span_of(self, index1, index2)
        # As in Tk, deleting whole lines up to the end leaves no empty one.
        is_whole = 0 < start < end and end > len(node.content) and node.content[start - 1] == "\n"
        node.replace(start - is_whole, end, "")

    def replace(self, index1: object, index2: object, chars: object, *args: object) -> None:
        start, end = span_of(self, index1, index2)
        self._node.replace(start, end, "")
        Text.insert(self, indices(self, start)[0], chars, *args)

    def see(self, index: object) -> None:
        self._node.see(self._node.index(index))

    yview_pickplace = see

    def bbox(self, index: object) -> tuple[int, ...] | None:
        view = self._node.view_of
        (left, top), (x, y, width, height) = view.origin(), view.box_of(self._node.index(index))
        return (left + x, top + y, width, height) if -height < y - view.start(1) < view.field()[3] else None

    def dlineinfo(self, index: object) -> tuple[int, ...] | None:
        view = self._node.view_of
        (left, top), row = view.origin(), view.rows()[view.number_of(self._node.index(index))]
        box = (left + row.x, top + row.top, row.part.stops[-1], row.height, row.baseline)
        return box if row in view.shown_rows() else None

    def search(
        self,
        pattern: str,
        index: object,
        stopindex: object = None,
        forwards: object = None,
        backwards: object = None,
        exact: object = None,
        regexp: object = None,
        nocase: object = None,
        count: Any = None,
        elide: object = None,
    ) -> str:
        """With no `stopindex`, it goes on from the other end. Tcl's marks for the ends of words are understood."""
        content, place = self._node.content + "\n", self._node.index(index)
        source = re.sub(r"\\[mMy]", r"\\b", pattern) if regexp else re.escape(text_of(pattern))
        try:
            wanted = re.compile(source, re.MULTILINE | (re.IGNORECASE if nocase else 0))
        except re.error as error:
            raise TclError(f"couldn't compile regular expression pattern: {error}") from None
        stop = self._node.index(stopindex) if stopindex else None
        if backwards:
            found = [each for each in wanted.finditer(content, stop or 0) if stop is None or each.start() < place]
            match = max(found, key=lambda each: (each.start() < place, each.start()), default=None)
        else:
            match = wanted.search(content, place) or (wanted.search(content) if stop is None else None)
            match = match if match and match.start() < (len(content) if stop is None else stop) else None
        if match and count is not None:
            count.set(len(match[0]))
        return indices(self, match.start())[0] if match else ""
