"""Tells, from its bytecode, whether a program uses the answer to a question that it is asking."""

from collections.abc import Iterator
from dis import Instruction, get_instructions
from sys import _getframe
from types import CodeType, FrameType

from tortile.places import own_path


def instructions_in(code: CodeType) -> Iterator[Instruction]:
    yield from get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions_in(constant)


def is_read(name: str, code: CodeType) -> bool:
    return any(
        "LOAD" in step.opname and name in (step.argval if isinstance(step.argval, tuple) else [step.argval])
        for step in instructions_in(code)
    )


def main_code(frame: FrameType | None) -> CodeType | None:
    """The code of the whole main file, if the frame is in it."""
    inner = frame
    while inner is not None and frame is not None and frame.f_globals.get("__name__") == "__main__":
        if inner.f_code.co_name == "<module>" and inner.f_code.co_filename == frame.f_code.co_filename:
            return inner.f_code
        inner = inner.f_back
    return None


def is_answer_unused() -> bool:
    """Whether the running call's value is dropped, or goes to a variable that nothing reads."""
    frame = _getframe()
    while frame is not None and frame.f_code.co_filename.startswith("/tortile/"):
        frame = frame.f_back
    while frame is not None and own_path(frame.f_code.co_filename) is not None:
        after = next(step for step in get_instructions(frame.f_code) if step.offset > frame.f_lasti)
        if after.opname == "RETURN_VALUE":
            frame = frame.f_back
        elif after.opname == "STORE_FAST":
            return not is_read(after.argval, frame.f_code)
        elif after.opname in ("STORE_NAME", "STORE_GLOBAL"):
            # Another file may read a helper's variables.
            code = main_code(frame)
            return code is not None and not is_read(after.argval, code)
        else:
            return after.opname == "POP_TOP"
    return False
