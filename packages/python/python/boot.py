"""Loads the runtime. This runs once, before the interpreter's memory is saved."""

import builtins
import importlib
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from types import ModuleType

FOLDER = "/tortile"

# The standard library has no bytecode, so each import would compile it again in every run.
PRELOADED = "colorsys copy dataclasses datetime itertools operator random string time tokenize typing unicodedata"


class PrivateBuiltinsLoader(SourceFileLoader):
    """Gives each of our modules its own builtins, so that a program that changes them still draws rightly."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = OWN_BUILTINS
        super().exec_module(module)


def find_ours(path: str) -> FileFinder:
    if not path.startswith(FOLDER):
        raise ImportError
    return FileFinder(path, (PrivateBuiltinsLoader, [".py"]))


OWN_BUILTINS = vars(builtins).copy()
sys.dont_write_bytecode = True
sys.path_hooks.insert(0, find_ours)
sys.path_importer_cache.pop(FOLDER, None)
for name in [*PRELOADED.split(), "turtle", "tortile.entry"]:
    importlib.import_module(name)
