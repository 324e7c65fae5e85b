"""`exec`, `eval` and their like, which read their text as Python 2 too."""

import ast
import builtins
import sys
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from tortile.answers import is_answer_unused
from tortile.places import running_frame
from tortile.python2 import parse_python2

FUTURES = ("division", "print_function")


@lru_cache(256)
def compile2(text: str, path: str, mode: str, futures: frozenset[str] = frozenset()) -> CodeType:
    tree, _ = parse_python2(text.strip() if mode == "eval" else text, path, lambda tree: None, futures)
    if mode != "eval":
        return compile(tree, path, "exec", dont_inherit=True)
    if len(tree.body) != 1 or not isinstance(tree.body[0], ast.Expr):
        raise SyntaxError("invalid syntax", (path, 1, 0, text))
    return compile(ast.Expression(tree.body[0].value), path, "eval", dont_inherit=True)


def run(caller: FrameType, mode: str, source: Any, globals: Any = None, locals: Any = None) -> Any:
    if globals is None:
        globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
    # Adapted code calls our builtins, so it cannot run where the program has given others.
    has_our_builtins = globals.setdefault("__builtins__", caller.f_builtins) is caller.f_builtins
    if has_our_builtins and isinstance(source, str):
        futures = frozenset(name for name in FUTURES if hasattr(caller.f_globals.get(name), "compiler_flag"))
        source = compile2(source, "<string>", mode, futures)
    return (eval if mode == "eval" else exec)(source, globals, locals)


def exec2(source: Any, *scopes: Any) -> None:
    run(sys._getframe(1), "exec", source.read() if hasattr(source, "read") else source, *scopes)


def eval2(source: Any, *scopes: Any) -> Any:
    return run(sys._getframe(1), "eval", source, *scopes)


def execfile(path: str, *scopes: Any) -> None:
    caller = sys._getframe(1)
    with open(path, encoding="utf-8", errors="replace") as file:
        run(caller, "exec", compile2(file.read(), path, "exec"), *(scopes or [caller.f_globals]))


def input2(prompt: object = "") -> Any:
    answer = builtins.input(prompt)
    return None if answer == "" and is_answer_unused() else run(running_frame() or sys._getframe(1), "eval", answer)


DYNAMIC: dict[str, Any] = {
    "compile": lambda text, path, mode, *flags: compile2(text, path, mode),
    "eval": eval2,
    "exec": exec2,
    "execfile": execfile,
    "input": input2,
}
