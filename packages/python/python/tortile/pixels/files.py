"""Tells the kinds of picture file apart, and reads the simple ones."""

import re
import struct
from typing import NamedTuple, NoReturn

from tortile.pixels.channels import filled, from_palette, interleaved, joined, unpacked
from tortile.pixels.gif import Gif
from tortile.pixels.png import SIGNATURE, Png
from tortile.pixels.sources import PictureError, Source, check_size, source_of

PPM_HEAD = re.compile(rb"P([56])" + rb"(?:\s|#.*)+(\d+)" * 3 + rb"\s")
JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
JPEG_SCAN, JPEG_EXIF = 0xDA, 0xE1


class Opened(NamedTuple):
    format: str
    source: Source
    gif: Gif | None = None
    # How a camera was held, as EXIF numbers it.
    orientation: int = 1


def read_png(file: bytes) -> Opened:
    png = Png(file)
    source = Source(png.width, png.height, png.mode, png.decode, file)
    source.has_alpha |= bool(png.transparent)
    return Opened("PNG", source)


def read_gif(file: bytes) -> Opened:
    gif = Gif(file)
    return Opened("GIF", gif.alone(0), gif)


def refuse_jpeg_pixels() -> NoReturn:
    raise PictureError("a JPEG can be shown, resized, cropped and turned here, but this needs its pixels. Use a PNG")


def read_jpeg(file: bytes) -> Opened:
    """EXIF is taken out, since the renderers would heed it and Pillow does not."""
    kept, at, orientation, shape = [file[:2]], 2, 1, None
    while (marker := file[at + 1]) != JPEG_SCAN:
        segment = file[at : at + (1 if marker == 0xFF else 2 + int.from_bytes(file[at + 2 : at + 4]))]
        if marker in JPEG_FRAMES:
            shape = struct.unpack_from(">HHB", segment, 5)
        if marker != JPEG_EXIF:
            kept.append(segment)
        elif tag := re.search(rb"\x01\x12\0\x03\0\0\0\x01\0([\1-\10])|\x12\x01\x03\0\x01\0\0\0([\1-\10])", segment):
            orientation = ord(tag[1] or tag[2])
        at += len(segment)
    if shape is None or file.find(b"\xff\xd9", at) < 0:
        raise ValueError
    height, width, channels = shape
    source = Source(width, height, "L" if channels == 1 else "RGB", refuse_jpeg_pixels, b"".join([*kept, file[at:]]))
    return Opened("JPEG", source, None, orientation)


def read_ppm(file: bytes) -> Opened:
    """Reads the binary kinds of PPM and PGM, which are those that Tk does."""
    if not (head := PPM_HEAD.match(file)):
        raise ValueError
    kind, width, height, most = map(int, head.groups())
    mode, data = "RGB" if kind == 6 else "L", file[head.end() :]
    data = data[::2] if most > 255 else data.translate(bytes(min(255, level * 255 // most) for level in range(256)))
    if len(data) < width * height * len(mode):
        raise ValueError
    return Opened("PPM", source_of(width, height, interleaved(data[: width * height * len(mode)], len(mode)), mode))


def read_bmp(file: bytes) -> Opened:
    """Reads those that are not compressed."""
    start, header, width, height, _, bits, packing = struct.unpack_from("<IIiiHHI", file, 10)
    stride, rows, step = (width * bits + 31) // 32 * 4, range(abs(height)), bits // 8
    if bits not in (1, 4, 8, 24, 32) or packing not in (0, 3) or len(file) < start + stride * len(rows):
        raise ValueError
    lines = [file[start + y * stride : start + (y + 1) * stride] for y in (rows if height < 0 else reversed(rows))]
    data = b"".join(unpacked(line, bits)[: width * max(1, step)] for line in lines)
    if bits > 8:
        return Opened("BMP", source_of(width, len(rows), joined(data[2::step], data[1::step], data[::step]), "RGB"))
    colours = b"".join(file[at : at + 3][::-1] for at in range(14 + header, start, 4))
    return Opened("BMP", source_of(width, len(rows), from_palette(data, colours), "P"))


def read_xbm(text: str, ink: int, paper: int) -> Source | None:
    """X11's bitmaps, which are written as C."""
    width, height = (
        int(found[1]) if (found := re.search(rf"{side}\s+(\d+)", text)) else 0 for side in ("width", "height")
    )
    data, stride = [int(byte, 16) for byte in re.findall(r"0[xX](\w\w?)", text.partition("{")[2])], (width + 7) // 8
    if not 0 < stride * height <= len(data):
        return None
    check_size(width, height)
    pixels = filled(0)
    pixels.extend(ink if data[y * stride + x // 8] >> x % 8 & 1 else paper for y in range(height) for x in range(width))
    return source_of(width, height, pixels)


READERS = {SIGNATURE: read_png, b"GIF8": read_gif, b"\xff\xd8": read_jpeg, b"P": read_ppm, b"BM": read_bmp}


def read_file(file: bytes) -> Opened | None:
    """None if it is damaged, or of another kind."""
    try:
        opened = next((read(file) for start, read in READERS.items() if file.startswith(start)), None)
    except PictureError:
        raise
    except ValueError, LookupError, ZeroDivisionError, struct.error:
        return None
    return opened if opened and opened.source.width > 0 and opened.source.height > 0 else None
