"""Pictures by name, as items and widgets refer to them."""

import os
import struct
import zlib
from binascii import b2a_base64
from collections.abc import Iterator

from tortile.display.errors import TclError
from tortile.display.tcl import text_of

type Fields = dict[str, object]


class Picture:
    """What a name shows. `data` is a GIF, PNG or JPEG file."""

    count = 0

    def __init__(self, data: bytes, width: int, height: int) -> None:
        Picture.count += 1
        self.id = Picture.count
        self.data, self.width, self.height = data, width, height
        self.is_sent = False

    def fields(self) -> Fields:
        """What an image item says of this picture. The picture itself is sent once, ahead of the item."""
        if not self.is_sent:
            self.is_sent = True
            unsent.append({"type": "picture", "id": self.id, "data": b2a_base64(self.data, newline=False).decode()})
        return {"type": "image", "picture": self.id, "width": self.width, "height": self.height}


PICTURES: dict[str, Picture] = {}
unsent: list[Fields] = []


def take_pictures() -> Iterator[Fields]:
    while unsent:
        yield unsent.pop(0)


def picture_name(value: object) -> str:
    """Checks an option that must be a picture. As in Tk it keeps only the name, which does not keep the picture."""
    name = text_of(value)
    if name and name not in PICTURES:
        raise TclError(f'image "{name}" doesn\'t exist')
    return name


def find_file(name: str) -> str:
    """As on Windows and macOS, the case of a file's name does not matter."""
    folder, base = os.path.split(os.path.abspath(os.fspath(name).replace("\\", "/")))
    entries = os.listdir(folder) if os.path.isdir(folder) else []
    matches = [base] if base in entries else [entry for entry in entries if entry.lower() == base.lower()]
    if not matches:
        raise TclError(f'couldn\'t open "{name}": no such file or directory')
    return os.path.join(folder, matches[0])


def encode_png(width: int, height: int, pixels: bytes, channels: int) -> bytes:
    """`channels` is 1 for grey, 3 for colour, or 4 with alpha."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    stride = width * channels
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, stride * height, stride))
    header = struct.pack(">IIBBBBB", width, height, 8, {1: 0, 3: 2, 4: 6}[channels], 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + zlib.compress(rows, 1)) + chunk(b"IEND")


def read_ppm(data: bytes) -> Picture:
    """Reads the binary kinds of PPM and PGM, which are those that Tk does."""
    numbers: list[int] = []
    at = 2
    while len(numbers) < 3:
        if data[at] == ord("#"):
            at = data.index(b"\n", at)
        word = data[at : at + 20].split()[0] if not data[at : at + 1].isspace() else b""
        numbers += [int(word)] if word else []
        at += len(word) + 1
    width, height, most = numbers
    channels = 3 if data.startswith(b"P6") else 1
    pixels = data[at::2] if most > 255 else data[at:].translate(bytes(min(255, n * 255 // most) for n in range(256)))
    if not 0 < width * height * channels <= len(pixels):
        raise ValueError
    return Picture(encode_png(width, height, pixels, channels), width, height)


def read_picture(data: bytes, what: str) -> Picture:
    try:
        if data.startswith(b"GIF8"):
            return Picture(data, *struct.unpack("<HH", data[6:10]))
        if data.startswith(b"\x89PNG"):
            return Picture(data, *struct.unpack(">II", data[16:24]))
        if data.startswith((b"P5", b"P6")):
            return read_ppm(data)
    except ValueError, IndexError, ZeroDivisionError, struct.error:
        pass
    raise TclError(f"couldn't recognize {what}")


def open_picture(name: str) -> Picture:
    with open(find_file(name), "rb") as file:
        return read_picture(file.read(), f'data in image file "{name}"')
