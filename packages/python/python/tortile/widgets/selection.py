"""The clipboard, and the one widget whose selection is exported. Neither reaches the computer's own."""

from typing import Any


class Selection:
    def __init__(self) -> None:
        self.clipboard: str | None = None
        # A node, with `selected_text` and `lose_selection`.
        self.owner: Any = None

    def claim(self, node: Any) -> None:
        """As in Tk, selecting in one widget clears the selection of another, unless one has `exportselection` off."""
        if node.options["exportselection"] and self.owner is not node:
            old, self.owner = self.owner, node
            if old is not None and old.is_alive and old.options["exportselection"]:
                old.lose_selection()


selection = Selection()
