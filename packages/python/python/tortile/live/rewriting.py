"""Turns a program's functions into coroutines, and its calls into `await`s, so that it can wait in a browser that
cannot suspend WebAssembly. Line numbers stay as they are. The names that it calls are in `resumable`.
"""

import ast

# These are no identifiers, so that a program can neither use nor shadow them.
CALL, FUNCTION, LAMBDA = "<call>", "<function>", "<lambda>"

# These look at the frame that calls them.
FRAME_READERS = frozenset("super locals globals vars dir eval exec execfile".split())


def name_at(place: ast.AST, name: str) -> ast.Name:
    return ast.copy_location(ast.Name(name), place)


def is_awaitable(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and not (isinstance(node.func, ast.Name) and node.func.id in FRAME_READERS)


def must_stay_plain(node: ast.FunctionDef | ast.Lambda) -> bool:
    """A generator cannot be a coroutine, nor can a coroutine raise StopIteration. Only Python calls special methods."""
    if isinstance(node, ast.FunctionDef) and node.name.startswith("__") and node.name.endswith("__"):
        return node.name != "__init__" or has_forbidden_part(node)
    if isinstance(node, ast.Lambda) and any(
        isinstance(part, ast.Name) and part.id == "next" for part in ast.walk(node)
    ):
        return True
    return has_forbidden_part(node)


def has_forbidden_part(node: ast.AST) -> bool:
    return any(
        isinstance(part, ast.Yield | ast.YieldFrom | ast.Await)
        or (isinstance(part, ast.Raise) and "StopIteration" in ast.dump(part))
        for part in ast.walk(node)
    )


class Rewriter(ast.NodeTransformer):
    def __init__(self, may_await: bool) -> None:
        self.may_await = may_await

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if not (self.may_await and is_awaitable(node)):
            return node
        call = ast.Call(name_at(node, CALL), [node.func, *node.args], node.keywords)
        return ast.copy_location(self.awaiting(ast.copy_location(call, node)), node)

    def awaiting(self, call: ast.Call) -> ast.expr:
        return ast.Await(call)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_plain = must_stay_plain(node)
        inside = Rewriter(not is_plain)
        node.body = [inside.visit(statement) for statement in node.body]
        if is_plain:
            return node
        coroutine = ast.AsyncFunctionDef(**dict(ast.iter_fields(node)))
        coroutine.decorator_list.append(name_at(node, FUNCTION))
        return ast.copy_location(coroutine, node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        if must_stay_plain(node):
            return node
        inside = LambdaRewriter()
        node.body = inside.visit(node.body)
        return ast.copy_location(ast.Call(name_at(node, LAMBDA), [node]), node) if inside.has_yielded else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_without_await(self, node: ast.AST) -> ast.AST:
        return Rewriter(False).generic_visit(node)

    visit_ClassDef = visit_GeneratorExp = visit_AsyncFunctionDef = visit_TypeAlias = visit_without_await


class LambdaRewriter(Rewriter):
    """A lambda cannot await, but it can yield, anywhere but in a comprehension."""

    def __init__(self) -> None:
        super().__init__(True)
        self.has_yielded = False

    def awaiting(self, call: ast.Call) -> ast.expr:
        self.has_yielded = True
        method = ast.copy_location(ast.Attribute(call, "__await__"), call)
        return ast.YieldFrom(ast.copy_location(ast.Call(method), call))

    visit_ListComp = visit_SetComp = visit_DictComp = Rewriter.visit_without_await


def rewrite(tree: ast.Module, path: str, is_main: bool) -> ast.Module:
    """Only the main file can await outside its functions, since `import` cannot wait."""
    # Syntax errors must be those of the program as it was written.
    compile(tree, path, "exec", dont_inherit=True)
    return Rewriter(is_main).visit(tree)
