"""Connects printing, input, time and random numbers to the host."""

import builtins
import codecs
import io
import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tortile.answers import is_answer_unused
from tortile.host import Host, Question

# A program that waits for Enter more often than this is in a loop that only a person would end.
MOST_PRESSES = 100


class OutputBytes(io.BufferedIOBase):
    def __init__(self, host: Host) -> None:
        self.host = host
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, data: Any, /) -> int:
        self.host.write(self.decode(memoryview(data).tobytes()))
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
    def __init__(self, host: Host) -> None:
        self.host = host
        self.buffer = OutputBytes(host)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.host.write(text)
        return len(text)

    def writable(self) -> bool:
        return True


class Input(Stream):
    def __init__(self, host: Host) -> None:
        self.host = host
        self.buffer = io.BufferedReader(InputBytes(self))

    def readline(self, size: int = -1) -> str:
        answer = self.host.ask(Question("input", "", ""))
        return "" if answer is None else answer + "\n"

    def read(self, size: int | None = -1) -> str:
        return "".join(iter(self.readline, ""))


def flush_streams() -> None:
    """Takes what a program's own wrapper of `sys.stdout.buffer` has held back."""
    for stream in (sys.stdout, sys.stderr):
        if type(stream) is io.TextIOWrapper:
            with suppress(ValueError, OSError):
                stream.flush()


def connect_streams(host: Host) -> None:
    presses = 0

    def input(prompt: object = "", /) -> str:
        nonlocal presses
        flush_streams()
        host.write(str(prompt))
        answer = host.ask(Question("input", "", str(prompt)))
        if answer is not None:
            return answer
        if presses == MOST_PRESSES or not is_answer_unused():
            raise EOFError("the program asked for input, and there was no answer")
        presses += 1
        host.warn("the program waits for Enter and does not use what is typed, so it went on.")
        host.write("\n")
        return ""

    streams: Any = sys
    streams.stdout = streams.stderr = streams.__stdout__ = streams.__stderr__ = Output(host)
    streams.stdin = Input(host)
    builtins.input = input


def connect_clocks(host: Host) -> None:
    """The clocks count the sleep that was skipped, so that a loop which waits for a time still ends."""

    def sleep(seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        host.sleep(seconds)

    def skipping(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + host.skipped_seconds

    time.sleep = sleep
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, skipping(getattr(time, name)))


def seed_random(seed: int) -> None:
    """Seeds `random`, and makes what would come from the system, as in `seed()`, come from the seed too."""
    generator: Any = random.Random
    seeds = random.Random(f"seeds of {seed}")
    given_seed, given_randrange, given_randint = generator.seed, generator.randrange, generator.randint

    def whole(number: Any) -> Any:
        # Up to Python 3.11, `randint(0, width / 2)` works, and many programs rely on it.
        if type(number) is not float:
            return number
        if not number.is_integer():
            raise ValueError(f"non-integer argument for randrange(): {number}")
        return int(number)

    def reseed(self: random.Random, a: object = None, version: int = 2) -> None:
        given_seed(self, seeds.getrandbits(64) if a is None else a, version)

    def randrange(self: random.Random, start: int, stop: int | None = None, step: int = 1) -> int:
        return given_randrange(self, whole(start), whole(stop), whole(step))

    def randint(self: random.Random, a: int, b: int) -> int:
        return given_randint(self, whole(a), whole(b))

    for name, method in (("seed", reseed), ("randrange", randrange), ("randint", randint)):
        setattr(generator, name, method)
        setattr(random, name, getattr(vars(random)["_inst"], name))
    random.seed(seed)
