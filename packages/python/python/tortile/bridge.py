from json import JSONDecoder, JSONEncoder
from typing import Any, NoReturn, Protocol

encode = JSONEncoder(separators=(",", ":"), check_circular=False).encode
decode = JSONDecoder().raw_decode


class Bridge(Protocol):
    """What runtime.ts lets Python call."""

    def request(self) -> str: ...

    def send(self, message: str) -> None: ...

    def interruption(self) -> str:
        """Why a run that did not end was broken off: "time", "stack" or "crash"."""
        ...

    def leave(self) -> NoReturn:
        """Abandons the running code, past any `except` or `finally`."""
        ...

    def take(self) -> str:
        """The messages for a live run that have come since the last call, as a JSON list."""
        ...

    def wait(self, ms: float) -> object:
        """Waits for a message, or `ms` unless that is negative. Where it cannot block, it gives a promise."""
        ...

    def nap(self, ms: float) -> None:
        """Blocks for `ms`, and hears nothing meanwhile."""
        ...

    def allow(self, seconds: float) -> None:
        """Replaces what is left of the time limit."""
        ...

    def relax(self) -> None:
        """Lifts the limits, for a run that is about to report by itself."""
        ...


def take_messages(bridge: Bridge) -> list[dict[str, Any]]:
    # `loads` takes twice as long, to look for spaces around them.
    return decode(bridge.take())[0]
