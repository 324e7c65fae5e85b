from typing import Any

from tkinter._base import Base, Given, merged, node_of
from tortile.display.errors import TclError
from tortile.display.nodes import Node
from tortile.display.pack import Packer, pack
from tortile.display.tcl import boolean

NOT_GIVEN = object()
WIDGET_OPTIONS = ("in", "in_", "before", "after")


def with_nodes(options: dict[str, Any]) -> dict[str, Any]:
    return {
        name: node_of(value) if name in WIDGET_OPTIONS and value is not None else value
        for name, value in options.items()
    }


def propagate(master: Base, manager: str, flag: object) -> bool | None:
    node = master._node
    if flag is NOT_GIVEN or flag is None:
        return node.propagates[manager]
    node.propagates[manager] = boolean(flag)
    node.window.needs_layout = True
    return None


def slaves_of(master: Base, manager: str) -> list[Any]:
    layout = master._node.layouts.get(manager)
    return [slave.owner for slave in layout.slaves()] if layout else []


def forget(slave: Base, manager: str) -> None:
    if slave._node.layout is not None and slave._node.layout.name == manager:
        slave._node.unmanage()


def padded_info(master: Node, options: dict[str, Any]) -> dict[str, Any]:
    info = {name: value for name, value in options.items() if name not in WIDGET_OPTIONS}
    pads = {name: info[name][0] for name in ("padx", "pady") if info[name][0] == info[name][1]}
    return {"in": master.owner} | info | pads


class PackMaster(Base):
    def pack_propagate(self, flag: object = NOT_GIVEN) -> bool | None:
        return propagate(self, "pack", flag)

    def pack_slaves(self) -> list[Any]:
        return slaves_of(self, "pack")

    propagate, slaves = pack_propagate, pack_slaves


class Pack(Base):
    def pack_configure(self, cnf: Given = None, **options: Any) -> None:
        pack(self._node, with_nodes(merged(cnf, options)))

    def pack_forget(self) -> None:
        forget(self, "pack")

    def pack_info(self) -> dict[str, Any]:
        packer = self._node.layout
        if not isinstance(packer, Packer):
            raise TclError(f'window "{self._w}" isn\'t packed')
        info = padded_info(packer.master, packer.packed[self._node])
        return info | {"expand": int(info["expand"])}

    pack, forget, info = pack_configure, pack_forget, pack_info
