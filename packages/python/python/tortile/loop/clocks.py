"""Makes every clock of `time` and `datetime` the loop's."""

import datetime
import gc
import sys
import time
from collections.abc import Callable
from typing import Any

from tortile.loop.loop import loop

# A computer has been on for a while when a program starts.
UPTIME_SECONDS = 1000


def sleep(seconds: float, /) -> None:
    if not isinstance(seconds, int | float):
        raise TypeError(f"{type(seconds).__name__!r} object cannot be interpreted as an integer or float")
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    loop.sleep(seconds * 1000)


def at_this_moment(kind: Any, *zone: object) -> Any:
    return kind.fromtimestamp(loop.pace.read_clock(), *zone)


def connect_clocks() -> None:
    read = loop.pace.read_clock
    start = read()

    def at_present(convert: Callable[[float], object]) -> Callable[..., object]:
        return lambda seconds=None, /: convert(read() if seconds is None else seconds)

    clocks: dict[str, Any] = {"sleep": sleep, "time": lambda: read(), "time_ns": lambda: round(read() * 1e6) * 1000}
    for name in ("monotonic", "perf_counter", "process_time"):
        clocks[name] = lambda: read() - start + UPTIME_SECONDS
        clocks[name + "_ns"] = lambda: round((read() - start + UPTIME_SECONDS) * 1e6) * 1000
    clocks |= {name: at_present(getattr(time, name)) for name in ("localtime", "gmtime", "ctime")}
    asctime, strftime, localtime = time.asctime, time.strftime, clocks["localtime"]
    clocks["asctime"] = lambda moment=None, /: asctime(moment or localtime())
    clocks["strftime"] = lambda form, moment=None, /: strftime(form, moment or localtime())
    time.__dict__.update(clocks)

    # These classes cannot be assigned to, and a subclass in their place would fail `isinstance`.
    of_date, of_datetime = (gc.get_referents(vars(kind))[0] for kind in (datetime.date, datetime.datetime))
    of_date["today"] = classmethod(lambda kind: at_this_moment(kind))
    of_datetime["now"] = classmethod(lambda kind, tz=None: at_this_moment(kind, tz))
    of_datetime["utcnow"] = classmethod(lambda kind: at_this_moment(kind, datetime.UTC).replace(tzinfo=None))
    sys._clear_internal_caches()
