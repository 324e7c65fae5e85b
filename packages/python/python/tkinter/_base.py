"""A widget's life, options and place in its family."""

from collections.abc import Mapping
from typing import Any, ClassVar

from tkinter._app import App, Gone
from tkinter._defaults import defaults, defaults_for
from tortile.display.errors import TclError
from tortile.display.nodes import Node
from tortile.display.tcl import text_of
from tortile.loop.bindings import Occurrence, bindings
from tortile.loop.dispatch import dispatch, tag_in
from tortile.loop.loop import loop

type Given = Mapping[str, Any] | None


def merged(cnf: Given, options: dict[str, Any]) -> dict[str, Any]:
    """Options come as a dictionary, as keywords, or both."""
    return {**cnf, **options} if cnf else options


def node_of(widget: Any) -> Node:
    """The node of a widget that was given as an argument."""
    node = getattr(widget, "_node", None)
    if not isinstance(node, Node):
        raise TclError(f'bad window path name "{text_of(widget)}"')
    return node


class Base:
    # The class of node that this class of widget has.
    _NODE: ClassVar[type[Node]] = Node

    _node: Any
    _w: str
    master: Any
    tk: App
    children: dict[str, Any]

    def _setup(self, master: Any, options: dict[str, Any]) -> None:
        options = dict(options)
        self.master, self.children = master, {}
        self._child_counts: dict[str, int] = {}
        if master is None:
            self.tk, self._name, self._w = App(), "", "."
        else:
            self.tk = master.tk
            self._name = options.pop("name", None) or master._next_name(type(self).__name__.lower())
            self._w = f"{master._w.removesuffix('.')}.{self._name}"
            if self._name in master.children:
                master.children[self._name].destroy()
        parent, checked = None if master is None else node_of(master), self._NODE.OPTIONS.read(options)
        if defaults:
            checked = defaults_for(self._NODE, self._name, parent) | checked
        node = self._node = self._NODE(parent, self._w, self)
        if master is not None:
            master.children[self._name] = self
        try:
            node.apply(checked)
        except TclError:
            Base.destroy(self)
            raise

    def _next_name(self, kind: str) -> str:
        count = self._child_counts[kind] = self._child_counts.get(kind, 0) + 1
        return f"!{kind}{count if count > 1 else ''}"

    def _root(self) -> Any:
        node = self._node
        while node.parent is not None:
            node = node.parent
        return node.owner

    def __str__(self) -> str:
        return self._w

    def __repr__(self) -> str:
        module = type(self).__module__.partition("._")[0]
        return f"<{module}.{type(self).__qualname__} object {self._w}>"

    def configure(self, cnf: Any = None, **options: Any) -> Any:
        """Sets options. With none, or with just a name, it describes them."""
        if isinstance(cnf, str) or (cnf is None and not options):
            return self._node.OPTIONS.described(self._node.get, cnf)
        return self._node.configure(merged(cnf, options))

    def cget(self, key: str) -> Any:
        return self._node.get(self._node.OPTIONS.full_name("" + key))

    def __setitem__(self, key: str, value: object) -> None:
        self.configure({key: value})

    def keys(self) -> list[str]:
        return self._node.OPTIONS.names()

    config = configure
    __getitem__ = cget

    def nametowidget(self, name: object) -> Any:
        widget = Base._root(self) if str(name).startswith(".") else self
        for part in filter(None, str(name).split(".")):
            widget = widget.children[part]
        return widget

    _nametowidget = nametowidget

    def destroy(self) -> None:
        """Removes the widget and all inside it."""
        node = self._node
        if not node.is_alive or node.is_dying:
            return
        node.is_dying = True
        node.before_destroying()
        for child in list(node.children):
            child.owner.destroy()
            # A subclass's `destroy` may not have called this one.
            Base.destroy(child.owner)
        if bindings.table:
            loop.perform(dispatch(Occurrence("Destroy", node)))
            own = tag_in(node, node.path)
            bindings.forget(lambda tag: tag == own or tag[0] is node)
        node.destroy()
        if node.parent is not None:
            node.parent.owner.children.pop(self._name, None)
        self._node = Gone(self._w)

    def tkraise(self, aboveThis: Any = None) -> None:
        self._node.restack(aboveThis and node_of(aboveThis), True)

    def lower(self, belowThis: Any = None) -> None:
        self._node.restack(belowThis and node_of(belowThis), False)

    lift = tkraise
