"""Rewrites a tree where Python 2 means something else by it. The names that it calls are in `library`."""

import ast
from collections.abc import Iterator
from typing import NoReturn

from tortile.python2.syntax import TUPLE_PARAMETER

ONLY_IN_3 = (ast.JoinedStr, ast.TemplateStr, ast.NamedExpr, ast.AnnAssign, ast.Nonlocal, ast.YieldFrom, ast.Match)
ORDERINGS = {ast.Lt: "__lt2__", ast.LtE: "__le2__", ast.Gt: "__gt2__", ast.GtE: "__ge2__"}
CHANGED_METHODS = frozenset("has_key items iteritems iterkeys itervalues keys next sort values".split())
RENAMED_METHODS = {"__nonzero__": "__bool__", "__div__": "__truediv__", "__rdiv__": "__rtruediv__", "next": "__next__"}


def future_features(tree: ast.Module) -> set[str]:
    futures = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    return {alias.name for node in futures for alias in node.names}


def call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(name), list(arguments)), arguments[0])


def is_float(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, float)


def tuple_parameters(parameters: ast.arguments, path: str) -> Iterator[tuple[ast.expr, ast.expr]]:
    """For each parameter that `syntax` made of a tuple, the tuple as a target, and the parameter."""
    for parameter in parameters.args:
        if parameter.arg.startswith(TUPLE_PARAMETER):
            pattern = bytes.fromhex(parameter.arg[len(TUPLE_PARAMETER) : -2]).decode()
            assignment = ast.parse("\n" * (parameter.lineno - 1) + f"{pattern} = 0", path).body[0]
            assert isinstance(assignment, ast.Assign)
            yield assignment.targets[0], ast.Name(parameter.arg)


class Adapter(ast.NodeTransformer):
    def __init__(self, path: str, futures: set[str]) -> None:
        self.path = path
        self.divides_truly = "division" in futures
        # The names declared global in the function being visited; None outside any.
        self.globals: list[str] | None = None
        # Whether Python 3 allows `:=` in a list comprehension here.
        self.can_assign = True

    def refuse(self, node: ast.AST) -> NoReturn:
        # Otherwise a Python 3 program with a fault could pass for a Python 2 program without one.
        raise SyntaxError("this is Python 3 syntax", (self.path, getattr(node, "lineno", 1), 0, ""))

    def generic_visit(self, node: ast.AST) -> ast.AST:
        is_starred_target = isinstance(node, ast.Starred) and isinstance(node.ctx, ast.Store)
        if isinstance(node, ONLY_IN_3) or is_starred_target or (isinstance(node, ast.arg) and node.annotation):
            self.refuse(node)
        return super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div) and not (self.divides_truly or is_float(node.left) or is_float(node.right)):
            return call("__divide__", node.left, node.right)
        if isinstance(node.op, ast.Mod) and isinstance(node.left, ast.Constant) and isinstance(node.left.value, str):
            node.right = call("__printable__", node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div) and not self.divides_truly:
            node.value = call("__divisor__", node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if not all(type(operator) in ORDERINGS for operator in node.ops):
            return node
        # A chain is a row of pairs, if its middle values can be read twice.
        if all(isinstance(side, ast.Name | ast.Constant) for side in node.comparators[:-1]):
            sides = zip(node.ops, [node.left, *node.comparators], node.comparators, strict=False)
            pairs: list[ast.expr] = [call(ORDERINGS[type(operator)], left, right) for operator, left, right in sides]
            return pairs[0] if len(pairs) == 1 else ast.copy_location(ast.BoolOp(ast.And(), pairs), node)
        node.left = call("__rank__", node.left)
        node.comparators = [call("__rank__", side) for side in node.comparators]
        return node

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        """The variable of a list comprehension outlives it: `for x in xs` becomes `for y in xs if [x := y]`."""
        self.generic_visit(node)
        for loop in node.generators if self.can_assign else []:
            if isinstance(loop.target, ast.Name):
                name = f"__each_{loop.target.id}__"
                loop.ifs.insert(0, ast.List([ast.NamedExpr(loop.target, ast.Name(name))]))
                loop.target = ast.Name(name, ast.Store())
        return node

    def without_assigning(self, node: ast.AST) -> ast.AST:
        around, self.can_assign = self.can_assign, False
        self.generic_visit(node)
        self.can_assign = around
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        return self.without_assigning(node)

    visit_GeneratorExp = visit_SetComp = visit_DictComp = without_assigning

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        function = node.func
        if isinstance(function, ast.Attribute) and function.attr in CHANGED_METHODS:
            node.func = call("__method__", function.value, ast.Constant(function.attr))
        elif (
            isinstance(function, ast.Attribute)
            and function.attr == "format"
            and isinstance(function.value, ast.Constant)
        ):
            node.args = [ast.Starred(call("__printable__", ast.copy_location(ast.Tuple(node.args), node)))]
        elif isinstance(function, ast.Name) and function.id == "str" and len(node.args) == 1:
            node.args = [call("__shorten__", node.args[0])]
        elif isinstance(function, ast.Name) and function.id == "super" and not node.args:
            self.refuse(node)
        return node

    def visit_Global(self, node: ast.Global) -> ast.AST:
        # Python 2 lets the declaration follow a use of the name, so it moves to the top of the function.
        if self.globals is not None:
            self.globals += node.names
        return ast.copy_location(ast.Pass(), node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if self.globals is None or node.names[0].name != "*":
            return node
        statement = ast.copy_location(ast.Constant(ast.unparse(node)), node)
        return ast.copy_location(ast.Expr(call("exec", statement, ast.Call(ast.Name("globals")))), node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        if node.name:
            # The name outlives the handler.
            keep = ast.Assign([ast.Name(node.name, ast.Store())], ast.Name("__caught__"))
            node.name, node.body = "__caught__", [ast.copy_location(keep, node), *node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.returns or node.args.kwonlyargs:
            self.refuse(node)
        around = self.globals, self.can_assign
        self.globals, self.can_assign = [], True
        self.generic_visit(node)
        first: list[ast.stmt] = [ast.Global(self.globals)] if self.globals else []
        first += [ast.Assign([target], value) for target, value in tuple_parameters(node.args, self.path)]
        start = int(ast.get_docstring(node, clean=False) is not None)
        node.body[start:start] = [ast.copy_location(statement, node.body[0]) for statement in first]
        self.globals, self.can_assign = around
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        loops = [
            ast.comprehension(target, ast.List([value]), [], 0)
            for target, value in tuple_parameters(node.args, self.path)
        ]
        if loops:
            node.body = ast.Subscript(ast.ListComp(node.body, loops), ast.Constant(0))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.without_assigning(node)
        methods = [method.name for method in node.body if isinstance(method, ast.FunctionDef)]
        for old, new in RENAMED_METHODS.items():
            if old in methods:
                node.body.append(ast.Assign([ast.Name(new, ast.Store())], ast.Name(old)))
        if "__cmp__" in methods:
            node.decorator_list.append(ast.Name("__ordered__"))
        return node
