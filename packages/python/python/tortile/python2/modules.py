"""Python 2's names for modules. As each Python has only its own, an import tells which one a program is for."""

import ast
import builtins
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

NEW_NAMES = {
    "Queue": "queue",
    "ScrolledText": "tkinter.scrolledtext",
    "Tkconstants": "tkinter.constants",
    "Tkinter": "tkinter",
    "tkColorChooser": "tkinter.colorchooser",
    "tkFileDialog": "tkinter.filedialog",
    "tkFont": "tkinter.font",
    "tkMessageBox": "tkinter.messagebox",
    "tkSimpleDialog": "tkinter.simpledialog",
    "ttk": "tkinter.ttk",
}


def import2(name: str, *arguments: Any, **options: Any) -> ModuleType:
    """Python 2's `__import__`."""
    if name.partition(".")[0] == "tkinter":
        raise ModuleNotFoundError(name="tkinter")
    if name in NEW_NAMES and not find_spec(name):
        return import_module(NEW_NAMES[name])
    return builtins.__import__(name, *arguments, **options)


def try_old_imports(tree: ast.Module, path: str) -> None:
    """Under Python 3, makes a file that is sure to import an old name fail before it starts, at that line."""
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            name = statement.names[0].name if isinstance(statement, ast.Import) else statement.module
            if name in NEW_NAMES and not find_spec(name):
                exec(compile(ast.Module([statement], []), path, "exec"), {})
