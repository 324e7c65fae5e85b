"""Edits the tokens of Python 2 that Python 3 cannot parse. No line is added or removed."""

from collections.abc import Iterator
from io import StringIO
from tokenize import (
    COMMENT,
    DEDENT,
    ENDMARKER,
    INDENT,
    NAME,
    NEWLINE,
    NL,
    NUMBER,
    STRING,
    TokenError,
    TokenInfo,
    generate_tokens,
)

OPENERS, CLOSERS = ("(", "[", "{"), (")", "]", "}")
BLOCK_WORDS = ("if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class")
NEW_KEYWORDS = ("async", "await", "nonlocal")
# Starts the name of a parameter that stands for a tuple of names, which `semantics` unpacks.
TUPLE_PARAMETER = "__tuple_"


def tokens_of(lines: list[str], path: str) -> list[TokenInfo]:
    """Tokenizes, and mends the one thing that the tokenizer refuses: the prefix of `ur"…"`."""
    while True:
        try:
            return list(generate_tokens(StringIO("".join(lines), newline="").readline))
        except TokenError as error:
            message, (row, column) = error.args
            line = lines[row - 1] if 0 < row <= len(lines) else ""
            if line[column - 1 : column + 1].lower() != "ur" or "incompatible" not in message:
                raise locate_fault(lines, path, message, row) from None
            lines[row - 1] = line[: column - 1] + line[column:]
        except SyntaxError as error:
            error.filename = path
            raise


def locate_fault(lines: list[str], path: str, message: str, row: int) -> SyntaxError:
    """The tokenizer puts an unclosed bracket at the end of the file. This finds the bracket."""
    opened: list[TokenInfo] = []
    try:
        for token in generate_tokens(StringIO("".join(lines), newline="").readline):
            if token.string in OPENERS:
                opened.append(token)
            elif token.string in CLOSERS and opened:
                opened.pop()
    except TokenError:
        if opened and "multi-line statement" in message:
            message, row = f"{opened[-1].string!r} was never closed", opened[-1].start[0]
    return SyntaxError(message, (path, row, 0, ""))


def expand_tabs(lines: list[str], path: str) -> list[str]:
    """A tab in an indent reaches the next multiple of 8 columns. Tabs inside strings stay."""
    expanded: list[str] = []
    for line in lines:
        rest = line.lstrip(" \t")
        expanded.append(line[: len(line) - len(rest)].expandtabs(8) + rest)
    if expanded != lines:
        for token in tokens_of(expanded, path):
            if token.type == STRING:
                expanded[token.start[0] : token.end[0]] = lines[token.start[0] : token.end[0]]
    return expanded


def outer(tokens: list[TokenInfo]) -> Iterator[tuple[int, TokenInfo]]:
    """The tokens outside all brackets, and outside the parameters of any lambda."""
    depth = lambdas = 0
    for index, token in enumerate(tokens):
        depth -= token.string in CLOSERS
        if depth == 0 and lambdas == 0:
            yield index, token
        if depth == 0:
            lambdas += (token.string == "lambda") - (token.string == ":" and lambdas > 0)
        depth += token.string in OPENERS


def statements_of(tokens: list[TokenInfo]) -> Iterator[list[TokenInfo]]:
    """Each simple statement, and each block's heading without its colon."""
    line: list[TokenInfo] = []
    for token in tokens:
        if token.type in (NEWLINE, ENDMARKER):
            start = 0
            for index, part in outer(line):
                if part.string == ";" or (part.string == ":" and line[start].string in BLOCK_WORDS):
                    yield line[start:index]
                    start = index + 1
            yield line[start:]
            line = []
        elif token.type not in (COMMENT, NL, INDENT, DEDENT):
            line.append(token)


def is_loop_of_list(tokens: list[TokenInfo], at: int) -> bool:
    """Whether an `in` belongs to a `for` that stands directly in square brackets."""
    depth, has_for = 0, False
    for token in reversed(tokens[:at]):
        depth += (token.string in CLOSERS) - (token.string in OPENERS)
        if depth < 0 or (depth == 0 and not has_for and token.string in ("in", "if")):
            return has_for and token.string == "["
        has_for |= depth == 0 and token.string == "for"
    return False


def is_one_call(tokens: list[TokenInfo]) -> bool:
    """Whether a statement is a word and one pair of round brackets."""
    return [token.string for _, token in outer(tokens)][1:] == ["(", ")"]


def plain_string(literal: str) -> str:
    r"""Outside `u"…"`, Python 2 reads `\u`, `\U` and `\N` as a backslash and a letter, as in `"C:\Users"`."""
    if literal[0] not in "'\"":
        return literal
    pieces = literal.split("\\\\")
    for letter in "uUN":
        pieces = [piece.replace("\\" + letter, "\\\\" + letter) for piece in pieces]
    return "\\\\".join(pieces)


class Editor:
    """Collects what each token is to become."""

    def __init__(self, print_is_function: bool) -> None:
        self.texts: dict[TokenInfo, str] = {}
        self.print_is_function = print_is_function

    def text(self, token: TokenInfo) -> str:
        return self.texts.get(token, token.string)

    def append(self, token: TokenInfo, text: str) -> None:
        self.texts[token] = self.text(token) + text

    def edit_words(self, tokens: list[TokenInfo]) -> None:
        is_in_backticks = False
        for before, token in zip([None, *tokens], tokens, strict=False):
            word = token.string
            if token.type == NUMBER and word.isdigit() and word[0] == "0" and len(word) > 1:
                self.texts[token] = "0o" + word
            elif word in ("l", "L") and before and before.type == NUMBER and before.end == token.start:
                self.texts[token] = " "
            elif token.type == STRING and (plain := plain_string(word)) != word:
                self.texts[token] = plain
            elif token.type == NAME and word in NEW_KEYWORDS and tokens[0].string != "nonlocal":
                self.texts[token] = word + "_"
            elif word == "<>":
                self.texts[token] = "!="
            elif word == "`":
                self.texts[token] = "))" if is_in_backticks else " repr(("
                is_in_backticks = not is_in_backticks

    def edit_parameters(self, tokens: list[TokenInfo], start: int, end: str) -> None:
        """Makes `def f((x, y))` into `def f(__tuple_…)`, where the name spells the tuple in hexadecimal."""
        depth, opened = 0, None
        for index in range(start, len(tokens)):
            word = tokens[index].string
            if depth == 0 and word == end:
                return
            if depth == 0 and word == "(" and (index == start or tokens[index - 1].string == ","):
                opened = index
            depth += (word in OPENERS) - (word in CLOSERS)
            if depth == 0 and opened is not None:
                pattern = tokens[opened : index + 1]
                spelling = "".join(map(self.text, pattern)).encode().hex()
                self.texts.update(dict.fromkeys(pattern, ""))
                self.texts[tokens[opened]] = f" {TUPLE_PARAMETER}{spelling}__"
                opened = None

    def edit_sequence(self, tokens: list[TokenInfo], start: int) -> None:
        """Puts brackets round the bare tuple of `[x for x in 1, 2]`."""
        depth, has_comma = 0, False
        for index in range(start + 1, len(tokens)):
            word = tokens[index].string
            if depth == 0 and word in ("for", "if", "in", *CLOSERS):
                if has_comma and word in ("for", "if", "]") and is_loop_of_list(tokens, start):
                    self.append(tokens[start], " (")
                    self.append(tokens[index - 1], ") ")
                return
            has_comma |= depth == 0 and word == ","
            depth += (word in OPENERS) - (word in CLOSERS)

    def edit_statement(self, tokens: list[TokenInfo]) -> None:
        words = [token.string for token in tokens]
        first, last = tokens[0], tokens[-1]
        commas = [token for _, token in outer(tokens) if token.string == ","]
        self.edit_words(tokens)
        for index, word in enumerate(words):
            if word == "lambda":
                self.edit_parameters(tokens, index + 1, ":")
            elif word == "in":
                self.edit_sequence(tokens, index)
        if words[:2] == ["from", "__future__"]:
            self.print_is_function |= "print_function" in words
        elif words[0] == "def":
            self.edit_parameters(tokens, 3, ")")
        elif words[0] == "print" and not self.print_is_function:
            name = "__print_on__" if last.string == "," else "__print__"
            has_file = words[1:2] == [">>"]
            # A list's brackets refuse `print a, end=""`, as Python 2 does.
            self.texts[first] = f"{name}({has_file}, ["
            if has_file:
                self.texts[tokens[1]] = ""
            self.append(last, "])")
        elif words[0] == "exec" and len(words) > 1 and not is_one_call(tokens):
            self.texts[first] = "exec("
            self.texts.update({token: "," for _, token in outer(tokens) if token.string == "in"})
            self.append(last, ")")
        elif words[0] == "except" and len(commas) == 1:
            self.texts[commas[0]] = " as "
        elif words[0] == "raise" and commas:
            self.texts[first] = "raise __exception__("
            self.append(last, ")")

    def apply(self, lines: list[str]) -> str:
        starts = [0]
        for line in lines:
            starts.append(starts[-1] + len(line))
        text, pieces, done = "".join(lines), [], 0
        for token in sorted(self.texts, key=lambda token: token.start):
            pieces += [text[done : starts[token.start[0] - 1] + token.start[1]], self.texts[token]]
            done = starts[token.start[0] - 1] + token.start[1] + len(token.string)
        return "".join(pieces) + text[done:]


def modernise(text: str, path: str, print_is_function: bool) -> str:
    if "\0" in text:
        raise SyntaxError(
            "source code cannot contain null bytes", (path, text.count("\n", 0, text.index("\0")) + 1, 0, "")
        )
    lines = expand_tabs(StringIO(text, newline=None).readlines(), path)
    editor = Editor(print_is_function)
    for statement in statements_of(tokens_of(lines, path)):
        if statement:
            editor.edit_statement(statement)
    return editor.apply(lines)
