"""A picture's file. Python is slow at pixels, so the renderer decodes it unless the program asks for them."""

from binascii import b2a_base64
from collections.abc import Callable
from functools import cached_property
from itertools import count

from tortile.pixels.channels import Pixels
from tortile.pixels.png import encode_png

LONGEST_SIDE = 32_767
MOST_PIXELS = 40_000_000

ids = count(1)
# The events that give the host a file, or with no data take one back.
unsent: list[dict[str, object]] = []


class PictureError(ValueError):
    """A picture is too large, or its pixels cannot be had."""


def check_size(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE or width * height > MOST_PIXELS:
        raise PictureError(f"a picture of {width}x{height} is past the limit of 40 megapixels, or 32,767 pixels a side")


class Source:
    """`file` is a PNG, GIF or JPEG. `mode` is Pillow's word for its channels."""

    # The id by which the host knows it, once it does.
    id = 0
    is_blank = False

    def __init__(self, width: int, height: int, mode: str, decode: Callable[[], Pixels], file: bytes = b"") -> None:
        check_size(width, height)
        self.width, self.height, self.mode = width, height, mode
        self.decode, self.file = decode, file
        self.has_alpha = mode.endswith("A")
        # Its pixels may be changed until it is read from a file, shown, or made part of a second picture.
        self.is_shared = bool(file)

    @cached_property
    def pixels(self) -> Pixels:
        return self.decode()

    def is_decoded(self) -> bool:
        return not self.file or "pixels" in vars(self)

    def send(self) -> int:
        if not self.id:
            self.id, self.is_shared = next(ids), True
            file = self.file or encode_png(self.width, self.height, self.pixels)
            unsent.append({"type": "picture", "id": self.id, "data": b2a_base64(file, newline=False).decode()})
        return self.id

    def __del__(self) -> None:
        if self.id:
            unsent.append({"type": "picture", "id": self.id, "data": ""})


def source_of(width: int, height: int, pixels: Pixels, mode: str = "RGBA") -> Source:
    return Source(width, height, mode, lambda: pixels)
