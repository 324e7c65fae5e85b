"""Connects printing and `input` to the loop."""

import builtins
import codecs
import io
import sys
from contextlib import suppress
from typing import Any

from tortile.answers import is_answer_unused
from tortile.loop.loop import loop
from tortile.loop.tasks import Question

# A program that waits for Enter more often than this is in a loop that only a person would end.
MOST_PRESSES = 100


class OutputBytes(io.BufferedIOBase):
    def __init__(self) -> None:
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, data: Any, /) -> int:
        loop.write(self.decode(memoryview(data).tobytes()))
        return len(data)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A program's own wrapper closes this when it is dropped, and stdout and stderr share it."""


class InputBytes(io.RawIOBase):
    def __init__(self, text: Input) -> None:
        self.text = text
        self.unread = b""

    def readinto(self, room: Any, /) -> int:
        line = self.unread or self.text.readline().encode()
        taken, self.unread = line[: len(room)], line[len(room) :]
        room[: len(taken)] = taken
        return len(taken)

    def readable(self) -> bool:
        return True


class Stream(io.TextIOBase):
    encoding = "utf-8"
    buffer: Any

    def detach(self) -> Any:
        return self.buffer

    def reconfigure(self, **options: object) -> None:
        pass


class Output(Stream):
    def __init__(self) -> None:
        self.buffer = OutputBytes()

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        loop.write(text)
        return len(text)

    def writable(self) -> bool:
        return True


class Input(Stream):
    def __init__(self) -> None:
        self.buffer = io.BufferedReader(InputBytes(self))

    def readline(self, size: int = -1) -> str:
        answer = loop.ask(Question("input", "", ""))
        return "" if answer is None else answer + "\n"

    def read(self, size: int | None = -1) -> str:
        return "".join(iter(self.readline, ""))


def flush_streams() -> None:
    """Takes what a program's own wrapper of `sys.stdout.buffer` has held back."""
    for stream in (sys.stdout, sys.stderr):
        if type(stream) is io.TextIOWrapper:
            with suppress(ValueError, OSError):
                stream.flush()


def connect_streams() -> None:
    presses = 0

    def input(prompt: object = "", /) -> str:
        nonlocal presses
        flush_streams()
        loop.write(str(prompt))
        answer = loop.ask(Question("input", "", str(prompt)))
        if answer is not None:
            return answer
        if presses == MOST_PRESSES or not is_answer_unused():
            raise EOFError("the program asked for input, and there was no answer")
        presses += 1
        loop.warn("the program waits for Enter and does not use what is typed, so it went on.")
        loop.write("\n")
        return ""

    streams: Any = sys
    streams.stdout = streams.stderr = streams.__stdout__ = streams.__stderr__ = Output()
    streams.stdin = Input()
    builtins.input = input
