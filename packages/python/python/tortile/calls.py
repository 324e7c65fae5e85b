"""Watching a program's own call of one of its functions, and giving it another argument."""

import ast
from collections.abc import Callable
from io import StringIO
from typing import Any, NotRequired, TypedDict

from tortile.display.desktop import desktop
from tortile.loop.loop import loop
from tortile.places import running_frame
from tortile.turtle.screen import screens
from tortile.turtle.walker import Walker

# The builtin through which the rewritten calls reach the watcher.
WATCHER = "__watcher__"


class CallOptions(TypedDict):
    name: str
    argument: NotRequired[str]
    stopAfter: NotRequired[bool]


class WatchCalls(ast.NodeTransformer):
    """Turns `f(x)` into `watcher.replace(f) if watcher.replaces() else watcher.wrap(f)(x)`.

    A replaced argument is never evaluated, so one that is misspelt does no harm.
    """

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.lines = [number for number, line in enumerate(StringIO(text, newline=None), 1) if name in line]

    def visit_Module(self, node: ast.Module) -> ast.AST:
        """Walking a tree is slow, so it leaves out the statements that do not have the name."""
        for statement in node.body:
            first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])])
            if any(first <= line <= (statement.end_lineno or line) for line in self.lines):
                self.visit(statement)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if not (isinstance(node.func, ast.Name) and node.func.id == self.name):
            return node

        def ask(method: str, *arguments: ast.expr) -> ast.Call:
            return ast.Call(ast.Attribute(ast.Name(WATCHER), method), list(arguments))

        own = ast.Call(ask("wrap", node.func), node.args, node.keywords)
        choice = ast.IfExp(ask("replaces"), ask("replace", node.func), own)
        return ast.fix_missing_locations(ast.copy_location(choice, node))


class CallWatcher:
    def __init__(self, options: CallOptions, variables: dict[str, Any]) -> None:
        self.options = options
        self.variables = variables
        self.report: dict[str, object] | None = None

    def replaces(self) -> bool:
        return self.report is None and "argument" in self.options

    def replace(self, function: Callable[..., object]) -> object:
        return self.wrap(function)(eval(self.options.get("argument", ""), self.variables))

    def wrap(self, function: Callable[..., object]) -> Callable[..., object]:
        def watched(*arguments: object, **options: object) -> object:
            if self.report is not None:
                return function(*arguments, **options)
            frame = running_frame()
            self.report = {"line": frame and frame.f_lineno, "returned": False}
            mark_items(True)
            try:
                result = function(*arguments, **options)
            finally:
                mark_items(False)
            self.report["returned"] = True
            if self.options.get("stopAfter"):
                loop.record.stop(None)
            return result

        return watched if self.report is None else function

    def call_if_not_called(self) -> None:
        if self.replaces():
            name = self.options["name"]
            if name not in self.variables:
                raise NameError(f"name {name!r} is not defined")
            self.replace(self.variables[name])


def all_walkers() -> list[Walker]:
    return [turtle._walker for screen in screens.values() for turtle in screen._stage.turtles]


def mark_items(is_in_call: bool) -> None:
    # A line that is being drawn is ended, so that no item is partly the call's.
    for walker in all_walkers():
        if walker.line.coords:
            walker.new_line()
    desktop.is_in_call = is_in_call
