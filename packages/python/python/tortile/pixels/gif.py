"""GIF files, and the frames of those that move."""

import struct
from functools import partial
from typing import NamedTuple

from tortile.pixels.channels import OPAQUE, Pixels, filled, from_palette
from tortile.pixels.sources import Source

MOST_CODES = 4096
# What becomes of a frame before the next is drawn.
CLEARED, UNDONE = 2, 3


class Frame(NamedTuple):
    # Its control block, if it has one, and its own bytes.
    control: bytes
    body: bytes

    def box(self) -> tuple[int, int, int, int]:
        return struct.unpack_from("<4H", self.body, 1)

    def disposal(self) -> int:
        return self.control[3] >> 2 & 7 if self.control else 0

    def transparent(self) -> int | None:
        return self.control[6] if self.control and self.control[3] & 1 else None

    def ms(self) -> int:
        return 10 * int.from_bytes(self.control[4:6], "little")


def palette_length(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def blocks_at(file: bytes, at: int) -> tuple[bytes, int]:
    """The data of a chain of blocks, and where it ends."""
    parts: list[bytes] = []
    while length := file[at]:
        parts.append(file[at + 1 : at + 1 + length])
        at += length + 1
    return b"".join(parts), at + 1


def expand(data: bytes, least_bits: int, count: int) -> bytes:
    """Undoes LZW."""
    clear = 1 << least_bits
    table = [bytes([code & 255]) for code in range(clear + 2)]
    indexes, last, bits, held, held_bits = bytearray(), b"", least_bits + 1, 0, 0
    for byte in data:
        held, held_bits = held | byte << held_bits, held_bits + 8
        while held_bits >= bits:
            code, held, held_bits = held & (1 << bits) - 1, held >> bits, held_bits - bits
            if code == clear:
                del table[clear + 2 :]
                last, bits = b"", least_bits + 1
                continue
            if code == clear + 1:
                return bytes(indexes.ljust(count, b"\0"))
            run = table[code] if code < len(table) else last + last[:1]
            if last and len(table) < MOST_CODES:
                table.append(last + run[:1])
                bits = min(12, max(bits, len(table).bit_length()))
            indexes += run
            last = run
    return bytes(indexes.ljust(count, b"\0"))


class Gif:
    def __init__(self, file: bytes) -> None:
        self.width, self.height, flags = struct.unpack_from("<HHB", file, 6)
        at = 13 + palette_length(flags)
        self.head, control = file[:at], b""
        self.frames: list[Frame] = []
        while file[at : at + 1] in (b"!", b","):
            is_frame = file[at] == ord(",")
            _, end = blocks_at(file, at + 11 + palette_length(file[at + 9]) if is_frame else at + 2)
            if is_frame:
                self.frames.append(Frame(control, file[at:end]))
                control = b""
            elif file[at + 1] == 0xF9:
                control = file[at:end]
            at = end
        if not self.frames:
            raise ValueError
        # The frame that was last put together, and what the next is drawn on.
        self.composed = (-1, filled(0))

    def drawn_on(self, pixels: Pixels, frame: Frame, is_keyed: bool) -> Pixels:
        """With `is_keyed`, what is under a transparent pixel shows."""
        (left, top, width, height), body, key = frame.box(), frame.body, frame.transparent()
        start = 10 + palette_length(body[9])
        indexes = expand(blocks_at(body, start + 1)[0], body[start], width * height)[: width * height]
        own = from_palette(indexes, body[10:start] or self.head[13:], b"" if key is None else b"\xff" * key + b"\0")
        passes = [(0, 8), (4, 8), (2, 4), (1, 2)] if body[9] & 0x40 else [(0, 1)]
        shown = max(0, min(width, self.width - left))
        for row, y in enumerate(top + y for first, step in passes for y in range(first, height, step)):
            line, at = own[row * width : row * width + shown], y * self.width + left
            if y < self.height and is_keyed and key is not None:
                for x, pixel in enumerate(line, at):
                    if pixel >= OPAQUE:
                        pixels[x] = pixel
            elif y < self.height:
                pixels[at : at + shown] = line
        return pixels

    def alone(self, index: int) -> Source:
        """A frame without those before it, as Tk shows it."""
        frame, count = self.frames[index], self.width * self.height
        file = b"GIF89a" + self.head[6:] + frame.control + frame.body + b";"
        source = Source(self.width, self.height, "P", lambda: self.drawn_on(filled(count), frame, False), file)
        source.has_alpha = frame.transparent() is not None or not self.covers(frame)
        return source

    def covers(self, frame: Frame) -> bool:
        return frame.box() == (0, 0, self.width, self.height)

    def stands_alone(self, index: int) -> bool:
        frame, before = self.frames[index], self.frames[index - 1]
        is_cleared = self.covers(before) and before.disposal() == CLEARED
        return index == 0 or is_cleared or (self.covers(frame) and frame.transparent() is None)

    def compose(self, index: int) -> Pixels:
        done, under = self.composed
        if not 0 <= done < index:
            done, under = -1, filled(self.width * self.height)
        pixels = under
        for frame in self.frames[done + 1 : index + 1]:
            pixels = self.drawn_on(under[:], frame, True)
            under = under if frame.disposal() == UNDONE else pixels[:]
            left, top, width, height = frame.box()
            blank = filled(max(0, min(width, self.width - left)))
            for y in range(top, min(top + height, self.height) if frame.disposal() == CLEARED else 0):
                under[y * self.width + left : y * self.width + left + len(blank)] = blank
        self.composed = index, under
        return pixels

    def in_film(self, index: int) -> Source:
        """A frame on those before it, as Pillow shows it."""
        if self.stands_alone(index):
            return self.alone(index)
        return Source(self.width, self.height, "RGBA", partial(self.compose, index))
