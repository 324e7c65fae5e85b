"""Where the program's files are, and which of its lines is running."""

from collections.abc import Iterator
from sys import _getframe
from types import FrameType

ROOT = "/program/"
# The code of a course's library is named as if its file were here.
LIBRARY_ROOT = "/library/"
# The files of ours whose `perform` calls every handler.
CALLERS_OF_HANDLERS = ("/tortile/tortile/loop/tasks.py", "/tortile/tortile/live/resumable.py")


def own_path(filename: str) -> str | None:
    """The path of one of the program's own files, or None for any other file."""
    return filename[len(ROOT) :] if filename.startswith(ROOT) else None


def running_frame() -> FrameType | None:
    """The innermost call that is in the program's own files."""
    frame = _getframe(1)
    while frame is not None and not frame.f_code.co_filename.startswith(ROOT):
        frame = frame.f_back
    return frame


def running_depth() -> int:
    """How many calls out from the caller that one is, or else the outermost."""
    depth, frame = 0, _getframe(1)
    while frame.f_back is not None and not frame.f_code.co_filename.startswith(ROOT):
        depth, frame = depth + 1, frame.f_back
    return depth


def running_place() -> tuple[str, int] | None:
    """The file and line of that call."""
    frame = running_frame()
    return frame and (frame.f_code.co_filename[len(ROOT) :], frame.f_lineno)


def program_frames() -> Iterator[FrameType]:
    """The calls of the program and its libraries, innermost first, as far as the handler that is running."""
    frame, has_begun = _getframe(1), False
    while frame is not None:
        code = frame.f_code
        if code.co_filename.startswith((ROOT, LIBRARY_ROOT)):
            has_begun = True
            yield frame
        elif has_begun and code.co_name == "perform" and code.co_filename in CALLERS_OF_HANDLERS:
            return
        frame = frame.f_back
