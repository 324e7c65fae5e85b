"""Loads the runtime. This runs once, before the interpreter's memory is saved."""

import builtins
import gc
import importlib
import marshal
import sys
from importlib.machinery import ModuleSpec
from os import walk
from types import CodeType, ModuleType

FOLDER = "/tortile"

# The standard library has no bytecode, so each import would compile it again in every run.
PRELOADED = "_sha2 colorsys copy dataclasses datetime itertools operator random string time tokenize typing unicodedata"


class OwnModules:
    """Finds and loads the modules of one of our folders. They are kept as bytecode, since a snapshot holds no files."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        stem = f"{self.folder}/{name.rpartition('.')[2]}"
        for path, folders in ((f"{stem}/__init__.py", [stem]), (f"{stem}.py", None)):
            if path in BYTECODE:
                spec = ModuleSpec(name, self, origin=path)  # pyright: ignore[reportArgumentType]
                spec.submodule_search_locations = folders
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # With builtins of their own, our modules still draw rightly for a program that changes Python's.
        vars(module)["__builtins__"] = OWN_BUILTINS
        code: CodeType = marshal.loads(BYTECODE[str(module.__file__)])
        exec(code, vars(module))
        # No program reloads these, and each run copies all memory.
        if module.__name__.startswith("tortile."):
            del BYTECODE[str(module.__file__)]


def find_ours(path: str) -> OwnModules:
    if not path.startswith(FOLDER):
        raise ImportError
    return OwnModules(path)


def compile_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return marshal.dumps(compile(file.read(), path, "exec"))


PATHS = [f"{folder}/{name}" for folder, _, names in walk(FOLDER) for name in names if name.endswith(".py")]
BYTECODE = {path: compile_file(path) for path in PATHS}
OWN_BUILTINS = vars(builtins).copy()
sys.dont_write_bytecode = True
sys.path_hooks.insert(0, find_ours)
sys.path_importer_cache.pop(FOLDER, None)
for name in [*PRELOADED.split(), "turtle", "tortile.entry"]:
    importlib.import_module(name)
# All that is here lasts as long as any run, so the collector need not go through it in each.
gc.collect()
gc.freeze()
