"""Runs Python 2 source on Python 3, with its line numbers kept.

`syntax` edits the tokens that Python 3 cannot parse, `semantics` rewrites the tree where the meaning differs, and
`library` supplies the builtins that the rewritten code calls, with those of `ordering` and `dynamic`.
"""

import ast
from collections.abc import Callable

from tortile.python2.semantics import Adapter, future_features
from tortile.python2.syntax import modernise


def parse_python2[Found](
    text: str, path: str, inspect: Callable[[ast.Module], Found], futures: frozenset[str] = frozenset()
) -> tuple[ast.Module, Found]:
    """The adapted tree, and what `inspect` finds in it before its imports are rewritten.

    `futures` are the features of `__future__` that the text inherits.
    """
    try:
        tree = ast.parse(modernise(text, path, "print_function" in futures), path)
    except SyntaxError as error:
        # Columns are those of the edited line.
        error.offset = None
        raise
    found = inspect(tree)
    return ast.fix_missing_locations(Adapter(path, future_features(tree) | futures).visit(tree)), found
