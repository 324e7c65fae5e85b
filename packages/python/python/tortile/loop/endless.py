"""Notices that a program with no script would go on for ever, and keeps a whole frame from its start."""

from math import inf
from time import monotonic as real_seconds

from tortile.display.desktop import desktop
from tortile.loop.loop import loop
from tortile.loop.loops_in_source import running_loop

# The frame that is kept is from about this time, or this many waits if they come sooner.
EARLY_MS = 2000
EARLY_WAITS = 128
WAITS_BETWEEN_LOOKS = 50
LEAST_WAITS = 10

NOTE = "the program goes on for ever, so the picture is from its first seconds. A script can play it further."


def patience(is_in_timers: bool) -> tuple[float, float]:
    """How many waits, or milliseconds, a program gets to end by itself. The more likely that it will, the more."""
    kind = running_loop()
    if kind == "endless":
        return 500, 10_000
    if kind is None and not is_in_timers:
        return inf, inf
    if loop.is_interactive():
        return (20_000, 600_000) if kind == "bounded" and not is_in_timers else (3000, 60_000)
    return (20_000, 600_000) if is_in_timers else (inf, inf)


class EndlessWatch:
    def __init__(self) -> None:
        self.waits = 0
        self.may_be_endless = False
        self.waited_at = 0.0
        self.begin(0)

    def begin(self, ms: float) -> None:
        """What came before, such as the drawing of a background, was sure to end."""
        self.first_wait, self.first_ms = self.waits, ms
        self.next_kept = 0
        self.has_frame = False

    def note_wait(self, ms: float, is_whole: bool, is_in_timers: bool) -> None:
        self.waits += 1
        if self.waits < WAITS_BETWEEN_LOOKS or self.waits % WAITS_BETWEEN_LOOKS == 0:
            self.look(ms, is_in_timers)
        waits = self.waits - self.first_wait
        if self.may_be_endless and is_whole and waits >= self.next_kept:
            self.next_kept = 2 * waits
            if not self.has_frame or (ms - self.first_ms <= EARLY_MS and waits < 2 * EARLY_WAITS):
                loop.record.send_still("early", ms)
                self.has_frame = desktop.points > 0 or desktop.widgets > 2

    def look(self, ms: float, is_in_timers: bool) -> None:
        most_waits, most_ms = patience(is_in_timers)
        if not self.may_be_endless:
            self.begin(ms)
        self.may_be_endless, self.waited_at = most_waits < inf or running_loop() == "flagged", real_seconds()
        waits = self.waits - self.first_wait
        if waits >= most_waits or (waits >= WAITS_BETWEEN_LOOKS and ms - self.first_ms >= most_ms):
            self.give_up()
            loop.record.stop(None)

    def was_going_round(self, seconds: float) -> bool:
        """Whether a program that has reached a limit was still showing frames, and was not stuck in one."""
        return (
            self.may_be_endless
            and self.waits - self.first_wait >= LEAST_WAITS
            and real_seconds() - self.waited_at < seconds
        )

    def give_up(self) -> None:
        loop.record.is_endless = True
        loop.warn(NOTE)
