"""Where the program's files are, and which of its lines is running."""

from sys import _getframe
from types import FrameType

ROOT = "/program/"


def own_path(filename: str) -> str | None:
    """The path of one of the program's own files, or None for any other file."""
    return filename[len(ROOT) :] if filename.startswith(ROOT) else None


def running_frame() -> FrameType | None:
    """The innermost call that is in the program's own files."""
    frame = _getframe(1)
    while frame is not None and not frame.f_code.co_filename.startswith(ROOT):
        frame = frame.f_back
    return frame
