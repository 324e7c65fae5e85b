"""PNG files."""

import struct
import zlib
from itertools import accumulate
from operator import add

from tortile.pixels.channels import OPAQUE, Pixels, filled, from_palette, interleaved, pixel_of, unpacked

SIGNATURE = b"\x89PNG\r\n\x1a\n"
# By a header's colour type.
MODES = {0: "L", 2: "RGB", 3: "P", 4: "LA", 6: "RGBA"}
# The first pixel of each pass of an interlaced file, and its steps across and down.
PASSES = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]

low_byte = (255).__and__


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode_png(width: int, height: int, pixels: Pixels) -> bytes:
    data, stride = pixels.tobytes(), 4 * width
    rows = b"".join(b"\0" + data[y * stride : (y + 1) * stride] for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")


def undo_paeth(line: bytearray, above: bytearray) -> list[int]:
    done: list[int] = []
    left = corner = 0
    for byte, up in zip(line, above, strict=True):
        if up != corner:
            to_left, to_up, to_corner = abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)
            if to_left > to_up or to_left > to_corner:
                left = up if to_up <= to_corner else corner
        left, corner = left + byte & 255, up
        done.append(left)
    return done


def undo_filter(kind: int, row: bytearray, above: bytearray, step: int) -> None:
    for first in range(step if kind else 0):
        line, ups, left = row[first::step], above[first::step], 0
        if kind < 3:
            row[first::step] = map(low_byte, accumulate(line) if kind == 1 else map(add, line, ups, strict=True))
        elif kind == 3:
            row[first::step] = [left := byte + (left + up >> 1) & 255 for byte, up in zip(line, ups, strict=True)]
        else:
            row[first::step] = undo_paeth(line, ups)


class Png:
    def __init__(self, file: bytes) -> None:
        parts: dict[bytes, list[bytes]] = {}
        at = len(SIGNATURE)
        while b"IEND" not in parts:
            length, kind = struct.unpack_from(">I4s", file, at)
            body = file[at + 8 : at + 8 + length]
            if kind.isupper() and not file.startswith(chunk(kind, body), at):
                raise ValueError
            parts.setdefault(kind, []).append(body)
            at += length + 12
        self.chunks = {kind: b"".join(bodies) for kind, bodies in parts.items()}
        self.width, self.height, self.bits, kind, _, _, self.is_interlaced = struct.unpack(
            ">IIBBBBB", parts[b"IHDR"][0]
        )
        self.mode, self.data = MODES[kind], self.chunks[b"IDAT"]
        self.transparent = self.chunks.get(b"tRNS", b"")

    def pixels_in(self, samples: bytes) -> Pixels:
        if self.mode == "P":
            return from_palette(samples, self.chunks[b"PLTE"], self.transparent)
        key = self.transparent[self.bits < 16 :: 2]
        if self.bits < 8:
            levels = bytes(min(255, level * 255 // ((1 << self.bits) - 1)) for level in range(256))
            samples, key = samples.translate(levels), key.translate(levels)
        pixels = interleaved(samples, len(self.mode))
        if key and not self.mode.endswith("A"):
            hidden = pixel_of((key * 3)[:3])
            for at in [at for at, pixel in enumerate(pixels) if pixel == hidden]:
                pixels[at] -= OPAQUE
        return pixels

    def decode(self) -> Pixels:
        width, channels, at = self.width, len(self.mode), 0
        data, pixels = zlib.decompress(self.data), filled(width * self.height)
        for left, top, across, down in PASSES if self.is_interlaced else [(0, 0, 1, 1)]:
            count = len(range(left, width, across))
            stride = (count * channels * self.bits + 7) // 8
            above = bytearray(stride)
            for y in range(top, self.height if count else 0, down):
                row = bytearray(data[at + 1 : at + 1 + stride])
                undo_filter(data[at], row, above, max(1, channels * self.bits // 8))
                above, at = row, at + 1 + stride
                samples = row[::2] if self.bits == 16 else unpacked(row, self.bits)[: count * channels]
                pixels[y * width + left : (y + 1) * width : across] = self.pixels_in(bytes(samples))
        return pixels
