"""The functions that are to be called later."""

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from tortile.display.desktop import desktop
from tortile.display.nodes import Node

MOST_TIMERS = 50_000


class Timer(NamedTuple):
    due: float
    number: int
    function: Callable[[], object]
    # It is dropped when this widget is destroyed.
    owner: Node
    is_idle: bool


class Timers:
    def __init__(self) -> None:
        self.heap: list[Timer] = []
        self.pending: dict[int, Timer] = {}
        self.count = 0

    def set(self, due: float, function: Callable[[], object], owner: Node, is_idle: bool) -> int:
        if len(self.pending) >= MOST_TIMERS:
            desktop.refuse(f"{MOST_TIMERS:,} timers are waiting. Look for one that is set again more than once.")
        timer = self.pending[self.count] = Timer(due, self.count, function, owner, is_idle)
        heappush(self.heap, timer)
        self.count += 1
        return timer.number

    def cancel(self, number: int) -> None:
        self.pending.pop(number, None)
        if len(self.heap) > 2 * len(self.pending) + 100:
            self.heap = list(self.pending.values())
            heapify(self.heap)

    def next_time(self) -> float:
        heap = self.heap
        while heap and not (heap[0].number in self.pending and heap[0].owner.is_alive):
            self.pending.pop(heappop(heap).number, None)
        return heap[0].due if heap else inf

    def take(self) -> Timer:
        """The one that is due at `next_time`."""
        return self.pending.pop(heappop(self.heap).number)

    def take_idle(self) -> list[Timer]:
        return [self.pending.pop(timer.number) for timer in list(self.pending.values()) if timer.is_idle]
