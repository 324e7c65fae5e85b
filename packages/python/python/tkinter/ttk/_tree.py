"""The tree's methods. An item is given by its name, and the top of the tree by the empty one."""

from collections.abc import Callable
from typing import Any

from tkinter._events import Handler, bind
from tkinter._lacking import lacking
from tkinter._scrolling import XView, YView
from tkinter.ttk._widgets import Widget
from tortile.display.errors import TclError
from tortile.display.options import Options
from tortile.display.tcl import integer, text_of
from tortile.themed.tree_items import COLUMN_OPTIONS, HEADING_OPTIONS, ITEM_OPTIONS, TAG_OPTIONS, TreeItem
from tortile.themed.trees import TreeviewNode


def as_number(text: str) -> object:
    """CPython gives whole numbers back as numbers, even "007"."""
    try:
        return int(text)
    except ValueError:
        return text


def configure(tree: Treeview, kind: Options, held: dict[str, Any], option: str | None, given: dict[str, Any]) -> Any:
    """Sets some options, or tells of one or all."""
    if given:
        held |= kind.read(given)
        tree._node.rearranged()
        return tree._node.touch(may_resize=kind is COLUMN_OPTIONS)
    if option:
        value = (kind.defaults | held)[kind.full_name(option)]
        return value or "" if isinstance(value, tuple) else value
    options = (kind.defaults | held).items()
    return {name: list(map(as_number, value)) or "" if isinstance(value, tuple) else value for name, value in options}


def items_of(tree: Treeview, given: tuple[object, ...]) -> list[TreeItem]:
    """They come one by one, or in a sequence."""
    names = given[0] if len(given) == 1 and isinstance(given[0], tuple | list) else given
    return [tree._node.item(name) for name in names]


def item_of(tree: Treeview, name: object) -> TreeItem:
    """Programs often give a whole selection, which through Tcl is its one item, or if it is empty the top."""
    return tree._node.item(name[0] if isinstance(name, tuple | list) and len(name) == 1 else name)


def selector(combine: Callable[[set[TreeItem], set[TreeItem]], set[TreeItem]]) -> Callable[..., None]:
    def select(self: Treeview, *items: object) -> None:
        self._node.select(combine(self._node.selection, set(items_of(self, items)) - {self._node.root}))

    return select


def sibling(item: TreeItem, step: int) -> str:
    siblings = item.parent.children if item.parent else [item]
    return siblings[at].name if 0 <= (at := siblings.index(item) + step) < len(siblings) else ""


@lacking("identify_element")
class Treeview(Widget, XView, YView):
    """Rows with columns, which can hold other rows."""

    _NODE = TreeviewNode

    def insert(self, parent: object, index: object, iid: object = None, **options: Any) -> str:
        node, iid = self._node, options.pop("id", iid)
        checked = ITEM_OPTIONS.read(options)
        item_of(self, parent)
        if iid is not None and text_of(iid) in node.items:
            raise TclError(f"Item {text_of(iid)} already exists")
        name = "" if iid is None else text_of(iid)
        while name in node.items:
            node.count += 1
            name = f"I{node.count:03X}"
        node.items[name] = TreeItem(name)
        node.items[name].options |= checked
        Treeview.move(self, name, parent, index)
        return name

    def move(self, item: object, parent: object, index: object) -> None:
        child, holder = item_of(self, item), item_of(self, parent)
        if child is holder or child in holder.ancestors():
            raise TclError(f"Cannot insert {child.name} as descendant of {holder.name}")
        at = len(holder.children) if index == "end" else max(0, integer(index))
        child.detach()
        holder.children.insert(at, child)
        child.parent = holder
        self._node.rearranged()

    reattach = move

    def detach(self, *items: object) -> None:
        for item in items_of(self, items):
            item.detach()
        self._node.rearranged()

    def delete(self, *items: object) -> None:
        node, tops = self._node, items_of(self, items)
        if node.root in tops:
            raise TclError("Cannot delete root item")
        gone = {each for top in tops for each in (top, *top.descendants())}
        for item in tops:
            item.detach()
        for item in gone:
            del node.items[item.name]
        if node.selection & gone:
            node.select(node.selection - gone)
        node.focus = node.root if node.focus in gone else node.focus
        node.rearranged()

    def set_children(self, item: object, *newchildren: object) -> None:
        Treeview.detach(self, Treeview.get_children(self, item))
        for child in newchildren:
            Treeview.move(self, child, item, "end")

    def get_children(self, item: object = None) -> tuple[str, ...]:
        return tuple(child.name for child in item_of(self, "" if item is None else item).children)

    def exists(self, item: object) -> bool:
        return text_of(item) in self._node.items

    def parent(self, item: object) -> str:
        return parent.name if (parent := item_of(self, item).parent) else ""

    def index(self, item: object) -> int:
        found = item_of(self, item)
        return found.parent.children.index(found) if found.parent else 0

    def next(self, item: object) -> str:
        return sibling(item_of(self, item), 1)

    def prev(self, item: object) -> str:
        return sibling(item_of(self, item), -1)

    def item(self, item: object, option: str | None = None, **options: Any) -> Any:
        return configure(self, ITEM_OPTIONS, item_of(self, item).options, option, options)

    def column(self, column: object, option: str | None = None, **options: Any) -> Any:
        found = self._node.column(column)
        return found.name if option == "id" else configure(self, COLUMN_OPTIONS, found.options, option, options)

    def heading(self, column: object, option: str | None = None, **options: Any) -> Any:
        return configure(self, HEADING_OPTIONS, self._node.column(column).heading, option, options)

    def set(self, item: object, column: object = None, value: object = None) -> Any:
        node, found = self._node, item_of(self, item)
        if column is None:
            return dict(zip(node.options["columns"], found.options["values"], strict=False))
        if value is None:
            return node.column(column).text_of(found)
        if (place := node.column(column).place) < 0:
            raise TclError("Display column #0 cannot be set")
        values = [*found.options["values"], *[""] * (len(node.columns) - 1 - len(found.options["values"]))]
        values[place] = value
        return Treeview.item(self, item, values=values)

    def focus(self, item: object = None) -> str:
        if item is not None:
            self._node.focus = item_of(self, item)
        return self._node.focus.name if item is None else ""

    def see(self, item: object) -> None:
        self._node.reveal(item_of(self, item))

    def selection(self) -> tuple[str, ...]:
        return tuple(item.name for item in self._node.root.descendants() if item in self._node.selection)

    selection_set = selector(lambda old, given: given)
    selection_add = selector(lambda old, given: old | given)
    selection_remove = selector(lambda old, given: old - given)
    selection_toggle = selector(lambda old, given: old ^ given)

    def tag_configure(self, tagname: object, option: str | None = None, **options: Any) -> Any:
        return configure(self, TAG_OPTIONS, self._node.tags.setdefault(text_of(tagname), {}), option, options)

    def tag_bind(self, tagname: object, sequence: str | None = None, callback: Handler = None) -> Any:
        return bind(self._node, (self._node, "tag", text_of(tagname)), sequence, callback, False)

    def tag_has(self, tagname: object, item: object = None) -> Any:
        if item is not None:
            return text_of(tagname) in item_of(self, item).options["tags"]
        return tuple(each.name for each in self._node.root.descendants() if text_of(tagname) in each.options["tags"])

    def identify_row(self, y: object) -> str:
        return item.name if (item := self._node.item_at(integer(y))) else ""

    def identify_column(self, x: object) -> str:
        return f"#{self._node.displayed().index(column)}" if (column := self._node.column_at(integer(x))) else ""

    def identify_region(self, x: object, y: object) -> str:
        column = Treeview.identify_column(self, x)
        if column and integer(y) < self._node.field()[1]:
            return "heading"
        return ("tree" if column == "#0" else "cell") if column and Treeview.identify_row(self, y) else "nothing"

    def identify(self, component: str, x: object, y: object) -> str:
        if component == "region":
            return Treeview.identify_region(self, x, y)
        return Treeview.identify_column(self, x) if component == "column" else Treeview.identify_row(self, y)

    def bbox(self, item: object, column: object = None) -> Any:
        node, found = self._node, item_of(self, item)
        for row, (x, y, width, height) in node.row_boxes().items():
            if node.rows()[row] is found:
                x, width = (x, width) if column is None else node.spans().get(node.column(column), (x, 0))
                return x, y, width, height
        return ""
