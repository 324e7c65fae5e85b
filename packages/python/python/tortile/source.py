"""Compiles the program's own files, in either Python."""

import ast
import marshal
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any

from tortile.calls import WatchCalls
from tortile.libraries import adapt, install_libraries, name_library
from tortile.own_modules import prefer_own_modules
from tortile.places import ROOT, own_path
from tortile.python2 import parse_python2
from tortile.python2.modules import try_old_imports

# The one folder that outlives a run. It lets many runs of a program compile it once.
CACHE = "/cache"

type Import = dict[str, object]


def imports_in(statements: list[ast.stmt], file: str | None) -> Iterator[Import]:
    for node in statements:
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        else:
            modules = [node.module or "."] if isinstance(node, ast.ImportFrom) else []
        for module in modules:
            yield {"module": module.partition(".")[0], "file": file, "line": node.lineno}
        for field in ("body", "handlers", "cases", "orelse", "finalbody"):
            yield from imports_in(getattr(node, field, []), file)


@contextmanager
def deep_trees(path: str) -> Generator[None]:
    """Makes room to walk a deep tree: each term of a sum is one level further down, and a level takes several calls."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 50_000))
    try:
        yield
    except RecursionError, MemoryError:
        raise SyntaxError("the code is nested too deeply", (path, 0, 0, "")) from None
    finally:
        sys.setrecursionlimit(limit)


class Compiler:
    def __init__(self, python: int, main: str, decoded: list[str], libraries: list[str], watched: str | None) -> None:
        self.python = python
        self.main = main
        # Files that came as text, and are in UTF-8 whatever they declare.
        self.decoded = {ROOT + path for path in decoded}
        self.libraries = {ROOT + path for path in libraries}
        self.watched = watched
        self.imports: list[Import] = []
        self.builtins: dict[str, Any] | None = None
        # A last change to each file's tree, and flags for compiling it. `variant` names them in the cache.
        self.rewrite: Callable[[ast.Module, str], ast.Module] | None = None
        self.flags = 0
        self.variant = ""

    def read(self, path: str) -> str:
        with open(path, "rb") as file:
            data = file.read()
        try:
            return data.decode() if path in self.decoded else decode_source(data)
        except (SyntaxError, UnicodeDecodeError) as error:
            message = f"the file is not in the encoding that it declares ({error}). Save it as UTF-8."
            raise SyntaxError(message, (path, 1, 0, "")) from None

    def parse(self, path: str) -> tuple[ast.Module, list[Import]]:
        text = self.read(path)
        if self.python == 2:
            return parse_python2(text, path, lambda tree: list(imports_in(tree.body, own_path(path))))
        tree = ast.parse(text, path)
        try_old_imports(tree, path)
        return tree, list(imports_in(tree.body, own_path(path)))

    def compile(self, path: str) -> CodeType:
        is_library = path in self.libraries
        name = name_library(path, self.read(path)) if is_library else path
        kept = f"{CACHE}/{hash((path, self.python, self.watched, self.flags, self.variant, os.path.getsize(path)))}"
        if os.path.exists(kept):
            with open(kept, "rb") as file:
                code, imports = marshal.loads(file.read())
        else:
            with deep_trees(path):
                tree, imports = self.parse(path)
                if self.watched and path == self.main:
                    tree = WatchCalls(self.watched, self.read(path)).visit(tree)
                if self.rewrite is not None:
                    tree = self.rewrite(tree, path)
                code = compile(tree, name, "exec", self.flags if path == self.main else 0, dont_inherit=True)
            with open(kept, "wb") as file:
                file.write(marshal.dumps((code, imports)))
        self.imports += [] if is_library else imports
        return code

    def install(self) -> None:
        """Makes `import` find the program's helper files first, and through this compiler."""
        prefer_own_modules(self.main)
        install_libraries()
        compiler = self

        class HelperLoader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                return compiler.compile(self.path)

            def exec_module(self, module: ModuleType) -> None:
                if compiler.builtins is not None:
                    vars(module)["__builtins__"] = compiler.builtins
                super().exec_module(module)
                if self.path in compiler.libraries:
                    adapt(module)

        def find_helpers(path: str) -> FileFinder:
            if not (os.path.abspath(path) + "/").startswith(ROOT):
                raise ImportError
            return FileFinder(os.path.abspath(path), (HelperLoader, [".py"]))

        sys.path_hooks.insert(0, find_helpers)
