"""Picks the frames of a film."""

from tortile.display.desktop import desktop
from tortile.loop.loop import loop

LEAST_GAP_MS = 40
# Frames come further apart as a film grows long, so that an hour has under a thousand.
GAP_AS_SHARE = 0.01


class Film:
    def __init__(self) -> None:
        # Time that only the film has: that of a turtle's moves, and of keys and clicks.
        self.added_ms = 0.0
        self.next_ms = 0.0
        self.activity = -1

    def shoot(self, clock_ms: float, then_ms: float = 0) -> None:
        """Keeps the picture if it is time to and it has changed, and then lets `then_ms` of film pass."""
        ms = clock_ms + self.added_ms
        self.added_ms += then_ms
        if ms >= self.next_ms and desktop.windows and (activity := desktop.activity()) != self.activity:
            loop.record.send_still("film", ms)
            self.activity = max(activity, desktop.activity())
            self.next_ms = ms + max(LEAST_GAP_MS, ms * GAP_AS_SHARE)
