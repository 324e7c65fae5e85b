"""Lets a program's own file take the name of a library module that the runtime has loaded already."""

import _imp
import os
import sys

# A picture is recorded by these, so they stay ours. CPython loads `encodings` before any program.
KEPT = frozenset(["tortile", "turtle", "tkinter", "encodings", "__main__"])


def prefer_own_modules(main: str) -> None:
    """As in CPython, only built-in and frozen modules come before the files beside the program.

    The main file hides nothing, since a download or a marker may have renamed it.
    """
    folder = os.path.dirname(main)
    for entry in os.listdir(folder):
        path, name = f"{folder}/{entry}", entry.removesuffix(".py")
        if name not in sys.modules or name in KEPT or name in sys.builtin_module_names or _imp.is_frozen(name):
            continue
        if path != main and os.path.isfile(path if entry != name else f"{path}/__init__.py"):
            for loaded in [known for known in sys.modules if known.partition(".")[0] == name]:
                del sys.modules[loaded]
