"""Timers, the main loop, the focus and grabs."""

from collections.abc import Callable
from functools import partial
from sys import _getframe
from typing import Any

from tkinter._base import Base, node_of
from tortile.display.errors import TclError
from tortile.display.tcl import text_of
from tortile.display.windows import open_windows
from tortile.loop.devices import devices
from tortile.loop.dispatch import next_control, set_focus
from tortile.loop.loop import loop
from tortile.places import LIBRARY_ROOT


def mainloop(n: int = 0) -> None:
    """Handles events until the last window closes, or `quit` is called."""
    loop.mainloop()


class Waiting(Base):
    mainloop = staticmethod(mainloop)

    def quit(self) -> None:
        loop.has_quit = True

    def after(self, ms: Any, func: Callable[..., object] | None = None, *args: object, **kw: object) -> str | None:
        """Calls a function later. With none, it sleeps."""
        if not isinstance(ms, int) and ms != "idle" and not text_of(ms).lstrip("-").isdecimal():
            raise TclError(f'bad argument "{text_of(ms)}": must be cancel, idle, info, or an integer')
        delay = None if ms == "idle" else max(0, int(ms))
        if func is None:
            return loop.sleep(delay or 0)
        function = partial(func, *args, **kw) if (args or kw) and callable(func) else func
        return f"after#{loop.after(delay, function, self._node)}"

    def after_idle(self, func: Callable[..., object], *args: object, **kw: object) -> str | None:
        return Waiting.after(self, "idle", func, *args, **kw)

    def after_cancel(self, id: object) -> None:
        if not id:
            raise ValueError("id must be a valid identifier returned from after or after_idle")
        if (number := str(id).removeprefix("after#")).isdecimal():
            loop.timers.cancel(int(number))

    def update(self) -> None:
        """Shows what has been drawn, and handles the events that are waiting."""
        caller = _getframe(1).f_code
        # Zelle's library calls this after each thing that it draws, which is no wait.
        is_library = caller.co_filename.startswith(LIBRARY_ROOT)
        loop.update(not is_library or caller.co_name.startswith(("check", "update", "get")))

    def update_idletasks(self) -> None:
        loop.perform(loop.idling())

    def wait_window(self, window: Any = None) -> None:
        node = (window or self)._node
        loop.wait_until(lambda: not node.is_alive)

    def wait_visibility(self, window: Any = None) -> None:
        loop.update(is_a_wait=False)

    def focus_set(self) -> None:
        set_focus(self._node)

    focus = focus_force = focus_set

    def focus_lastfor(self) -> Any:
        window = self._node.window
        return (window.focus or window).owner

    def focus_get(self) -> Any:
        windows = open_windows()
        return (windows[-1].focus or windows[-1]).owner if windows else None

    focus_displayof = focus_get

    def tk_focusNext(self) -> Any:
        return (next_control(self._node, 1) or self._node).owner

    def tk_focusPrev(self) -> Any:
        return (next_control(self._node, -1) or self._node).owner

    def grab_set(self) -> None:
        devices.grabber = node_of(self)

    grab_set_global = grab_set

    def grab_release(self) -> None:
        if devices.grabber is self._node:
            devices.grabber = None

    def grab_status(self) -> str | None:
        return "local" if devices.grabber is self._node else None

    def grab_current(self) -> Any:
        return devices.grabber.owner if devices.grabber and devices.grabber.is_alive else None

    def bell(self, displayof: object = 0) -> None:
        """There is no sound."""
