"""Finds the program's handlers for what a person does, and keeps its timers."""

import struct
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from typing import Any

from tortile.graphics.canvas import Fields
from tortile.graphics.stage import PointHandler, stage
from tortile.graphics.walker import Walker
from tortile.places import ROOT

# A person can press a key faster than an animated turtle obeys it. The oldest presses are then dropped.
MOST_QUEUED = 64
# How near to a turtle's centre a click counts as on it, whatever its shape, so that a finger can hit a small one.
REACH = 10

type Handler = Callable[[], object]


def picture_size(path: str) -> tuple[int, int]:
    with open(ROOT + path, "rb") as file:
        header = file.read(24).ljust(24)
    return struct.unpack("<HH", header[6:10]) if header.startswith(b"GIF") else struct.unpack(">II", header[16:])


def covers(coords: array[float], fields: Fields, x: float, y: float) -> bool:
    if fields["type"] == "image":
        width, height = picture_size(str(fields["path"]))
        return abs(x - coords[0]) <= width / 2 and abs(y - coords[1]) <= height / 2
    is_inside = False
    for at in range(0, len(coords), 2):
        x0, y0, x1, y1 = coords[at - 2], coords[at - 1], coords[at], coords[at + 1]
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            is_inside = not is_inside
    return is_inside


def turtle_at(x: float, y: float) -> Walker | None:
    shown = [walker for walker in reversed(stage.walkers) if walker.cursor.shown]
    hit = [walker for walker in shown if any(covers(*part, x, y) for part in walker.cursor.shown)]
    near = [walker for walker in shown if walker.handlers and abs(complex(*walker.pixel()) - complex(x, y)) <= REACH]
    return next(iter(hit + near), None)


class Handlers:
    def __init__(self) -> None:
        self.queue: deque[dict[str, Any]] = deque(maxlen=MOST_QUEUED)
        self.timers: list[tuple[float, int, Handler]] = []
        self.timers_set = 0
        self.held: Walker | None = None
        self.held_button = 1

    def describe(self) -> Fields:
        keys = sorted({*stage.key_presses, *stage.key_releases}) if stage.is_listening else []
        return {"type": "listening", "keys": keys, "pointer": self.hears_pointer()}

    def hears_pointer(self) -> bool:
        return bool(stage.clicks) or any(walker.handlers for walker in stage.walkers)

    def has_any(self) -> bool:
        hears_keys = stage.is_listening and (stage.key_presses or stage.key_releases)
        return bool(self.timers or hears_keys) or self.hears_pointer()

    def hear(self, message: dict[str, Any]) -> None:
        if self.queue and message["type"] == self.queue[-1]["type"] == "pointermove":
            self.queue.pop()
        self.queue.append(message)

    def set_timer(self, function: Handler, time: float) -> None:
        self.timers_set += 1
        heappush(self.timers, (time, self.timers_set, function))

    def next_time(self) -> float:
        return 0 if self.queue else self.timers[0][0] if self.timers else float("inf")

    def take_due(self, time: float) -> Iterator[Handler]:
        """The handlers to call now. A timer that one of them sets waits for the next turn."""
        last_timer = self.timers_set
        while self.queue:
            yield from self.handlers_of(self.queue.popleft())
        while self.timers and self.timers[0][0] <= time and self.timers[0][1] <= last_timer:
            yield heappop(self.timers)[2]

    def handlers_of(self, message: dict[str, Any]) -> list[Handler]:
        if message["type"] in ("keydown", "keyup"):
            bound = stage.key_presses if message["type"] == "keydown" else stage.key_releases
            handler = bound.get(message["key"], bound.get(""))
            return [handler] if handler is not None and stage.is_listening else []
        x, y = message["x"] / stage.x_scale, -message["y"] / stage.y_scale
        return [partial(handler, x, y + 0.0) for handler in self.pointer_handlers(message)]

    def pointer_handlers(self, message: dict[str, Any]) -> list[PointHandler]:
        if message["type"] == "pointerdown":
            self.held, self.held_button = turtle_at(message["x"], message["y"]), message["button"]
        kind = {"pointerdown": "click", "pointermove": "drag", "pointerup": "release"}[message["type"]]
        found = self.held.handlers.get((kind, self.held_button), []) if self.held else []
        if kind == "release":
            self.held = None
        return [*found, *stage.clicks.get(self.held_button, [])] if kind == "click" else found
