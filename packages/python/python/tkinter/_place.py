from typing import Any

from tkinter._base import Base, Given, merged
from tkinter._pack import forget, slaves_of, with_nodes
from tortile.display.place import Placer, place


class PlaceMaster(Base):
    def place_slaves(self) -> list[Any]:
        return slaves_of(self, "place")


class Place(Base):
    def place_configure(self, cnf: Given = None, **options: Any) -> None:
        place(self._node, with_nodes(merged(cnf, options)))

    def place_forget(self) -> None:
        forget(self, "place")

    def place_info(self) -> dict[str, Any]:
        """As in Tk, the values are text."""
        placer = self._node.layout
        if not isinstance(placer, Placer):
            return {}
        options = placer.places[self._node].items()
        texts = {name: f"{value:.4g}" if isinstance(value, float) else str(value) for name, value in options}
        return texts | {"in": placer.master.owner}

    place = place_configure
